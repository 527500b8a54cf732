/**
 * What Deno compiles JSX to. It writes the HTML that Hono's runtime would, and has Hono's types, but
 * renders at once and knows nothing of promises, contexts or hooks. docs/performance.md says why.
 */
import type { JSX } from "hono/jsx/jsx-runtime";

/** Markup. Every other value is text, and is escaped. */
class Html {
  constructor(readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

const SPECIAL = /[&<>'"]/;
const EVERY_SPECIAL = new RegExp(SPECIAL, "g");
const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  "'": "&#39;",
  '"': "&quot;",
};

function escaped(text: string): string {
  return SPECIAL.test(text) ? text.replace(EVERY_SPECIAL, (sign) => ENTITIES[sign]) : text;
}

function markupOf(child: unknown): string {
  if (child instanceof Html) return child.markup;
  if (typeof child === "string") return escaped(child);
  if (typeof child === "number") return `${child}`;
  if (child === null || child === undefined || typeof child === "boolean") return "";
  if (!Array.isArray(child)) throw new TypeError(`A view cannot show ${child}.`);
  let markup = "";
  for (const part of child) markup += markupOf(part);
  return markup;
}

/** Markup that is trusted as it stands. Never give it words from a player or an author. */
export function raw(markup: string): JSX.Element {
  return new Html(markup) as unknown as JSX.Element;
}

export function jsxTemplate(fixed: readonly string[], ...values: unknown[]): JSX.Element {
  let markup = fixed[0];
  for (let at = 0; at < values.length; at++) markup += markupOf(values[at]) + fixed[at + 1];
  return raw(markup);
}

/** These spell out "true" and "false". With any other, a boolean says whether it is there at all. */
const SPELLED = /^(aria-|data-|spellcheck$|draggable$|contenteditable$)/;

export function jsxAttr(name: string, value: unknown): JSX.Element | null {
  if (value === null || value === undefined) return null;
  if (typeof value === "boolean" && !SPELLED.test(name)) return value ? raw(`${name}=""`) : null;
  return raw(`${name}="${escaped(`${value}`)}"`);
}

/** `jsxTemplate` does the escaping, so that no text can pass it by. */
export function jsxEscape(child: unknown): unknown {
  return child;
}

/** Only components come here, since no view spreads a tag's attributes. */
export function jsx<Props>(component: (props: Props) => unknown, props: Props): JSX.Element {
  const content = component(props ?? {} as Props);
  return raw(markupOf(content));
}
