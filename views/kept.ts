import type { JSX } from "hono/jsx/jsx-runtime";

/** V8 holds joined strings as a tree, and would walk it at every use. A search makes it one piece. */
function inOnePiece(content: JSX.Element): JSX.Element {
  /^/.test(content.toString());
  return content;
}

/**
 * Renders each object once. The engine hands out one object for what has not changed, and each
 * belongs to one edition, so whatever else `render` is given must follow from that.
 */
export function kept<T extends object, A = void>(
  render: (of: T, also: A) => JSX.Element,
): (of: T, also: A) => JSX.Element {
  const rendered = new WeakMap<T, JSX.Element>();
  return (of, also) => {
    let html = rendered.get(of);
    if (!html) rendered.set(of, html = inOnePiece(render(of, also)));
    return html;
  };
}
