import { LRUCache } from "lru-cache";
import { type Frame, readKit } from "../../formats/delve/kit.ts";
import type { SourceFile } from "../../formats/world/files.ts";
import { findPinned, pin } from "../../store/delves/pins.ts";
import { dayNumberOf } from "../../formats/delve/seeds.ts";
import type { Store } from "../../store/store.ts";
import { type Edition, editionOf } from "../../store/worlds/editions.ts";
import type { Background } from "../background/background.ts";

/** Where a server's delves come from. The kit is not read until one is wanted. */
export class Delves {
  #files: readonly SourceFile[] | undefined;
  #frame: Frame | undefined;
  /** However many ask at once, a seed is dealt and proved once. */
  readonly #proved = new LRUCache<string, SourceFile, { owner?: string }>({
    max: 20,
    ignoreFetchAbort: true,
    fetchMethod: (seed, _old, { context: { owner } }) =>
      this.background.result("delve", { files: this.#kit(), seed }, owner),
  });

  constructor(
    private readonly store: Store,
    private readonly background: Pick<Background, "result">,
    private readonly readFiles: () => readonly SourceFile[],
  ) {}

  #kit(): readonly SourceFile[] {
    return this.#files ??= this.readFiles();
  }

  get frame(): Frame {
    return this.#frame ??= readKit(this.#kit().filter((it) => it.name.endsWith("/frame.yaml")))
      .frame;
  }

  async #dealt(seed: string, owner?: string): Promise<Edition> {
    return editionOf(this.store, [await this.#proved.forceFetch(seed, { context: { owner } })]);
  }

  async today(day: string): Promise<Edition> {
    return await findPinned(this.store, day) ?? await pin(this.store, day, await this.#dealt(day));
  }

  /** An earlier day's is the one that was played then, if any was. `owner` is who asks. */
  async other(seed: string, owner: string): Promise<Edition> {
    const pinned = dayNumberOf(seed) === null ? null : await findPinned(this.store, seed);
    return pinned ?? await this.#dealt(seed, owner);
  }
}
