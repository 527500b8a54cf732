import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Event, Id, Marker, Span } from "../engine/mod.ts";
import { kept } from "./kept.ts";
import { Plate, Portraits } from "./portraits.tsx";
import { Tap } from "./taps.tsx";

export type Line = {
  readonly revision: number;
  readonly input: string | null;
  readonly events: readonly Event[];
  /** Given while the turn's nouns are still in view. */
  readonly marker?: Marker;
  /** Whether its offers still stand. */
  readonly live?: boolean;
  /** The banner above each room that opens a new region. */
  readonly plates?: ReadonlyMap<Event, Id>;
};

/** Words in the prose are no tab stops, since a keyboard can type them. */
function spanned(span: Span): Child {
  if (typeof span === "string") return span;
  const { kind, text, command, tail } = span;
  const button = (
    <button type="submit" form="play" name="tap" value={command} class={kind} tabindex={-1}>
      {text}
    </button>
  );
  return tail ? <span class="joined">{button}{tail}</span> : button;
}

const allSpanned = kept((spans: readonly Span[]) => <>{spans.map(spanned)}</>);

function marked(text: string, marker?: Marker): Child {
  return marker ? allSpanned(marker(text)) : text;
}

/** What follows a death or an ending has its buttons by the input already. */
const IN_THE_DOCK = ["revive,undo", "undo,restart"];

type Props = { edition: string; event: Event; line: Line };

function Paragraph({ edition, event, line }: Props): JSX.Element {
  const { kind, text } = event;
  switch (event.kind) {
    case "room": {
      const picture = line.plates?.get(event);
      return (
        <>
          {picture && <Plate edition={edition} picture={picture} />}
          <h2 class="room">{text}</h2>
        </>
      );
    }
    case "ending":
      return <h2 class={event.win ? "ending" : "ending lost"}>{text}</h2>;
    case "level":
      return (
        <p class="level">
          <span class="seal">
            Level <span>{event.level}</span>
          </span>
          <span class="unseen-text">:</span>
          {text.replace(/^Level \d+:/, "")}
        </p>
      );
    case "portraits":
      return (
        <div class="portraits">
          <Portraits edition={edition} of={event.portraits} />
          <p>{marked(text, line.marker)}</p>
        </div>
      );
    case "offer":
      return (
        <>
          <p class="offer">{text}</p>
          {line.live && !IN_THE_DOCK.includes(event.commands.join()) && (
            <div class="choices">{event.commands.map((it) => <Tap command={it}>{it}</Tap>)}</div>
          )}
        </>
      );
    case "say":
    case "warning":
      return <p class={kind}>{marked(text, line.marker)}</p>;
    default:
      return <p class={kind}>{text}</p>;
  }
}

export function Lines({ edition, of }: { edition: string; of: readonly Line[] }): JSX.Element {
  return (
    <>
      {of.map((line) => (
        <div class={line.input === null ? "turn opening" : "turn"} data-revision={line.revision}>
          {line.input !== null && <p class="echo">{line.input}</p>}
          {line.events.map((event) => <Paragraph edition={edition} event={event} line={line} />)}
          {line.events.some((it) =>
            it.kind === "level" && it.level === 1
          ) && (
            <p class="note">
              Your game is saved as you go. <a href="/account">Get a recovery code</a>{" "}
              to carry on in any other browser.
            </p>
          )}
        </div>
      ))}
    </>
  );
}
