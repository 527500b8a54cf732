import { wordsOf } from "../engine/parser/tokens.ts";

const ENDS_A_PHRASE =
  /^(of|in|on|at|to|by|with|and|or|is|are|was|has|have|that|which|where|who|from|for|as|a|an|the|you|it)$/;

/** With no dictionary, a noun is taken to be among the few words after an article. */
export function nounPhrases(text) {
  return [...text.matchAll(/\b(?:an?|the|some) (?=([^.,;:!?"()]+))/gi)].map(([, rest]) => {
    const words = wordsOf(rest).slice(0, 4);
    const end = words.findIndex((word, at) => at > 0 && ENDS_A_PHRASE.test(word));
    return end < 0 ? words : words.slice(0, end);
  });
}
