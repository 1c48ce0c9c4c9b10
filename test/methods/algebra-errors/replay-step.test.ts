import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/domain/random';
import { classFinding } from '../../../src/methods/algebra-errors/class-feedback';
import { ERROR_CLASSES, type ErrorClass } from '../../../src/methods/algebra-errors/error-class';
import { generateSteps } from '../../../src/methods/algebra-errors/generate-steps';
import { modelInput } from '../../../src/methods/algebra-errors/model-input';
import { replayStep } from '../../../src/methods/algebra-errors/replay-step';
import { VOCABULARY } from '../../../src/methods/algebra-errors/train-classifier';

// For each class: a step, and a part of it that the feedback must quote.
const STEPS: Record<ErrorClass, [before: string, after: string, quoted: string]> = {
  ADD_TO_REMOVE: ['n-14=31', 'n-14-14=31-14', '-14'],
  CHECK_SIGN: ['-17n+4n=31', '13n=31', '13n'],
  COMBINE_LIKE_TERMS: ['17n+4n=31', '17n+4n-4=31-4', '17n + 4n'],
  DIVIDE_MULTIPLY_OPP_SIGNS: ['n=-34/17', 'n=2', '-34/17'],
  DIVIDE_NEGATIVE_BETTER: ['-17n=31', '-17n/17=31/17', '-17n'],
  DIVIDE_TO_ISOLATE: ['17n=31', '17n/17n=31/17n', 'Divide by 17'],
  DIVIDE_TO_SIMPLIFY: ['17n=31', '17n*17=31*17', '17n'],
  EXPRESSION_NOT_EQUIVALENT: ['n=34/17', 'n=5', '34/17'],
  FOCUS_ON_VARIABLE: ['17n=31', '17n/31=31/31', '31'],
  FORGOT_NEGATIVE: ['-17n+4-4=31', '17n=31', '17n'],
  FORGOT_VARIABLE: ['17n+4-4=31', '17=31', 'n went missing'],
  ISOLATE_HINT: ['17n=31', '17n-17=31-17', 'multiplied by 17'],
  MULTIPLY_TO_SIMPLIFY: ['n=17*4', 'n+3=17*4+3', '17 × 4'],
  REMOVE_VARIABLE_DENOMINATOR: ['17/n=31', '17/n*17=31*17', '17/n'],
  REVERSED_SIDES: ['n=17/34', 'n=2', '17/34'],
  SIMPLIFY_FRACTION: ['17n/17=31', '17n/17+3=31+3', '17n/17'],
  SIMPLIFY_LATER: ['17n+4n+3-3=31', '21n=31', '21n'],
  SUBTRACT_TO_REMOVE: ['n+14=31', 'n+14+14=31+14', '14'],
  WRONG_OPERATION: ['n=31-14', 'n=45', '31 + 14'],
};

test.each(ERROR_CLASSES)("finds %s, and uses the student's numbers", (name) => {
  const [before, after, quoted] = STEPS[name];
  const replay = replayStep({ before, after });
  expect(replay?.proposal).toBe(name);
  expect(classFinding(name, replay, 'observed').feedback).toContain(quoted);
  expect(classFinding(name, null, 'suggested').feedback).not.toMatch(/\d\d|undefined/);
});

test('text alone looks the same whatever the numbers, the letter or the order of the sides', () => {
  const input = (before: string, after: string) =>
    modelInput({ before, after }, { textOnly: true });
  expect(input('17n = 31', '17n / 31 = 31 / 31')).toBe('/ a [SEP] b x [SEP] a');
  expect(input('5=12k', '5/5=12k/5')).toBe('/ a [SEP] b x [SEP] a');
  // Only arithmetic tells these two apart, and text alone must have none.
  expect(input('n=34/17', 'n=2')).toBe(input('n=34/17', 'n=5'));
});

test('the model knows every word that the replay can give it', () => {
  const words = generateSteps(400, seededRandom(3)).flatMap((step) => modelInput(step).split(' '));
  expect(words.filter((word) => word !== '' && !VOCABULARY.includes(word))).toEqual([]);
});
