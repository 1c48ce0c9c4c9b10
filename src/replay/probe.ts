import type { Random } from '../domain/random';
import { expectedOf } from '../maths/answers/for-task';
import { sameResult } from '../maths/answers/mark';
import type { Line } from '../maths/notation/tree';
import type { Solved, Solver } from '../maths/work/solver';
import type { CatalogueRecord, Posed } from '../misconceptions/maths/misconception';
import { drawWith, wrongRuns } from './simulate';

const DRAWS_FOR_EACH_BELIEF = 8;
const MOST_BELIEFS_DRAWN_FOR = 3;

export interface Suspect {
  record: CatalogueRecord;
  chance: number;
}

/** The fresh question whose answer would say most about which suspect, if any, the student holds. */
export function chooseProbe(
  suspects: Suspect[],
  asked: readonly string[],
  random: Random,
  solver: Solver,
): Posed | null {
  let best: { posed: Posed; information: number } | null = null;
  for (const { record } of suspects.slice(0, MOST_BELIEFS_DRAWN_FOR)) {
    for (let draw = 0; draw < DRAWS_FOR_EACH_BELIEF; draw++) {
      const { question, solved } = drawWith(solver, record, random);
      if (asked.some((earlier) => isSameQuestion(earlier, question))) continue;
      const information = informationIn(solved, suspects);
      if (!best || information > best.information)
        best = { posed: { question, task: solved.task }, information };
    }
  }
  return best?.posed ?? null;
}

function isSameQuestion(a: string, b: string): boolean {
  const essence = (text: string) => text.replace(/^work out|\s/gi, '');
  return essence(a) === essence(b);
}

/** The entropy of the answer. It is highest when every suspect, and none, would answer differently. */
function informationIn(solved: Solved, suspects: Suspect[]): number {
  const noBelief = 1 - suspects.reduce((total, { chance }) => total + chance, 0);
  const expected = expectedOf(solved);
  const answers: { line: Line; chance: number }[] = [{ line: solved.answer, chance: noBelief }];

  for (const { record, chance } of suspects) {
    const [run] = wrongRuns(record, solved);
    const line = run?.answer ?? solved.answer;
    const standsApart = run && record.formOnly;
    const same = !standsApart && answers.find((other) => sameResult(line, other.line, expected));
    if (same) same.chance += chance;
    else answers.push({ line, chance });
  }
  return answers.reduce(
    (total, { chance }) => total - (chance > 0 ? chance * Math.log(chance) : 0),
    0,
  );
}
