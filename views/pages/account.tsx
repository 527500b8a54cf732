import type { JSX } from "hono/jsx/jsx-runtime";
import { count } from "../../engine/mod.ts";
import { Sheet } from "../layout/sheet.tsx";

/** A code that was entered in vain, and the answer to "Whose is it?" that came with it. */
export type Entered = { typed: string; whose: string | null; cause: string };

type Props = {
  has:
    & Record<"games" | "drafts" | "otherBrowsers", number>
    & Record<"code" | "anything" | "aside", boolean>;
  /** What a new code is made from. */
  secret: string;
  done?: string;
  wrong?: Entered;
};

function Issue({ secret }: Props): JSX.Element {
  return (
    <form method="post" action="/account/code">
      <h2>Get a code</h2>
      <p>
        It brings your games and drafts to any browser, and back to this one if its data is cleared.
        It needs no name and no email.
      </p>
      <input type="hidden" name="secret" value={secret} />
      <p class="choices">
        <button type="submit" class="main">Get my recovery code</button>
      </p>
    </form>
  );
}

function Replace({ has: { otherBrowsers }, secret }: Props): JSX.Element {
  return (
    <section>
      <h2>You have a code</h2>
      <p>
        The server cannot show it again. If it is lost, or someone else has seen it, replace it.
      </p>
      <details class="confirm">
        <summary>Replace my code</summary>
        <form method="post" action="/account/code">
          <p>The code that you have now stops working.</p>
          <input type="hidden" name="secret" value={secret} />
          {otherBrowsers > 0 && (
            <label class="tick">
              <input type="checkbox" name="alone" /> Also shut out the{" "}
              {count(otherBrowsers, "other browser")} that can open my games now
            </label>
          )}
          <p class="choices">
            <button type="submit" class="danger">Make a new code</button>
          </p>
        </form>
      </details>
    </section>
  );
}

function Whose({ has, wrong }: Props): JSX.Element {
  const answers = has.code
    ? {
      "mine": "Mine. Join the two for good, so that either code opens both.",
      "another's": "Someone else's. Leave it with their code, and bring only mine here.",
    }
    : {
      "mine": "Mine. Keep it, and let the code lead to it too.",
      "another's": "Someone else's. Set it aside until this browser forgets me.",
    };
  return (
    <fieldset class="whose">
      <legend>
        {has.code
          ? "What is in this browser has a code of its own."
          : "This browser has a game or a draft already."} Whose is it?
      </legend>
      {Object.entries(answers).map(([value, label]) => (
        <label class="tick">
          <input
            type="radio"
            name="whose"
            value={value}
            checked={wrong?.whose === value}
            required
          />{" "}
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function Redeem(props: Props): JSX.Element {
  const { has, wrong } = props;
  return (
    <form method="post" action="/account/recover">
      <h2>Enter a code</h2>
      {has.anything ? <Whose {...props} /> : <input type="hidden" name="whose" value="unasked" />}
      {wrong && <p id="wrong" class="wrong" role="alert">{wrong.cause}</p>}
      <div class="field">
        <label for="code">Recovery code</label>
        <input
          id="code"
          type="text"
          name="code"
          value={wrong?.typed}
          aria-describedby={wrong && "wrong"}
          autofocus={Boolean(wrong)}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <p class="choices">
          <button type="submit">Bring my games here</button>
        </p>
      </div>
    </form>
  );
}

function ShutOut({ browsers }: { browsers: number }): JSX.Element {
  return (
    <button type="submit" name="whom" value="others">
      Forget me in {count(browsers, "other browser")}
    </button>
  );
}

function Leave({ has }: Props): JSX.Element {
  return (
    <form method="post" action="/account/leave">
      <h2>On a shared computer</h2>
      <p>
        Have your code with you first. Nothing is deleted, and only the code leads back.
        {has.aside && " The games that were set aside in this browser then come back."}
      </p>
      <p class="choices">
        <button type="submit" name="whom" value="this">Forget me in this browser</button>
        {has.otherBrowsers > 0 && <ShutOut browsers={has.otherBrowsers} />}
      </p>
    </form>
  );
}

export function AccountPage(props: Props): JSX.Element {
  const { has, done } = props;
  return (
    <Sheet title="Recovery code" here="/account" done={done}>
      <p>
        This browser has {count(has.games, "game")} and{" "}
        {count(has.drafts, "draft")}. They are saved on the server, and found by a cookie.
      </p>
      {has.code ? <Replace {...props} /> : <Issue {...props} />}
      <Redeem {...props} />
      {(has.code || has.aside) && <Leave {...props} />}
      <form method="post" action="/account/delete">
        <h2>Delete all my data</h2>
        <p>
          Your games, drafts and codes go, in every browser, with your entries on the delves'
          boards, and your published worlds come down.
        </p>
        <label class="tick">
          <input type="checkbox" name="sure" required /> I know that this cannot be undone
        </label>
        <p class="choices">
          <button type="submit" class="danger">Delete all my data</button>
        </p>
      </form>
    </Sheet>
  );
}

type CodeProps = { code: string; otherBrowsers: number };

export function CodePage({ code, otherBrowsers }: CodeProps): JSX.Element {
  return (
    <Sheet title="Your recovery code">
      <p class="code">
        <code>{code}</code>
      </p>
      <p>
        Write it down, or keep it with your passwords: it is shown only now. Anyone who has it can
        play your games and change your drafts.
      </p>
      <p>In another browser, open the menu, choose “Recovery code” and enter it.</p>
      {otherBrowsers > 0 && (
        <form method="post" action="/account/leave">
          <p>
            {count(otherBrowsers, "other browser")}{" "}
            can still open your games, with no code. If one is not yours, shut them out. Write the
            code down first.
          </p>
          <p class="choices">
            <ShutOut browsers={otherBrowsers} />
          </p>
        </form>
      )}
      <p class="choices">
        <a class="main" href="/continue">Back to the game</a>
      </p>
    </Sheet>
  );
}
