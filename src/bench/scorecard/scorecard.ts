// How a language model did on our own questions, and what that is good enough for.
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const Scorecard = v.object({
  kind: v.literal('scorecard'),
  version: v.literal(1),
  model: v.string(),
  /** Each count below is out of this many. */
  cases: v.pipe(count, v.minValue(1)),
  /** With no key, its calculation was right. */
  read: count,
  /** Its working passed the exact check, and, of those, its sentence named the belief. */
  passed: count,
  named: count,
  /** An arbitrary answer passed the exact check. */
  falsePasses: count,
  /** Its replies to the exact check that were not in the form asked for. It is asked twice for each case. */
  malformed: v.optional(count),
  /** Given a belief, it gave that belief's answer. */
  simulated: count,
  secondsPerReply: v.pipe(v.number(), v.minValue(0)),
});

export type Scorecard = v.InferOutput<typeof Scorecard>;

/** The bar for beliefs is high, because these questions are easier than those that no rule explains. */
const BARS = { read: 0.5, named: 0.5, namedOfPassed: 0.8, falsePasses: 0.05, simulated: 0.6 };

/** Whether its beliefs may be shown, as "Possibly…". */
export function clearsBeliefs({ cases, passed, named, falsePasses }: Scorecard): boolean {
  return (
    named >= BARS.named * cases &&
    named >= BARS.namedOfPassed * passed &&
    falsePasses <= BARS.falsePasses * cases
  );
}

export interface Use {
  use: string;
  isGoodEnough: boolean;
  why: string;
}

export function usesOf(card: Scorecard): Use[] {
  const { cases, read, passed, named, falsePasses, malformed, simulated } = card;
  const unreadable = malformed
    ? `${malformed} of its ${2 * cases} replies were not in the form that was asked for. `
    : '';
  return [
    {
      use: 'Reading questions',
      isGoodEnough: read >= BARS.read * cases,
      why: `It wrote a right calculation for ${read} of ${cases}. The right answer or a person confirms each reading.`,
    },
    {
      use: 'Naming misconceptions',
      isGoodEnough: clearsBeliefs(card),
      why:
        `Its working explained ${passed} of ${cases} wrong answers, and it named the misconception in ${named}. ` +
        `It also explained ${falsePasses} of ${cases} arbitrary answers. ${unreadable}Check and Class ` +
        (clearsBeliefs(card) ? 'may show its ideas.' : 'do not show its ideas.'),
    },
    {
      use: 'Playing a student',
      isGoodEnough: simulated >= BARS.simulated * cases,
      why: `Given a misconception, it gave the answer that follows for ${simulated} of ${cases}.`,
    },
  ];
}

export function readScorecard(text: string): Scorecard {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Scorecard), text);
  if (result.success) return result.output;
  throw new InputError('That is not a scorecard. Make one with "whywrong scorecard --out FILE".');
}
