/** A place in the ring of entries, which runs from the one used last to the one used longest ago. */
type Link = { older: Link; newer: Link };
type Entry<T> = Link & { readonly key: string; value: T; weight: number };

function unlink({ older, newer }: Link): void {
  older.newer = newer;
  newer.older = older;
}

/**
 * A cache that drops what was used longest ago, once its entries together weigh too much.
 *
 * A Map's own order would do, but each `delete` and `set` brings its table nearer to being rebuilt.
 * V8 keeps the outgrown tables, and so every value that they held, until its next full collection.
 */
export class Recent<T> {
  readonly #entries = new Map<string, Entry<T>>();
  readonly #ring = {} as Link;
  #weight = 0;

  constructor(readonly capacity: number) {
    this.#ring.older = this.#ring.newer = this.#ring;
  }

  #renew(entry: Link): void {
    unlink(entry);
    entry.older = this.#ring.older;
    entry.newer = this.#ring;
    entry.older.newer = this.#ring.older = entry;
  }

  get(key: string): T | undefined {
    const entry = this.#entries.get(key);
    if (entry) this.#renew(entry);
    return entry?.value;
  }

  set(key: string, value: T, weight: number = 1): void {
    let entry = this.#entries.get(key);
    if (!entry) {
      entry = { key, value, weight: 0, older: this.#ring, newer: this.#ring };
      this.#entries.set(key, entry.older = entry.newer = entry);
    }
    this.#weight += weight - entry.weight;
    entry.value = value;
    entry.weight = weight;
    this.#renew(entry);
    while (this.#weight > this.capacity && this.#ring.newer !== entry) {
      this.delete((this.#ring.newer as Entry<T>).key);
    }
  }

  delete(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    unlink(entry);
    this.#weight -= entry.weight;
    this.#entries.delete(key);
  }
}
