import type { Rules, RulesetName } from "./types.ts";

export const MAX_LEVELS = 3;

/** All that sets one version of the game apart from another. */
export interface Ruleset {
  readonly name: RulesetName;
  readonly rules: Rules;
  /** By cell code, 1 for a bean that counts towards clearing a level. */
  readonly isCounted: Uint8Array;
  /** By level, the odds in percent that a generated `beannumber` is too high by 0, 1, 2 and so on. */
  readonly overcountOdds: readonly (readonly number[])[];
}

function defineRuleset(name: RulesetName, rules: Rules, overcountOdds: Ruleset["overcountOdds"]): Ruleset {
  const isCounted = Uint8Array.from({ length: 10 }, (_, code) => Number(rules.counted_beans.includes(code)));
  return { name, rules, isCounted, overcountOdds };
}

/** The rulebook. */
const STANDARD = defineRuleset(
  "standard",
  {
    board_sizes: [38, 29, 18],
    max_rounds: [500, 400, 300],
    effect_steps: 10,
    freeze_steps: 0,
    magnet_radius: [2, 1, 1],
    counted_beans: [2, 3, 4, 5, 6, 7],
    portal_code: 1,
    portal_rounds: null,
    streak_kind: "points",
    streak_bonus: 100,
    all_beans_bonus: 30,
    time_bonus_percent: 0,
    caught_penalty: 20,
    catch_bonus: 30,
    fifth_catch_bonus: 0,
    shield_bonus: 5,
    step_limit_bonus: 20,
    portal_exit_bonus: 20,
  },
  [[100], [100], [100]],
);

/** The contest as it finally ran: what its SDK programs and replay files assume. */
export const CONTEST = defineRuleset(
  "saiblo-2025",
  {
    board_sizes: [41, 32, 22],
    max_rounds: [500, 400, 300],
    effect_steps: 8,
    freeze_steps: 2,
    magnet_radius: [1, 1, 1],
    counted_beans: [2, 3],
    portal_code: 9,
    portal_rounds: [60, 50],
    streak_kind: "steps",
    streak_bonus: 50,
    all_beans_bonus: 50,
    time_bonus_percent: 43,
    caught_penalty: 60,
    catch_bonus: 50,
    fifth_catch_bonus: 60,
    shield_bonus: 10,
    step_limit_bonus: 75,
    portal_exit_bonus: 0,
  },
  // The contest counted the beans before it emptied the corners, so most of its levels could not be cleared.
  [
    [0, 0, 0, 50, 50],
    [4, 21, 37, 30, 8],
    [0, 0, 0, 50, 50],
  ],
);

export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = { standard: STANDARD, "saiblo-2025": CONTEST };
