import type { Chart, Direction, Event, Illustration, Odds, Stranded } from "../engine/mod.ts";
import type { Problem } from "./problems.ts";
import type { Verdict } from "./verdict.ts";

// What the workshop finds out about a draft. It is plain data, since it comes from a worker.

/** `image` is a PNG as a `data:` address, since a draft's pictures have no address on the server. */
export type Sketch = { readonly name: string; readonly alt: string; readonly image: string };

export type Reading = {
  readonly problems: readonly Problem[];
  /** Null while there are errors. */
  readonly world: {
    readonly about: Readonly<Record<"title" | "author" | "blurb", string>> & {
      readonly cover: Illustration | null;
      readonly rooms: number;
    };
    readonly ifid: string | null;
    /** The names of the images that it shows. */
    readonly used: readonly string[];
    readonly chart: Chart;
    readonly portraits: readonly Sketch[];
  } | null;
};

export type PlaytestTurn = {
  readonly input: string | null;
  readonly events: readonly (Event & { readonly sketches?: readonly Sketch[] })[];
  /** The lines of the rules that fired. */
  readonly fired: readonly number[];
};

/** A play-test: some commands, played from the start with the dice of seed 1. */
export type Playtest = {
  readonly commands: readonly string[];
  /** The last few. There are none while the draft has errors. */
  readonly turns: readonly PlaytestTurn[];
  readonly status: string;
  readonly exits: readonly Direction[];
};

export type Findings = {
  readonly reading?: Reading;
  /** How far a proof has come, or why there is none. `share` is of its budget. */
  readonly progress?: { readonly text: string; readonly share?: number };
  readonly verdict?: Verdict;
  /** A foe that there was no time to try has no odds. */
  readonly fights?: readonly { readonly name: string; readonly boss: boolean; odds?: Odds }[];
  /** Of the published walkthrough's steps, `steps` were tried. */
  readonly stranded?: {
    readonly stretches: readonly Stranded[];
    readonly steps: number;
    readonly of: number;
  };
  readonly playtest?: Playtest;
  /** A map as a world, or why it cannot be one. */
  readonly imported?: { readonly text: string } | { readonly fault: string };
};
