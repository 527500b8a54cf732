import type { Context, MiddlewareHandler, Next } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { secureHeaders } from "hono/secure-headers";
import { HostContext } from "../../views/layout/host.ts";
import { isHtmx, type Site } from "../site.ts";
import { compressed, WORTH_BYTES } from "./compression.ts";
import { originOf } from "./cookie.ts";
import { assetUrl } from "./static-files.ts";
import { sizeOf } from "./text-size.ts";

/** A CDN may stand in front, and whatever does not say otherwise is one player's own. */
export const PRIVATE = "private, no-store";

/** The content security policy, with any further sources that a page needs. */
export function policy(more: Partial<Record<"script" | "style" | "img", string>> = {}): string {
  const sources = (["script", "style", "img"] as const)
    .map((kind) => `${kind}-src 'self' ${more[kind] ?? ""}`.trim());
  return `default-src 'none'; ${sources.join("; ")}; connect-src 'self'; manifest-src 'self'; ` +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
}

const FRAGMENT: ResponseInit = {
  headers: {
    "Content-Type": "text/html; charset=UTF-8",
    "Cache-Control": PRIVATE,
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
  },
};

/** The reply to a post from htmx. It is never shown as a page, so it needs few headers. */
export function fragment(c: Context, content: JSX.Element): Response {
  return compressed(c, content.toString(), FRAGMENT, WORTH_BYTES.fragment);
}

const secure = secureHeaders({
  // With a stricter policy a plain form would send `Origin: null`.
  referrerPolicy: "same-origin",
  // The operator's other subdomains are not this site's to rule on.
  strictTransportSecurity: "max-age=15552000",
});

/** All else is one player's own, or a stranger's world. */
function isListed({ bundled }: Site, { req: { path } }: Context): boolean {
  return ["/", "/worlds", "/delve", "/workshop"].includes(path) || path.startsWith("/static/") ||
    bundled.editions.has(path.replace("/play/", ""));
}

/** Has `c.render` tell a page of its host. */
export function renderPages(site: Site): MiddlewareHandler {
  return (c, next) => {
    c.setRenderer((page) => {
      const host = {
        size: sizeOf(c),
        origin: originOf(c),
        listed: isListed(site, c),
        contact: site.contact ?? "",
        workshop: site.workshop,
        asset: assetUrl,
      };
      return c.html(<HostContext.Provider value={host}>{page}</HostContext.Provider>);
    });
    return next();
  };
}

async function finishPage(site: Site, c: Context, next: Next): Promise<void> {
  await secure(c, next);
  const { headers, status } = c.res;
  if (!isListed(site, c)) headers.set("X-Robots-Tag", "noindex");
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", PRIVATE);
  if (!headers.has("Content-Security-Policy")) headers.set("Content-Security-Policy", policy());
  const isPage = headers.get("Content-Type")?.startsWith("text/html") &&
    !headers.has("Content-Disposition");
  if (!isPage || headers.has("Content-Encoding")) return;
  headers.append("Vary", "Accept-Encoding");
  const html = await c.res.text();
  // Hono would otherwise copy the old response's headers over the new one's.
  c.res = undefined;
  c.res = compressed(c, html, { status, headers }, WORTH_BYTES.page);
}

/** Gives every reply its headers, but for a turn's, which `fragment` makes whole. */
export function finishPages(site: Site): MiddlewareHandler {
  return (c, next) => c.req.method === "POST" && isHtmx(c) ? next() : finishPage(site, c, next);
}
