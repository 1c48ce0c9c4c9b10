// Real children's answers to bare fraction and decimal arithmetic.
import { sha256 } from 'hash-wasm';
import { explain } from '../explain/explain';
import { AFTER_SLIP } from '../replay/one-slip';
import type { Split } from './eedi-split';
import type { Failure } from './failure';
import { markWithoutKey } from './mark';

export interface ChildsAnswer {
  child: number | string;
  question: string;
  answer: string;
  /** As the researchers marked it. */
  right: boolean;
}

/** A third of the children are for validation, and no rule was written with their answers in view. */
export async function splitChildren(answers: ChildsAnswer[]) {
  const splits: Record<Split, ChildsAnswer[]> = { train: [], validation: [] };
  for (const answer of answers) {
    const hash = await sha256(`child${answer.child}`);
    const isHeldBack = parseInt(hash.slice(0, 8), 16) % 3 === 0;
    splits[isHeldBack ? 'validation' : 'train'].push(answer);
  }
  return splits;
}

/** How many wrong answers are replayed, and by what, and how the right ones fare. */
export async function measureChildren(answers: ChildsAnswer[]) {
  const wrong = { total: 0, replayed: 0, byPair: 0, withSlip: 0, suggested: 0 };
  const right = { total: 0, markedWrong: 0, withFinding: 0 };
  const failures: Failure[] = [];

  for (const { question, answer, right: isRight } of answers) {
    const { verdict, findings } = markWithoutKey(question, answer);
    const [first] = findings;
    if (isRight) {
      right.total += 1;
      right.markedWrong += Number(verdict === 'incorrect');
      right.withFinding += Number(first !== undefined);
      if (verdict === 'incorrect')
        failures.push({ kind: 'right-answer', question, answer, detail: verdict });
      continue;
    }
    wrong.total += 1;
    if (!first) {
      failures.push({ kind: 'unexplained', question, answer, detail: verdict });
      const suggestions =
        verdict === 'incorrect' ? (await explain({ question, answer })).findings : [];
      wrong.suggested += Number(suggestions.length > 0);
      continue;
    }
    wrong.replayed += 1;
    wrong.byPair += Number(first.combinedWith !== undefined);
    wrong.withSlip += Number(first.steps.at(-1)?.note === AFTER_SLIP);
  }
  return { children: new Set(answers.map(({ child }) => child)).size, wrong, right, failures };
}
