import type { Data, Depth, Fighter, Foe, Frame, Rank, Scale } from "./kit.ts";

const EVEN: Scale = { health: 1, strength: 1 };

/** A character of the world format, with the figures and moves of its floor, rank and style. */
export function fighterOf(frame: Frame, depth: Depth, fighter: Fighter, scale = EVEN): Data {
  const { style: name, says = {}, rank = "prowler", ...character } = fighter;
  if (name === undefined && rank !== "boss") return character;
  const style = name === undefined ? undefined : frame.styles[name];
  const scaled = (figure: keyof Scale): number =>
    Math.round(depth[figure] * frame.ranks[rank][figure] * (style ?? scale)[figure]);
  // A calm foe shows no move, so its first must not be a smash.
  const opened = (moves: readonly string[]): readonly string[] =>
    !character.angry && moves[0] === "smash" ? [...moves.slice(-1), ...moves.slice(0, -1)] : moves;
  const cycles = (["tactics", "hurt-tactics"] as const).flatMap((key) =>
    style?.[key]
      ? [[key, opened(style[key]).map((move) => says[move] ? { move, say: says[move] } : move)]]
      : []
  );
  return {
    ...character,
    health: scaled("health"),
    strength: scaled("strength"),
    skill: depth.skill,
    armor: depth.armor + (style?.armor ?? 0),
    money: depth.money * frame.ranks[rank].money,
    ...Object.fromEntries(cycles),
  };
}

export type Post = {
  readonly id: string;
  readonly rank: Exclude<Rank, "boss">;
  readonly room: string;
  readonly deed: string;
  /** Where its bane lies, if it has one today. */
  readonly baneIn?: string;
};

/** The part of a world that puts a theme's foe at its post. */
export function foeAt(frame: Frame, depth: Depth, foe: Foe, post: Post): Data {
  const { id, rank, room, deed, baneIn } = post;
  const { beaten, deed: text, bane: { clue, say, also = [], ...thing }, ...fighter } = foe;
  const bane = `${id}-bane`;
  const character = {
    ...fighter,
    rank,
    in: room,
    ...rank === "prowler" ? { angry: true } : { here: [fighter.here, frame.words[rank]].flat() },
    ...baneIn && { description: [fighter.description, clue].flat() },
  };
  const routing = {
    when: [
      ...["give", "show"].map((verb) => `${verb} ${bane} to ${id}`),
      `throw ${bane} at ${id}`,
      `use ${bane} on ${id}`,
      `use ${bane}`,
      ...also,
    ],
    if: { has: bane, here: id },
    say,
    do: [{ move: bane, to: "nowhere" }, { defeat: id }, { deed }],
  };
  return {
    characters: { [id]: fighterOf(frame, depth, character) },
    things: baneIn ? { [bane]: { ...thing, in: baneIn, spent: { defeated: id } } } : {},
    deeds: { [deed]: { text, points: frame.points[rank] } },
    rules: [{ after: { defeat: id }, say: beaten, do: { deed } }, ...baneIn ? [routing] : []],
  };
}
