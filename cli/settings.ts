import { join } from "node:path";
import { isLocal } from "../store/store.ts";
import { Failure } from "./failure.ts";

export type Settings = {
  readonly port: number;
  readonly hostname: string;
  /** A file or a URL. None on Deno Deploy, which provides the database. */
  readonly kvPath: string | undefined;
  readonly rateLimits: boolean;
  /** How many proxies in front of the server add to X-Forwarded-For. */
  readonly proxies: number;
  readonly workshop: boolean;
  readonly board: boolean;
  readonly contact: string | undefined;
};

function setting(name: string): string | undefined {
  return Deno.env.get(name) || undefined;
}

function isOn(name: string): boolean {
  const value = setting(name) ?? "on";
  if (/^(on|true|yes|1)$/i.test(value)) return true;
  if (/^(off|false|no|0)$/i.test(value)) return false;
  throw new Failure(`${name} must be "on" or "off", not "${value}".`, 2);
}

function numberUpTo(most: number, name: string, otherwise: number): number {
  const value = setting(name) ?? String(otherwise);
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
  throw new Failure(`${name} must be a number from 0 to ${most}, not "${value}".`, 2);
}

function dataFolder(): string {
  const home = setting("HOME") ?? setting("USERPROFILE") ?? ".";
  if (Deno.build.os === "windows") return setting("LOCALAPPDATA") ?? home;
  if (Deno.build.os === "darwin") return join(home, "Library", "Application Support");
  return setting("XDG_DATA_HOME") ?? join(home, ".local", "share");
}

/**
 * By Deno's own rule, whether `Deno.openKv()` with no path would reach a server. If not, it opens a
 * database that only this instance sees, and that goes when the instance stops.
 */
export function hasAssignedDatabase(): boolean {
  const path = setting("DENO_KV_DEFAULT_PATH");
  return path !== undefined && !isLocal((setting("DENO_KV_PATH_PREFIX") ?? "") + path);
}

export function readSettings(): Settings {
  const deployed = setting("DENO_DEPLOY") === "true";
  return {
    port: numberUpTo(65535, "PORT", 8000),
    hostname: setting("HOST") ?? (deployed ? "0.0.0.0" : "127.0.0.1"),
    kvPath: setting("KV_PATH") ??
      (deployed ? undefined : join(dataFolder(), "trollgate", "games.sqlite3")),
    rateLimits: isOn("RATE_LIMITS"),
    proxies: numberUpTo(9, "TRUSTED_PROXIES", 0),
    workshop: isOn("WORKSHOP"),
    board: isOn("BOARD"),
    contact: setting("CONTACT"),
  };
}

export function isFile(kvPath: string | undefined): kvPath is string {
  return isLocal(kvPath) && kvPath !== ":memory:";
}
