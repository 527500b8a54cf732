import { dayNumberOf } from "../../formats/delve/seeds.ts";
import { hashOf } from "../kv/secrets.ts";

export function slugOfDelve(seed: string): string {
  return `delve-${dayNumberOf(seed) === null ? hashOf(seed).slice(0, 22) : seed}`;
}

export function isDelveSlug(slug: string): boolean {
  return /^delve-(\d{4}-\d\d-\d\d|[\w-]{22})$/.test(slug);
}
