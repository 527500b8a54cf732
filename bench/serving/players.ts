import { DEFAULT_WORLD } from "../../cli/bundled.ts";
import { walkthroughOf, worldFiles } from "../../cli/worlds.ts";
import {
  answer,
  beginning,
  memo,
  type Position,
  present,
  trayOf,
  type World,
} from "../../engine/mod.ts";
import type { SourceFile } from "../../formats/world/files.ts";
import { Background } from "../../routes/background/background.ts";
import { playTurn } from "../../routes/play/turn.ts";
import { createGame } from "../../store/games/games.ts";
import { hashOf, randomId } from "../../store/kv/secrets.ts";
import { findVisitor } from "../../store/players/players.ts";
import { storeOf } from "../../store/store.ts";
import { editionOf } from "../../store/worlds/editions.ts";
import { connect, type Post } from "./connection.ts";

export const FILES = worldFiles(DEFAULT_WORLD);
export const WALKTHROUGH = walkthroughOf(DEFAULT_WORLD)!;

/** Plays its commands to their end, and then goes back to a save made before the first. */
export type Player = {
  readonly token: string;
  readonly game: string;
  readonly commands: readonly string[];
  next: number;
  revision: number;
};

const WANDERING_TURNS = 400;

/** The commands of someone who taps at random among what the page offers. */
function wandering(world: World, start: Position, seed: number): string[] {
  const pick = <T>(all: readonly T[]): T =>
    all[((seed = Math.imul(seed, 1664525) + 1013904223 >>> 0) >>> 8) % all.length];
  const commands: string[] = [];
  for (let at = start; commands.length < WANDERING_TURNS && !at.state.ending;) {
    const scene = { world, state: at.state };
    const { exits, actions, characters, pack } = present(scene);
    const tray = trayOf(scene, at.memory.attended ? { noun: at.memory.attended } : { verb: "*" });
    const taps = [actions.choices, characters, pack, tray?.choices ?? []]
      .map((some) =>
        some.flatMap((it) => "command" in it && it.command !== "undo" ? [it.command] : [])
      );
    commands.push(pick(pick([exits, exits, ...taps].filter((it) => it.length > 0))));
    at = answer(world, at, commands.at(-1)!);
  }
  return commands;
}

/**
 * Stores games, each begun at another point in the first `spread` commands of the walkthrough. One
 * player in five goes on with it, and the rest wander.
 */
export async function storePlayers(
  kvPath: string,
  count: number,
  spread: number,
  files: readonly SourceFile[] = FILES,
): Promise<Player[]> {
  using kv = await Deno.openKv(kvPath);
  using background = new Background();
  const store = storeOf(kv);
  const edition = await editionOf(store, files);
  const positions: Position[] = [beginning(edition.world, 1)];
  for (const line of WALKTHROUGH.slice(0, spread)) {
    positions.push(answer(edition.world, positions.at(-1)!, line));
  }
  const wanderingFrom = memo(
    Infinity,
    (first: number) => wandering(edition.world, positions[first], first),
  );
  const players: Player[] = [];
  for (let made = 0; made < count; made++) {
    const [token, game, first] = [randomId(24), randomId(), made * 37 % spread];
    const fresh = { ...positions[first], id: game, slug: DEFAULT_WORLD, edition, events: [] };
    await createGame(store, await findVisitor(store, hashOf(token)), fresh);
    const sent = { game, revision: 0, id: "", text: "save first" };
    await playTurn({ store, background }, hashOf(token), sent);
    const commands = made % 5 === 0 || spread === 1
      ? WALKTHROUGH.slice(first)
      : wanderingFrom(first);
    players.push({ token, game, commands, next: 0, revision: 1 });
  }
  return players;
}

/** A player's next turn, as the page sends it. */
export function nextTurn(player: Player): Post {
  const command = player.commands[player.next++] ?? "restore first";
  if (player.next > player.commands.length) player.next = 0;
  const { game, token } = player;
  return {
    path: `/game/${game}`,
    headers: {
      "Cookie": `trollgate=${token}`,
      "HX-Request": "true",
      "Sec-Fetch-Site": "same-origin",
      "Content-Type": "application/x-www-form-urlencoded",
      "Accept-Encoding": "gzip, br",
    },
    body: `game=${game}&revision=${player.revision++}&id=t&command=${encodeURIComponent(command)}`,
  };
}

/** Turns a second, when each player sends its next command as soon as it has a reply. */
export async function rateOf(origin: string, players: Player[], turns: number): Promise<number> {
  const began = performance.now();
  await Promise.all(players.map(async (player) => {
    using connection = await connect(origin);
    for (let turn = 0; turn < turns; turn++) await connection.post(nextTurn(player));
  }));
  return players.length * turns / (performance.now() - began) * 1000;
}

/** Throws unless every turn that was sent was played, and not turned away as stale. */
export async function ensurePlayed(origin: string, players: Player[]): Promise<void> {
  for (const { game, token, revision } of players) {
    const page = await fetch(`${origin}/game/${game}`, {
      headers: { Cookie: `trollgate=${token}` },
    });
    if (!(await page.text()).includes(`name="revision" value="${revision}"`)) {
      throw new Error("Some turns were not played.");
    }
  }
}
