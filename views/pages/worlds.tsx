import type { JSX } from "hono/jsx/jsx-runtime";
import { count, type World } from "../../engine/mod.ts";
import type { Standing } from "../../formats/standing.ts";
import type { Cover } from "../layout/layout.tsx";
import { Delete, Sheet, Time, Upload } from "../layout/sheet.tsx";
import { Upgrade } from "../play/news.tsx";
import { Plate } from "../play/portraits.tsx";

export type Listed = {
  readonly id: string;
  readonly slug: string;
  readonly head: Standing | null;
  /** Its world has a newer edition. */
  readonly outdated: boolean;
  /** It is of an edition that cannot be played here. */
  readonly stranded?: boolean;
  readonly isFinishedDelve?: boolean;
  /** It is a run of a delve that has had no help. */
  readonly isForBoard?: boolean;
};

export type Shelved = Record<"slug" | "title" | "author" | "blurb", string> & {
  readonly rooms: number;
  readonly cover: Cover | null;
};

export function shelved(slug: string, edition: string, world: World): Shelved {
  const { title, author, blurb, rooms, cover } = world;
  return { slug, title, author, blurb, rooms: rooms.size, cover: cover && { edition, of: cover } };
}

function Start({ slug, ticket, label }: Record<"slug" | "ticket" | "label", string>): JSX.Element {
  return (
    <form class="choices" method="post" action="/worlds">
      <input type="hidden" name="ticket" value={ticket} />
      <button type="submit" name="world" value={slug}>{label}</button>
    </form>
  );
}

const ENDS = { won: "Won", lost: "Lost", dead: "Dead" } as const;

/** What tells a game from another of its world. */
function summaryOf({ hero, level, place, turns }: Standing): string {
  const after = turns === undefined ? "" : `, after ${count(turns, "turn")}`;
  return `${hero ? `${hero}: ` : ""}Level ${level}, at ${place}${after}`;
}

export function GameCard({ game, ticket }: { game: Listed; ticket: string }): JSX.Element {
  const { id, slug, head, outdated, stranded, isFinishedDelve, isForBoard } = game;
  return (
    <li>
      <h3>{head?.title ?? slug}</h3>
      {head
        ? (
          <p>
            {head.end && <b>{`${ENDS[head.end]}. `}</b>}
            {summaryOf(head)}. {head.imported === head.revision
              ? "Imported"
              : head.imported === undefined
              ? "Last played"
              : "Imported, and last played"} on <Time of={head.updated} />.
          </p>
        )
        : <p>This game cannot be read. It has been left as it is.</p>}
      {outdated && (
        <p class="aside">
          This world has a newer edition. Your game stays on its own, unless you carry it over.
        </p>
      )}
      {stranded && (
        <p class="aside">
          This game is of another edition. It goes on in that edition's file, or export it to any
          Trollgate server.
        </p>
      )}
      <div class="row">
        {head && (
          <p class="choices">
            {!stranded && <a class="main" href={`/game/${id}`}>Continue</a>}
            {isFinishedDelve && <a href={`/game/${id}/result`}>Result</a>}
            <a href={`/game/${id}/transcript`}>Transcript</a>
            <a href={`/game/${id}/export`}>Export</a>
          </p>
        )}
        {outdated && head && <Upgrade game={id} />}
        {outdated && <Start slug={slug} ticket={ticket} label="Start the new edition" />}
      </div>
      <Delete
        action={`/game/${id}/delete`}
        label="Delete this game"
        warning={head
          ? `This deletes your game of “${head.title}” (${
            summaryOf(head)
          }), with its transcript and its saves. To keep a copy, export it first.${
            isForBoard
              ? " It is your one run for that day's board, and a copy cannot be entered."
              : ""
          }`
          : "This deletes the game that cannot be read, which the operator might yet mend."}
      />
    </li>
  );
}

/** The whole card is its button, so a tap on the cover starts a game too. */
export function WorldCard({ world, ticket }: { world: Shelved; ticket: string }): JSX.Element {
  const { slug, title, author, blurb, rooms, cover } = world;
  return (
    <li>
      {cover && <Plate {...cover} />}
      <h3>{title}</h3>
      <p>
        {blurb} <span class="aside">{author && `By ${author}. `}{count(rooms, "room")}.</span>
      </p>
      <Start slug={slug} ticket={ticket} label="Start a new game" />
    </li>
  );
}

export function Import({ ticket, board }: { ticket: string; board?: boolean }): JSX.Element {
  return (
    <section>
      <h2>Import a game</h2>
      {board && (
        <p class="aside">
          An imported delve cannot go on the board, and one of today's uses up your first run.
        </p>
      )}
      <Upload
        action="/import"
        label="A game exported from any Trollgate server, or from a world's one file"
        button="Import"
        ticket={ticket}
      />
    </section>
  );
}

type Props = {
  games: readonly Listed[];
  worlds: readonly Shelved[];
  board: boolean;
  ticket: string;
  done?: string;
};

export function WorldsPage({ games, worlds, board, ticket, done }: Props): JSX.Element {
  const current = games.filter((it) => !it.isFinishedDelve);
  const past = games.filter((it) => it.isFinishedDelve);
  const cards = (of: readonly Listed[]): JSX.Element => (
    <ul class="cards">{of.map((game) => <GameCard game={game} ticket={ticket} />)}</ul>
  );
  return (
    <Sheet title="Worlds and games" here="/worlds" done={done}>
      {current.length > 0 && (
        <section>
          <h2>Your games</h2>
          {cards(current)}
        </section>
      )}
      <section>
        <h2>Worlds</h2>
        <ul class="cards worlds">
          {worlds.map((world) => <WorldCard world={world} ticket={ticket} />)}
        </ul>
      </section>
      <section>
        <h2>The daily delve</h2>
        <p>A new dungeon every day, the same for everyone, and made for one sitting.</p>
        <p class="choices">
          <a class="main" href="/delve">Today's delve</a>
        </p>
        {past.length > 0 && (
          <details class="confirm">
            <summary>{count(past.length, "finished delve")}</summary>
            {cards(past)}
          </details>
        )}
      </section>
      <Import ticket={ticket} board={board} />
    </Sheet>
  );
}
