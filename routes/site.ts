import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Store } from "../store/store.ts";
import type { Limiter } from "./http/rates.ts";
import type { Background } from "./background/background.ts";
import type { Delves } from "./delve/delves.ts";
import type { BundledWorlds } from "./worlds/bundled.ts";

/** All that the routes depend on. */
export type Site = {
  readonly store: Store;
  readonly bundled: BundledWorlds;
  /** The operator has chosen the world at `/`, so no other world's game opens there. */
  readonly frontOnly?: boolean;
  readonly limit: Limiter;
  readonly background: Background;
  readonly workshop: boolean;
  readonly delves: Delves;
  /** Whether each day's delve has a board. */
  readonly board: boolean;
  /** How to reach the operator. */
  readonly contact?: string;
  /** Takes one structured log line. It is never given a token, a code or a player's words. */
  readonly log: (line: Readonly<Record<string, unknown>>) => void;
};

/** Stops a request with words for the player, and the page to go `back` to. */
export class Refusal extends Error {
  constructor(readonly status: ContentfulStatusCode, message: string, readonly back: string = "/") {
    super(message);
  }
}

export function isHtmx(c: Context): boolean {
  return c.req.header("HX-Request") !== undefined;
}
