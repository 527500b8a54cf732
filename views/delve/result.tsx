import type { JSX } from "hono/jsx/jsx-runtime";
import { Sheet } from "../layout/sheet.tsx";
import { delvePath } from "./delve.tsx";

export const MAX_NAME = 24;

const STANDINGS = {
  eligible: "This run can go on the board, where anyone can see it. You can take it off again.",
  entered: "This run is on the board.",
  removed: "The operator has taken this run off the board.",
  helped: "This run is off the board, since it used undo, restore, restart or a hint.",
  imported: "This run is off the board, since it was imported.",
  practice:
    "This run was not begun for the board, which takes only a first run on the delve's own day.",
  second: "This run is off the board, since you have entered another of that day.",
} as const;

export type Standing = keyof typeof STANDINGS;

export type Wrong = { readonly name: string; readonly fault: string };

type Props = Record<"game" | "seed" | "text", string> & {
  /** Null if the server has no board. */
  standing: Standing | null;
  wrong?: Wrong;
};

function Enter({ game, wrong }: Props): JSX.Element {
  return (
    <form class="field" method="post" action={`/game/${game}/result`}>
      <label for="name">A name to appear under, of up to {MAX_NAME} characters</label>
      <input
        id="name"
        name="name"
        value={wrong?.name}
        required
        autocomplete="nickname"
        aria-describedby={wrong && "fault"}
      />
      <p class="choices">
        <button type="submit" class="main">Put me on the board</button>
      </p>
      {wrong && <p id="fault" class="wrong" role="alert">{wrong.fault}</p>}
    </form>
  );
}

export function ResultPage(props: Props): JSX.Element {
  const { game, seed, text, standing } = props;
  return (
    <Sheet title="Signed for">
      <pre id="shared" class="example shared">{text}</pre>
      <p class="choices">
        <button type="button" id="copy-result" class="main" hidden>Copy</button>
        <a href={delvePath(seed)}>This delve's page</a>
        <a href={`/game/${game}`}>Back to the game</a>
      </p>
      <p id="copied" role="status"></p>
      <p class="aside">
        A row is a floor, and a green square is a deed done. It gives nothing away.
      </p>
      {standing && (
        <section>
          <h2>The board</h2>
          <p>{STANDINGS[standing]}</p>
          {standing === "eligible" && <Enter {...props} />}
        </section>
      )}
    </Sheet>
  );
}
