import type { Question, ReadingSettings } from '../domain/attempt';
import { seededRandom } from '../domain/random';
import { soleTask } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { describeSolved, type Solved } from '../maths/work/solver';
import { understand } from '../reading/understand';
import { drawQuestion } from '../replay/draw-question';
import { wrongAnswers } from '../replay/wrong-answers';

const MOST_BELIEFS_DRAWN_FOR = 6;
const DRAWS_FOR_EACH = 3;

/** A fresh question that is done in the same way. Null where the engine has no task, or knows of none like it. */
export function similarQuestion(
  question: Question,
  seed: number,
  settings: ReadingSettings = {},
): string | null {
  const solved = soleTask(understand(question, settings));
  if (!solved) return null;
  const random = seededRandom(seed);
  // The beliefs that could act on this question each know how to write one that tests them.
  const records = new Set(wrongAnswers(solved).flatMap((wrong) => wrong.records));
  const drawn = [...records]
    .slice(0, MOST_BELIEFS_DRAWN_FOR)
    .flatMap((record) => Array.from({ length: DRAWS_FOR_EACH }, () => drawQuestion(record, random)))
    .filter((one) => describeSolved(one.solved) !== describeSolved(solved));

  const wanted = featuresOf(solved);
  const likeness = (other: Solved) => {
    const features = featuresOf(other);
    const shared = [...features].filter((feature) => wanted.has(feature)).length;
    return shared / (wanted.size + features.size - shared);
  };
  const [best] = drawn.toSorted((a, b) => likeness(b.solved) - likeness(a.solved));
  return best ? withDecimalMark(best.question, settings) : null;
}

/** Its moves, and the kinds of notation that it starts from. */
function featuresOf({ task: { goal }, chances, steps }: Solved): Set<string> {
  const notation = steps[0]?.maths.match(/\d\.\d|\d\/\d|[%^√(]|^-/g) ?? [];
  const name = goal.kind === 'problem' ? goal.method : goal.kind;
  return new Set([
    name,
    ...chances.map(({ move }) => move),
    ...notation.map((one) => one.replace(/\d/g, '')),
  ]);
}
