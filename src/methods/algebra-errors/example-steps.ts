import type { LabelledStep } from '../../domain/logged-step';
import { seededRandom } from '../../domain/random';
import type { ErrorClass } from './error-class';
import { generateSteps } from './generate-steps';

const OWN_NAMES: Record<string, ErrorClass[]> = {
  'Sign slip': ['CHECK_SIGN', 'DIVIDE_MULTIPLY_OPP_SIGNS', 'FORGOT_NEGATIVE'],
  'Used the opposite operation': ['WRONG_OPERATION'],
  'Lost the letter': ['FORGOT_VARIABLE'],
  'Did not undo it': ['ADD_TO_REMOVE', 'SUBTRACT_TO_REMOVE', 'DIVIDE_TO_SIMPLIFY'],
};

/** Made-up steps under names such as a school might choose, for trying training out. */
export function exampleSteps(): LabelledStep[] {
  return generateSteps(600, seededRandom(1)).flatMap(({ before, after, label }) => {
    const own = Object.entries(OWN_NAMES).find(([, names]) => names.includes(label as ErrorClass));
    return own ? [{ before, after, label: own[0] }] : [];
  });
}
