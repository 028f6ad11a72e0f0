import type { Ruleset } from "../rulesets.ts";
import { generateLevel } from "./generate.ts";
import type { Layout } from "./layout.ts";

/** The ruleset and the levels of one match. */
export class Course {
  /** Levels that are missing from `layouts` follow from the seed. A search seldom gets that far, so they can wait. */
  constructor(
    readonly ruleset: Ruleset,
    readonly levelCount: number,
    private readonly seed: number,
    private readonly layouts: Layout[] = [],
  ) {}

  layout(level: number): Layout {
    this.layouts[level - 1] ??= generateLevel(this.ruleset, level, this.seed);
    return this.layouts[level - 1];
  }

  /** The longest side of a board from this level on. */
  largestSizeFrom(first: number): number {
    let largest = 0;
    for (let level = first; level <= this.levelCount; level++) {
      largest = Math.max(largest, this.layouts[level - 1]?.size ?? this.ruleset.rules.board_sizes[level - 1]);
    }
    return largest;
  }
}
