import { type Hand, handsFor } from "../formats/delve/hand.ts";
import type { Kit } from "../formats/delve/kit.ts";

/**
 * A seed's hands, changed to hold these ids: a theme as the last floor, and puzzles and a risk on
 * the first. With `only`, there is one floor, and nothing else on it bars a way or tempts.
 */
export function handsWith(kit: Kit, seed: string, ids: readonly string[], only: boolean): Hand[] {
  const [[last], [stairs, vault], [risk]] = [kit.themes, kit.puzzles, kit.risks]
    .map((deck) => ids.filter((id) => id in deck));
  const stranger = ids.find((id) => ![last, stairs, vault, risk].includes(id));
  if (stranger) throw new Error(`The kit has no "${stranger}", or there is no room for it.`);
  const dealt = handsFor(kit, seed);
  const themes = [
    ...dealt.map(({ theme }) => theme).filter((it) => it !== last),
    ...last ? [last] : [],
  ];
  const other = (id?: string): string | undefined => only || ids.includes(id!) ? undefined : id;
  return themes.slice(only ? -1 : -dealt.length).map((theme, at) => ({
    theme,
    stairs: at === 0 && stairs || other(dealt[at].stairs),
    vault: at === 0 && vault || other(dealt[at].vault),
    risk: at === 0 && risk || other(dealt[at].risk),
  }));
}
