import fc from "fast-check";
import { expect, test } from "vitest";
import { entrant, numbered, ROLES, simulate } from "../../test/simulate.ts";
import { firstRounds } from "./revealed.ts";

const SECRET = { key: "ab".repeat(32), arrangements: [1], added_rounds: [] };

/** Scores that follow from `luck` alone. */
function luckyScores(luck) {
  const [stream] = fc.sample(fc.infiniteStream(fc.nat(9), { noHistory: true }), { seed: luck, numRuns: 1 });
  return (bots) => bots.map(() => stream.next().value);
}

test.each([
  ["knockout", 2, []],
  ["knockout", 4, []],
  ["cup", 2, []],
  ["swiss", 2, []],
  ["swiss", 2, ROLES],
])(
  "what is shown of a %s of %i seats with the roles %j is the same, however the later rounds went",
  (format, seats, roles) => {
    fc.assert(
      fc.property(fc.integer({ min: 8, max: 13 }), fc.nat(), fc.nat(), (count, luck, choice) => {
        const entrants = numbered(count).map((name) => entrant(name, roles));
        const request = { format, seats, roles, entrants, secret: SECRET };
        const first = simulate({ ...request, scoresOf: luckyScores(luck) });
        const rounds = 1 + (choice % (first.report.matches.at(-1).round - 1));
        const early = first.report.matches.filter(({ round }) => round <= rounds);
        const earlier = {
          draws: first.draws.slice(0, rounds),
          records: early.map(({ id }) => [id, first.records.get(id)]),
        };
        const second = simulate({ ...request, earlier, scoresOf: luckyScores(luck + 1) });

        const { report } = firstRounds(first, rounds);
        expect(firstRounds(second, rounds).report).toEqual(report);
        expect(report.matches).toEqual(early);
        expect(report.third_place).toBeUndefined();
        const drawn = (report.bracket ?? report.swiss_rounds).filter(({ length }) => length > 0);
        expect(drawn).toEqual(
          (first.report.bracket ?? first.report.swiss_rounds).slice(0, rounds - Number(format === "cup")),
        );
      }),
      { numRuns: 15, seed: 1 },
    );
  },
);
