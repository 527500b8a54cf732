import type { JSX } from "hono/jsx/jsx-runtime";
import {
  count,
  type Illustration,
  type ShownTurn,
  type Tray,
  type View,
} from "../../engine/mod.ts";
import { Contact } from "../layout/contact.tsx";
import { Layout } from "../layout/layout.tsx";
import { Drawer } from "./drawer.tsx";
import { Masthead, Places } from "./masthead.tsx";
import { Consent, UpgradeOffer } from "./news.tsx";
import { changedCharacters, hasChanged, type Panel, PANELS } from "./panels.tsx";
import { SomeoneHere } from "./status.tsx";
import { TrayPanel } from "./taps.tsx";
import { Turns } from "./transcript.tsx";

/** All that the page shows of one game. */
export type Screen = {
  /** Where its form posts: the game's own address, once it has `begun` and so is stored. */
  readonly path: string;
  readonly begun: boolean;
  readonly justImported: boolean;
  /** Its world has a newer edition. */
  readonly isOutdated?: boolean;
  /** Its world's author learns from players, and this one has yet to agree. `isNoted` once that is so. */
  readonly asksConsent?: boolean;
  readonly isNoted?: boolean;
  readonly game: string;
  readonly revision: number;
  readonly commandId: string;
  readonly edition: string;
  readonly title: string;
  readonly blurb: string;
  readonly cover: Illustration | null;
  /** The address of a world from the workshop. */
  readonly published: string | null;
  /** The address and name of a page that its ending leads to. */
  readonly onward?: readonly [path: string, name: string];
  readonly view: View;
  readonly tray: Tray | null;
  readonly turns: readonly ShownTurn[];
};

const MOVED_ON: ReadonlyMap<string, string> = new Map([
  ["overtaken", "Your earlier command had reached the game after all"],
  ["rewound", "The server has gone back to an earlier turn of this game"],
]);

function noticeOf({ unplayed }: Props): string | undefined {
  const cause = MOVED_ON.get(unplayed?.why ?? "") ?? "This game had moved on in another tab";
  return unplayed && `${cause}, so this command was not played.`;
}

function Ticket({ screen }: { screen: Screen }): JSX.Element {
  return (
    <>
      <input type="hidden" name="game" value={screen.game} />
      <input type="hidden" name="revision" value={screen.revision} />
      <input type="hidden" name="id" value={screen.commandId} />
    </>
  );
}

/** `unplayed` is a stale command, to be offered back. */
type Props = { screen: Screen; unplayed?: { text: string; why: string } };

/** Rendered once and never swapped, so that typing is not disturbed by a reply. */
function Prompt({ screen, unplayed }: Props): JSX.Element {
  return (
    <form
      id="play"
      method="post"
      action={screen.path}
      autocomplete="off"
      data-begun={screen.begun || undefined}
      hx-post={screen.path}
      hx-target="#log"
      hx-swap="beforeend"
      hx-sync="this:queue all"
    >
      <span id="ticket" hidden>
        <Ticket screen={screen} />
      </span>
      <input
        type="text"
        name="command"
        aria-label="Command"
        placeholder="What do you do?"
        value={unplayed?.text}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        autofocus
      />
      <button type="submit">Send</button>
    </form>
  );
}

function Log({ screen: { edition, turns, view } }: Props): JSX.Element {
  const { answers, choices } = view.actions;
  const docked = answers
    ? choices.filter((it) => "command" in it).map((_, at) => `${at + 1}`)
    : choices.map((it) => "command" in it ? it.command : it.label);
  return <Turns edition={edition} docked={docked} of={turns} />;
}

export function GamePage({ screen, unplayed }: Props): JSX.Element {
  const { view, turns } = screen;
  const panel = (id: Panel): JSX.Element => <div id={id}>{PANELS[id](view, screen)}</div>;
  const first = turns[0]?.revision ?? 0;
  return (
    <Layout
      description={screen.blurb}
      title={screen.title}
      cover={screen.cover && { edition: screen.edition, of: screen.cover }}
      scripts={["htmx.js", "game.js"]}
    >
      <div class="game">
        {/* Enter presses a form's first button, which must not be a tap. */}
        <button type="submit" form="play" class="unseen-text" tabindex={-1} aria-hidden="true">
        </button>
        <Masthead {...screen} />
        <aside id="status" aria-label="Status">
          <div class="margin left">
            {panel("hero")}
            <Drawer id="belongings" label="Pack">
              {panel("spells")}
              {panel("pack")}
              {panel("journal")}
            </Drawer>
          </div>
          <div class="margin right">
            {panel("banner")}
            {panel("characters")}
            <Drawer id="map" label="Map">
              {PANELS.map(view, screen)}
            </Drawer>
          </div>
        </aside>
        <main>
          <section id="scroll" aria-label="Transcript" tabindex={0}>
            <div class="leaves">
              {first > 0
                ? (
                  <a id="earlier" href={`/game/${screen.game}/earlier?before=${first}`}>
                    Earlier turns
                  </a>
                )
                : <p class="frontispiece" aria-hidden="true">{screen.title}</p>}
              {screen.published && first === 0 && <Contact />}
              <div id="log" role="log">
                <Log screen={screen} />
              </div>
              {screen.asksConsent && <Consent />}
              {screen.isOutdated && <UpgradeOffer game={screen.game} />}
              {screen.justImported && (
                <p id="imported" class="done passing" role="status">
                  This game has been imported. It is listed under{" "}
                  <a href="/worlds">Worlds and games</a>.
                </p>
              )}
            </div>
          </section>
          <p id="notice" role="alert">{noticeOf({ screen, unplayed })}</p>
          <div id="tray">
            <TrayPanel tray={screen.tray} />
          </div>
          <div class="dock">
            <div id="exits" role="group" aria-label="Exits">{PANELS.exits(view, screen)}</div>
            {panel("actions")}
          </div>
          <Prompt screen={screen} unplayed={unplayed} />
          <div hidden>{panel("words")}{panel("packWords")}</div>
        </main>
      </div>
    </Layout>
  );
}

type ReplyProps = Props & {
  /** What the sender's page shows now, if that is known. */
  seen?: View;
  /** The revision that the sender's page shows. */
  since: number;
};

export function TurnReply({ screen, seen, since, unplayed }: ReplyProps): JSX.Element {
  const { view, edition } = screen;
  const members = changedCharacters(seen, view);
  const changed = (Object.keys(PANELS) as Panel[])
    .filter((id) => !(id === "characters" && members) && hasChanged(id, seen, view));
  const first = screen.turns[0]?.revision ?? 0;
  return (
    <>
      {first > since + 1 && (
        <p class="turn note" data-revision={since + 1}>
          <a href={`/game/${screen.game}/earlier?before=${first}`}>
            {count(first - since - 1, "turn")} from elsewhere
          </a>{" "}
          came between these.
        </p>
      )}
      <Log screen={screen} />
      {changed.map((id) => <div id={id} hx-swap-oob="innerHTML">{PANELS[id](view, screen)}</div>)}
      {members?.map((at) => (
        <hx-partial hx-target={`#characters > button:nth-of-type(${at + 1})`} hx-swap="outerHTML">
          <SomeoneHere edition={edition} of={view.characters[at]} />
        </hx-partial>
      ))}
      {since === 0 && (
        <div id="places" hx-swap-oob="innerHTML">
          <Places {...screen} />
        </div>
      )}
      <div id="tray" hx-swap-oob="innerHTML">
        <TrayPanel tray={screen.tray} />
      </div>
      <p id="notice" hx-swap-oob="innerHTML">{noticeOf({ screen, unplayed })}</p>
      <span id="ticket" hx-swap-oob="innerHTML">
        <Ticket screen={screen} />
      </span>
    </>
  );
}
