import type { Holding } from '../../../../classroom/weigh-evidence';
import type { Subject } from '../../../../domain/catalogue-entry';
import type { Verdict } from '../../../../domain/diagnosis';
import { counted } from '../../../components/counted';

export const STRENGTHS = { pattern: 'A pattern', weak: 'Weak evidence', slip: 'Probably chance' };

export const VERDICTS: Record<Verdict, string> = {
  correct: 'Right',
  'wrong-form': 'Right value, in another form',
  incorrect: 'Wrong',
  ambiguous: 'Can be read in two ways',
  unreadable: 'Could not be read',
  blank: 'No answer',
  unmarked: 'Not marked',
};

export function describeHolding({ strength, matches, chances }: Holding, subject: Subject): string {
  const seen =
    subject === 'python'
      ? `in ${counted(matches, 'program')}`
      : `on ${matches} of ${counted(chances, 'chance')}`;
  return `${STRENGTHS[strength]}: it showed ${seen}`;
}
