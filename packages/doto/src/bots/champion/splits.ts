// A subset of a squad is a number with a bit for each member.

export const pick = <T>(items: readonly T[], members: number): T[] =>
  items.filter((_, index) => (members >> index) & 1);

/** Given each front's worth with each subset of a squad, the subsets that use every hero once and are worth most. */
export function bestSplit(worths: readonly (readonly number[])[]): number[] {
  let best = worths[0].map((worth, members) => ({ worth, split: [members] }));
  for (const front of worths.slice(1)) {
    const before = best;
    best = before.map((_, members) => {
      const worthWith = (sent: number): number => before[members ^ sent].worth + front[sent];
      let chosen = 0;
      for (let sent = members; sent > 0; sent = (sent - 1) & members) {
        if (worthWith(sent) > worthWith(chosen)) chosen = sent;
      }
      return { worth: worthWith(chosen), split: [...before[members ^ chosen].split, chosen] };
    });
  }
  return best[best.length - 1].split;
}
