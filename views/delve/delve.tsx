import type { JSX } from "hono/jsx/jsx-runtime";
import type { Frame } from "../../formats/delve/kit.ts";
import { dayAfter, MAX_SEED } from "../../formats/delve/seeds.ts";
import { useHost } from "../layout/host.ts";
import { Sheet, Time } from "../layout/sheet.tsx";
import { Board, type BoardProps } from "./board.tsx";

export function delvePath(seed: string): string {
  return `/delve?${new URLSearchParams({ seed })}`;
}

type Props = {
  seed: string;
  is: "today" | "earlier" | "word";
  frame: Frame;
  board: Omit<BoardProps, "day"> | null;
  /** The reader's run for the board is yet to begin, or under way, or neither. */
  run: "first" | "staked" | "other";
  /** The ids of the reader's games of this delve. */
  unfinished?: string;
  won?: string;
  /** How many delves a player can have. */
  kept: number;
  ticket: string;
  done?: string;
};

const ABOUT = "One dead letter, three floors down. A dungeon for one sitting, proved winnable.";

const RUNS = {
  first:
    "Your first run can go on the board. Undo, restore, restart and hints take it off, and ask you first. An imported game is off it too.",
  staked: "Your run is under way, and can still go on the board.",
  other: "You have had your first run of this delve. Any more are off the board.",
} as const;

function Start({ seed, is, run, unfinished, won, ticket }: Props): JSX.Element {
  const isNew = !unfinished && !won;
  return (
    <form class="choices" method="post" action="/delve">
      <input type="hidden" name="ticket" value={ticket} hidden />
      <input type="hidden" name="seed" value={seed} hidden />
      {unfinished && <a class="main" href={`/game/${unfinished}`}>Continue</a>}
      {won && (
        <a class={unfinished ? undefined : "main"} href={`/game/${won}/result`}>Your result</a>
      )}
      {run !== "staked" && (
        <button type="submit" class={isNew ? "main" : undefined}>
          {isNew ? "Go down" : "Start again"}
        </button>
      )}
      {is !== "today" && useHost().workshop && (
        <button type="submit" formaction="/workshop" name="delve" value={seed}>
          Open a copy in the workshop
        </button>
      )}
    </form>
  );
}

function Score({ frame: { points, world }, board }: Props): JSX.Element {
  const { rest, death } = world.penalties;
  const rows: [string, number][] = [
    ["A prowling foe, two to a floor", points.prowler],
    ["The warden of the stairs", points.warden],
    ["A champion, if you dare", points.champion],
    ["The boss", points.boss],
    ["The puzzle on the way down", points.stairs],
    ["The puzzle of a vault", points.vault],
    ["A risk that you take", points.risk],
    ["Each rest", -rest],
    ["Each death", -death],
  ];
  return (
    <section>
      <h2>The score</h2>
      <table class="figures">
        <tbody>
          {rows.map(([what, points]) => (
            <tr>
              <th scope="row">{what}</th>
              <td>{points < 0 ? `−${-points}` : points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {board && <p>Of two equal scores, the one that took fewer rounds is higher.</p>}
    </section>
  );
}

export function DelvePage(props: Props): JSX.Element {
  const { seed, is, board, run, kept, done } = props;
  const title = is === "today" ? "Today's delve" : `Delve: ${seed}`;
  return (
    <Sheet
      title={title}
      here={is === "today" ? "/delve" : undefined}
      description={ABOUT}
      done={done}
    >
      {is === "today" && (
        <p class="aside">
          {seed}. The next opens on <Time of={Date.parse(dayAfter(seed))} />.
        </p>
      )}
      <p>{ABOUT} Everyone gets the same rooms and the same dice.</p>
      {board && (is === "today" || run === "staked") && <p>{RUNS[run]}</p>}
      {board && is === "earlier" && run !== "staked" && (
        <p>Its day is over, so a new run is off the board.</p>
      )}
      <Start {...props} />
      {board && <Board day={seed} {...board} />}
      <Score {...props} />
      <section>
        <h2>Other delves</h2>
        <form class="field" action="/delve">
          <label for="seed">Any word, or an earlier day as in 2026-12-30</label>
          <input
            id="seed"
            name="seed"
            required
            placeholder={`Up to ${MAX_SEED} characters`}
            autocomplete="off"
          />
          <p class="choices">
            <button type="submit">Find</button>
          </p>
        </form>
        <p class="choices">
          {is !== "today" && <a href="/delve">Today's delve</a>}
          {is !== "word" && (
            <a href={delvePath(dayAfter(seed, -1))} rel="nofollow">The day before</a>
          )}
        </p>
        <p class="aside">
          You can keep {kept}{" "}
          delves besides your other games. Past that, your oldest finished one makes way.
        </p>
      </section>
    </Sheet>
  );
}
