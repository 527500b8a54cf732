import { tokenOf, type Tokens } from "./tokens.ts";
import { fit, wordingsOf } from "./wordings.ts";

const WHAT_IS = ["what's|whats", "what is|are"];
const WHERE_IS = ["where's|wheres", "where is|are|was|were"];
const GO = "go|walk|run|head|move|travel|return|get|come|hurry|proceed|step|journey|wander|take";

function each(starts: readonly string[], rest: string): string[] {
  return starts.map((start) => `${start} ${rest}`);
}

/**
 * Turns of phrase, each under the plain command that it means. A meaning that begins with `@` is
 * the parser's own to answer. The first that makes sense is taken.
 */
const PHRASES: Readonly<Record<string, readonly string[]>> = {
  "@options": [
    "what can|should|do|could|shall|must i|we|you do|type|try|say [here|now|next]",
    "what now|next",
    "what to do [here|now|next]",
    "now what",
    "options|suggestions",
    "what are my|the options|choices",
  ],
  "help": [
    "how do|can i|you play [this] [game]",
    "how to play",
    "how does this|it work",
    "i need [some] help",
    "what are the commands|rules|controls",
  ],
  "hint": [
    "i'm|im stuck|lost",
    "i am stuck|lost",
    "stuck",
    "give|get [me] [a] hint|clue",
    "i need|want [a] hint|clue",
    "how do|can i win",
  ],
  "look": [
    ...each(WHAT_IS, "[in|around] here|around|there|nearby|happening"),
    ...each(WHAT_IS, "[in] this|the room|place"),
    ...each(WHAT_IS, "going on [here]"),
    "where am|are i|we [now]",
    "what can|do i|you see [here]",
    "look|l|x|examine|describe|inspect|survey|view [at|around|about] [the|this|my] room|area|place|surroundings|here|around",
    "have|take a look [around]",
    "is [there] anything here",
  ],
  "inventory": [
    "what am|are i|we carrying|holding|wearing|wielding",
    "what [items|things] do|have i|we have|got|carry|own [on] [me]",
    ...each(WHAT_IS, "in my pack|bag|pockets|pocket|inventory|backpack"),
    "check|show|list|open|view|see|x|examine|look|take [me|at|in] [my|the] inventory|inv|pack|items|pockets|belongings|stuff|backpack",
  ],
  "exits": [
    "where can|do|should|could|shall i|we go [now|next] [from] [here]",
    "which|what way|ways|direction|directions [can|do|should] [i|we] [go]",
    "what|which|where [are] [the] exits [are] [there|here]",
    "where's|wheres|where [is] the exit",
    "show|list|check [me] [the] exits",
    "how do|can i get out [of] [here]",
  ],
  "map": ["where have i|we been", "show|view|open|see|check|read|x|look [me|at] [the|my] map"],
  "who": [
    "who's|whos here|there|around",
    "who [else] is here|there|around",
    "is [there] anyone|anybody|someone [here|there]",
  ],
  "introduce": ["who am i", "whoami", ...each(WHAT_IS, "my name"), "what am i called"],
  "examine me": [
    "how am i [doing|feeling]",
    "how do i look|feel",
    "am i hurt|ok|okay|alive|injured",
    ...each(WHAT_IS, "my health|mana|status"),
    "how much health|mana do i have [left]",
  ],
  "deeds": [
    ...each(WHAT_IS, "my score|level"),
    "what have i done",
    "show|check [me] [my] score|deeds|level",
  ],
  "spells": [
    "what|which spells [do|can] [i] [know|have|cast]",
    "what can i cast",
    "list|show [me] [my] spells",
  ],
  "rest": [
    "take|have|get [a|some] [little|short|quick] rest|nap|break|breather|sleep",
    "catch my breath",
    "rest|heal up",
    "rest [for] a while|moment|minute",
  ],
  "attack {noun}": [
    "beat|rough|duff up {noun}",
    "beat|rough|duff {noun} up",
    "finish|polish off {noun}",
    "finish|polish {noun} off",
    "beat|thrash|clobber|wallop|thump|defeat|finish {noun}",
    "swing|lunge at {noun}",
    "attack|hit|stab|beat|punch {noun} to death",
  ],
  "attack": ["fight|hit|strike back", "attack|kill|hit|fight the|that|this thing|beast|brute"],
  "attack it with {noun}": ["attack|hit|fight|strike|stab with|using {noun}"],
  "leave": ["get me|us out [of] [here]", "get|climb|hop|step off"],
  "buy": [
    "list|wares|prices",
    "list|show [me] [the|your] wares|prices",
    ...each(WHAT_IS, "for sale"),
  ],
  "buy {noun}": ["pay for {noun}"],
  "money": ["count|check [my] money|purse", "how much money do i have [left]"],
  "@revive {noun}": [
    "revive|resurrect|resuscitate {noun}",
    "bring|raise {noun} [back] to life",
    "bring|raise {noun} [back] from the dead",
    "bring {noun} back",
    "bring back {noun}",
  ],
  "@flip {noun}": ["turn|tip|hold|hang {noun} upside down", "upend|invert {noun}"],
  "@heal {noun}": ["heal|cure {noun}", "patch up {noun}", "patch|heal {noun} up"],
  "recruit {noun}": [
    "ask|tell|get {noun} to come|go [along] with me|us",
    "come with me {noun}",
    "follow me {noun}",
  ],
  "@back": [
    "back|return|backtrack",
    "go|walk|run|head|move|turn|come|step|get back",
    "go back the way i|we came",
    "retrace [my] steps",
    "go [back] to [the] previous|last room|place",
  ],
  "go {noun}": [
    `${GO}|climb|exit|leave|continue|keep|turn [going] [back|on|off] [to|toward|towards|due] {noun}`,
    "to|due {noun}",
    "ride|row|sail|drive|paddle|steer|fly [to] {noun}",
  ],
  "go up": ["go|walk|climb|run|head up [the] stairs|steps|ladder|staircase"],
  "go down": ["go|walk|climb|run|head down [the] stairs|steps|ladder|staircase"],
  "@travel {noun}": [
    `${GO} [me] [back|over|up|down|on|out] to|into|toward|towards|in|inside|through {noun}`,
    "go|goto|visit|revisit|enter|walk|travel|head {noun}",
    "back to {noun}",
    "make my way to {noun}",
  ],
  "@leave {noun}": ["leave|exit {noun}", "go|get|walk|step out [of] {noun}"],
  "@find {noun}": ["find|locate|seek {noun}", "look|search|hunt for {noun}", "go find {noun}"],
  "@where {noun}": [
    ...each(WHERE_IS, "{noun}"),
    "where did|can|do i leave|put|drop|see|find {noun}",
    "how do|can i get to {noun}",
    "is there {noun} [here]",
    "do i have {noun}",
    "where {noun}",
  ],
  "examine {noun}": [
    ...each(WHAT_IS, "[in|on|inside] {noun}"),
    "who's|whos {noun}",
    "who is|are {noun}",
    "what does|do {noun} look like",
    ...each(WHAT_IS, "{noun} doing|holding|wearing|for|like"),
    "tell me [more] about {noun}",
    "show me {noun}",
    "how much is|are|for {noun}",
    "what|how [much] does|do {noun} cost",
    "have|take a [closer|close|good] look at|in|inside {noun}",
    "see|check what's|whats in|on|inside {noun}",
    "see|check what is in|on|inside {noun}",
    "x|examine|inspect at {noun}",
  ],
  "read {noun}": ["what does|do {noun} say", ...each(WHAT_IS, "written on {noun}")],
  "talk": ["who are you"],
  "talk to {noun}": [
    "hello|hi|hey|greetings [there] {noun}",
    "say hello|hi|hey|hiya|greetings [to] {noun}",
    "say good morning|day|afternoon|evening to {noun}",
    "have a chat|word|talk with {noun}",
    "{noun} hello|hi",
  ],
  "ask {noun} about {other}": [
    "ask about {other} from|to {noun}",
    "ask {noun} what|what's|whats|who|where|if|how|why [is|are] {other}",
    "ask {noun} {other}",
  ],
  "turn {noun}": ["turn|tip {noun} upside down"],
  "@ask {noun}": ["ask about {noun}"],
  "cast {noun} on {other}": [
    "use|sing|speak|work|try {noun} on|at|to {other}",
    "{noun} [on|at|to] {other}",
  ],
  "cast {noun}": ["use|drink|have|sing|chant {noun}"],
  "say {noun}": ["[the] answer|password is {noun}", "sing|chant {noun}"],
  "wait": ["count [to] three|five|ten|twenty|10 [slowly]", "go|carry on"],
  "use {other} on {noun}": ["unlock|open {noun} using {other}"],
};

const COMPILED = Object.entries(PHRASES).flatMap(([meaning, wordings]) =>
  wordingsOf({ id: meaning, wordings, help: "" }).map((parts) => ({
    meaning: meaning.split(" "),
    parts,
  }))
);

export const PHRASE_STARTS: ReadonlySet<string> = new Set(
  COMPILED.flatMap(({ parts: [first] }) => "words" in first ? first.words : []).filter((it) =>
    it !== "to"
  ),
);

export const PHRASE_WORDS: ReadonlySet<string> = new Set(
  COMPILED.flatMap(({ parts }) => parts.flatMap((part) => "words" in part ? part.words : [])),
);

/** The plain commands that the words may be a way of saying. */
export function* paraphrases(tokens: Tokens): Generator<Tokens> {
  const words = tokens.map(({ word }) => word);
  for (const { meaning, parts } of COMPILED) {
    // "use it" is about a thing, and never a spell.
    if (meaning[0] === "cast" && words.includes("it")) continue;
    if ("words" in parts[0] && !parts[0].words.includes(words[0])) continue;
    for (const { noun, other } of fit(parts, words)) {
      yield meaning.flatMap((word) => {
        const span = word === "{noun}" ? noun : word === "{other}" ? other : undefined;
        return span ? tokens.slice(...span) : [tokenOf(word)];
      });
    }
  }
}
