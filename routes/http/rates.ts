import type { Context } from "hono";
import { LRUCache } from "lru-cache";
import { Refusal } from "../site.ts";
import { tokenOf } from "./cookie.ts";

/** As many as `burst` at once, and then `each` a second. */
type Rate = { readonly burst: number; readonly each: number };

/** docs/operating.md states these. An address has room for several classes. */
export const RATES = {
  request: { browser: { burst: 1_000, each: 20 }, address: { burst: 6_000, each: 300 } },
  /** Making a game or a draft, or entering a recovery code. */
  making: { browser: { burst: 100, each: 0.2 }, address: { burst: 1_000, each: 1 } },
  /** Saving, checking or play-testing a draft. */
  writing: { browser: { burst: 600, each: 4 }, address: { burst: 5_000, each: 100 } },
  /** Sending or fetching a whole game, sending a file, or dealing a delve that is not today's. */
  moving: { browser: { burst: 60, each: 0.1 }, address: { burst: 300, each: 0.5 } },
  /** Milliseconds of the thread that answers players. */
  working: { browser: { burst: 20_000, each: 100 }, address: { burst: 60_000, each: 500 } },
} as const satisfies Record<string, Record<"browser" | "address", Rate>>;

export type RateSettings = {
  /** How many proxies in front of the server add to X-Forwarded-For. */
  readonly proxies: number;
  readonly now?: () => number;
};

/** Counts one of a kind, or throws a refusal. What it gives counts more, once that is known. */
export type Limiter = (c: Context, kind: keyof typeof RATES) => (more: number) => void;

/** One customer has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const ipv4 = /^(?:::ffff:)?([\d.]+)(?::\d+)?$/i.exec(address);
  if (ipv4) return ipv4[1];
  const [left, right = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - left.length - right.length)).fill("0");
  return [...left, ...zeros, ...right].slice(0, 4).join(":");
}

function addressOf(c: Context, proxies: number): string {
  // A sender can write what it likes before the entries that the proxies add.
  const forwarded = proxies > 0 && c.req.header("X-Forwarded-For")?.split(",").at(-proxies)?.trim();
  return networkOf((forwarded || c.env?.remoteAddr?.hostname || "").slice(0, 50));
}

/** Token buckets, in this instance's memory. Null settings limit nothing. */
export function limiterOf(settings: RateSettings | null): Limiter {
  if (!settings) return () => () => {};
  const { proxies, now = () => performance.now() } = settings;
  const buckets = new LRUCache<string, { left: number; at: number }>({ max: 30_000 });

  function take(c: Context, key: string, { burst, each }: Rate): { left: number } {
    const at = now();
    let bucket = buckets.get(key);
    if (!bucket) buckets.set(key, bucket = { left: burst, at });
    bucket.left = Math.min(burst, bucket.left + (at - bucket.at) * each / 1000);
    bucket.at = at;
    if (bucket.left >= 1) return (bucket.left--, bucket);
    const seconds = Math.ceil((1 - bucket.left) / each);
    c.header("Retry-After", String(seconds));
    throw new Refusal(
      429,
      `That is more than the server takes at once, so nothing was done. Try again in ${seconds} s.`,
    );
  }

  return (c, kind) => {
    // The browser comes first, so that one which floods uses up nothing of its neighbours'.
    const token = tokenOf(c);
    const taken = [
      ...(token ? [take(c, `${kind} ${token}`, RATES[kind].browser)] : []),
      take(c, `${kind} @${addressOf(c, proxies)}`, RATES[kind].address),
    ];
    return (more) => taken.forEach((bucket) => bucket.left -= more);
  };
}
