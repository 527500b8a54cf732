import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { count } from "../../engine/mod.ts";
import type { Sketch } from "../../formats/findings.ts";
import type { Problem } from "../../formats/problems.ts";
import { condense, summaryOf } from "../../formats/verdict.ts";
import { WholeMap } from "../map/whole.tsx";
import type { Editor } from "./editor.ts";

/** A section's state in a few words, beside its name, and what it shows when open. */
export type Part = { readonly note: string; readonly body: Child };

const UNREAD: Part = { note: "", body: <p class="aside">This needs a draft with no errors.</p> };
const UNPROVED: Part = { note: "", body: <p class="aside">This comes after the proof.</p> };

export function Press({ does, children }: { does: string; children?: Child }): JSX.Element {
  return <button type="submit" name="do" value={does}>{children}</button>;
}

/** With the editor, a link that goes to the line. The text of the line serves without it. */
export function LineOf(
  { lines, line, column = 1 }: { lines: readonly string[]; line: number; column?: number },
): JSX.Element {
  return (
    <>
      <a href="#source" data-line={line} data-column={column}>Line {line}</a>{" "}
      <code>{lines[line - 1]?.trim().slice(0, 70)}</code>
    </>
  );
}

export function problemsOf({ reading, verdict }: Editor): readonly Problem[] {
  return verdict?.problems ?? reading?.problems ?? [];
}

export function problemsPart(editor: Editor): Part {
  if (!editor.reading) return { note: "", body: <p class="aside">The draft has not been read.</p> };
  const [problems, lines] = [problemsOf(editor), editor.text.split("\n")];
  if (problems.length === 0) return { note: "None", body: <p>No problems were found.</p> };
  const kinds = [...Map.groupBy(problems, ({ severity }) => severity)];
  return {
    note: kinds.map(([kind, { length }]) => count(length, kind)).join(", "),
    body: (
      <ul class="problems">
        {problems.slice(0, 200).map(({ severity, line, column, message }) => (
          <li class={severity}>
            <LineOf {...{ lines, line, column }} />
            <p>{severity === "warning" && "Warning: "}{message}</p>
          </li>
        ))}
      </ul>
    ),
  };
}

function DeadEnd({ commands }: { commands: readonly string[] }): JSX.Element {
  const before = commands.slice(0, -1);
  return (
    <>
      <h3>A dead end</h3>
      <p>
        {before.length > 0 ? `After ${condense(before).join(", ")}, the` : "The"} fatal move is{" "}
        <strong>{commands.at(-1)}</strong>.
      </p>
      <p class="choices">
        <Press does={`start ${commands.join("\n")}`}>Play-test this dead end</Press>
      </p>
    </>
  );
}

export function proofPart({ reading, verdict, progress }: Editor): Part {
  if (!reading?.world) return UNREAD;
  if (!verdict) {
    const { text = "It has not been proved yet.", share } = progress ?? {};
    return share === undefined ? { note: "Not proved", body: <p>{text}</p> } : {
      note: "Proving…",
      body: (
        <p>
          <progress aria-label="The proof's budget" max="1" value={share}></progress> {text}
        </p>
      ),
    };
  }
  const { winnable, walkthrough, fatal } = verdict;
  return {
    note: summaryOf(verdict),
    body: (
      <>
        {winnable !== "yes" && <p>The problems above say what stands in the way.</p>}
        {fatal.map((commands) => <DeadEnd commands={commands} />)}
        {walkthrough.length > 0 && (
          <>
            <h3>A way to win, in {count(walkthrough.length, "step")}</h3>
            <ol class="walkthrough" tabindex={0} aria-label="Walkthrough">
              {walkthrough.map((command) => <li>{command}</li>)}
            </ol>
          </>
        )}
      </>
    ),
  };
}

export function mapPart({ reading }: Editor): Part {
  if (!reading?.world) return UNREAD;
  const { about, chart } = reading.world;
  return {
    note: count(about.rooms, "room"),
    body: (
      <>
        <p class="aside">Choose a floor to see it at full size.</p>
        <WholeMap chart={chart} />
      </>
    ),
  };
}

export function Framed({ of: { image, alt } }: { of: Sketch }): JSX.Element {
  return (
    <span class="frame">
      <img src={image} alt={alt} width="96" height="96" />
    </span>
  );
}

export function portraitsPart({ reading }: Editor): Part {
  if (!reading?.world) return UNREAD;
  const { portraits } = reading.world;
  return {
    note: `The hero and ${count(portraits.length - 1, "other")}`,
    body: (
      <ul class="sketches">
        {portraits.map((it, at) => (
          <li>
            <Framed of={it} />
            {at === 0 ? "The hero" : it.name}
          </li>
        ))}
      </ul>
    ),
  };
}

export function fightsPart({ reading, fights }: Editor): Part {
  if (!fights) return reading?.world ? UNPROVED : UNREAD;
  if (fights.length === 0) return { note: "None", body: <p>This world has no foes.</p> };
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return {
    note: count(fights.length, "foe"),
    body: (
      <table>
        <caption>
          How often two bots win without dying, with what the walkthrough has picked up by then
        </caption>
        <thead>
          <tr>
            <th scope="col">Foe</th>
            <th scope="col">Only attacking</th>
            <th scope="col">Reading its moves</th>
            <th scope="col">Rounds</th>
          </tr>
        </thead>
        <tbody>
          {fights.map(({ name, boss, odds }) => (
            <tr>
              <th scope="row">{name}{boss && " (boss)"}</th>
              {odds
                ? [percent(odds.attackOnly), percent(odds.reading), odds.rounds.toFixed(1)]
                  .map((it) => <td>{it}</td>)
                : <td colspan={3}>There was no time to try it</td>}
            </tr>
          ))}
        </tbody>
      </table>
    ),
  };
}
