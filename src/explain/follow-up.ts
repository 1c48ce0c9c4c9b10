import type { ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import type { BeliefStatus, Inquiry } from '../domain/inquiry';
import { seededRandom } from '../domain/random';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { recordById } from '../misconceptions/maths/catalogue';
import { understand } from '../reading/understand';
import { startingChances, statusOf, updatedChances, type Chances } from '../replay/beliefs';
import { weightOf } from '../replay/likelihood';
import { chooseProbe } from '../replay/probe';
import { wrongRuns } from '../replay/simulate';
import { diagnose } from './diagnose';

/** Starts testing the beliefs behind a wrong answer. Only replayed findings can be tested. */
export function openInquiry(question: string, findings: Finding[], seed: number): Inquiry {
  const weights = [...replayedIds(findings)].map((id) => [id, weightOf(recordById(id))] as const);
  return inquiryFrom(startingChances(new Map(weights)), [question], seed);
}

/** Marks an answer to `inquiry.next`, and updates which belief is likely. */
export function answerInquiry(
  inquiry: Inquiry,
  answer: string,
  seed: number,
  settings: ReadingSettings = {},
): { inquiry: Inquiry; diagnosis: Diagnosis } {
  const question = inquiry.next;
  const [solved] = question === null ? [] : understand({ question }).readings;
  if (question === null || !solved)
    throw new InputError('There is no question waiting for an answer.');

  const diagnosis = diagnose({ question: withDecimalMark(question, settings), answer }, settings);
  const { verdict, findings } = diagnosis;
  if (verdict !== 'correct' && verdict !== 'incorrect' && verdict !== 'wrong-form') {
    return { inquiry, diagnosis };
  }

  const before = new Map(inquiry.suspicions.map(({ id, probability }) => [id, probability]));
  const exposed = [...before.keys()].filter((id) => wrongRuns(recordById(id), solved).length > 0);
  const after = updatedChances(before, {
    isRight: verdict !== 'incorrect' && findings.length === 0,
    matching: replayedIds(findings),
    exposed: new Set(exposed),
  });
  return { inquiry: inquiryFrom(after, [...inquiry.asked, question], seed), diagnosis };
}

function replayedIds(findings: Finding[]): Set<string> {
  const replayed = findings.filter(({ evidence }) => evidence === 'replayed');
  return new Set(
    replayed.flatMap(({ id, combinedWith }) => (combinedWith ? [id, combinedWith.id] : [id])),
  );
}

function inquiryFrom(chances: Chances, asked: string[], seed: number): Inquiry {
  const suspects = [...chances]
    .map(([id, chance]) => ({ record: recordById(id), chance }))
    .sort((a, b) => b.chance - a.chance);
  const suspicions = suspects.map(({ record: { id, belief }, chance }) => {
    return { id, belief, probability: chance, status: statusOf(chance) };
  });

  const status: BeliefStatus = suspicions[0]?.status ?? 'cleared';
  const open = suspects.filter(({ chance }) => statusOf(chance) !== 'cleared');
  const next = chooseProbe(open, asked, seededRandom(seed + asked.length));
  return { suspicions, status, asked, next };
}
