import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { useHost, useOneFile } from "./host.ts";
import { type Cover, Layout } from "./layout.tsx";

const PLACES = [
  ["/", "Play"],
  ["/worlds", "Worlds and games"],
  ["/delve", "Delve"],
  ["/workshop", "Workshop"],
  ["/account", "Recovery code"],
];

const ONE_FILE_PLACES = [["/", "Play"], ["/worlds", "Your games"]];

/** The addresses and names of the pages that there are besides. */
export function usePlaces(): string[][] {
  if (useOneFile()) return ONE_FILE_PLACES;
  return PLACES.filter(([path]) => path !== "/workshop" || useHost().workshop);
}

export function SiteLinks({ here }: { here?: string }): JSX.Element {
  return (
    <nav class="site" aria-label="Site">
      {usePlaces().map(([path, name]) => (
        <a href={path} aria-current={path === here ? "page" : undefined}>{name}</a>
      ))}
    </nav>
  );
}

type Props = {
  title: string;
  here?: string;
  description?: string;
  cover?: Cover | null;
  /** What the form that led here did. */
  done?: string;
  children?: Child;
};

/** A plain page, with a heading and the way to the others. */
export function Sheet({ title, here, description, cover, done, children }: Props): JSX.Element {
  return (
    <Layout title={title} description={description} cover={cover} scripts={["sheet.js"]}>
      <div class="sheet">
        <SiteLinks here={here} />
        <main>
          <h1>{title}</h1>
          {done && <p class="done" role="status">{done}</p>}
          {children}
        </main>
      </div>
    </Layout>
  );
}

/** In UTC, until the page's script gives it in the reader's zone. */
export function Time({ of }: { of: number }): JSX.Element {
  const instant = new Date(of).toISOString();
  return <time datetime={instant}>{instant.slice(0, 10)}, {instant.slice(11, 16)} UTC</time>;
}

type DeleteProps = { action: string; label: string; warning: Child };

/** Two steps, with or without JavaScript. */
export function Delete({ action, label, warning }: DeleteProps): JSX.Element {
  return (
    <details class="confirm">
      <summary>{label}</summary>
      <form method="post" action={action}>
        <p>{warning}</p>
        <p class="choices">
          <button type="submit" class="danger">Delete for good</button>
        </p>
      </form>
    </details>
  );
}

type UploadProps = Record<"action" | "label" | "button" | "ticket", string>;

export function Upload({ action, label, button, ticket }: UploadProps): JSX.Element {
  return (
    <form class="field" method="post" action={action} enctype="multipart/form-data">
      <input type="hidden" name="ticket" value={ticket} />
      <label for="file">{label}</label>
      <input id="file" type="file" name="file" required />
      <p class="choices">
        <button type="submit">{button}</button>
      </p>
    </form>
  );
}
