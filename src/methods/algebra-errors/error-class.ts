/**
 * The 19 classes of CogTutorBugs. Each has a word that stands for it in the model's input, where
 * the replay proposes it.
 */
export const CLASS_WORDS = {
  ADD_TO_REMOVE: 'raise',
  CHECK_SIGN: 'sign',
  COMBINE_LIKE_TERMS: 'collect',
  DIVIDE_MULTIPLY_OPP_SIGNS: 'opposite',
  DIVIDE_NEGATIVE_BETTER: 'better',
  DIVIDE_TO_ISOLATE: 'itself',
  DIVIDE_TO_SIMPLIFY: 'undo',
  EXPRESSION_NOT_EQUIVALENT: 'different',
  FOCUS_ON_VARIABLE: 'focus',
  FORGOT_NEGATIVE: 'forgot',
  FORGOT_VARIABLE: 'lost',
  ISOLATE_HINT: 'alone',
  MULTIPLY_TO_SIMPLIFY: 'work',
  REMOVE_VARIABLE_DENOMINATOR: 'below',
  REVERSED_SIDES: 'reverse',
  SIMPLIFY_FRACTION: 'cancel',
  SIMPLIFY_LATER: 'later',
  SUBTRACT_TO_REMOVE: 'lower',
  WRONG_OPERATION: 'wrong',
} as const;

export type ErrorClass = keyof typeof CLASS_WORDS;

export const ERROR_CLASSES = Object.keys(CLASS_WORDS) as ErrorClass[];

/** The classes of steps that are valid, but do not help. The rest are of incorrect steps. */
export const VALID_CLASSES: ReadonlySet<string> = new Set<ErrorClass>([
  'ADD_TO_REMOVE',
  'COMBINE_LIKE_TERMS',
  'DIVIDE_NEGATIVE_BETTER',
  'DIVIDE_TO_ISOLATE',
  'DIVIDE_TO_SIMPLIFY',
  'FOCUS_ON_VARIABLE',
  'ISOLATE_HINT',
  'MULTIPLY_TO_SIMPLIFY',
  'REMOVE_VARIABLE_DENOMINATOR',
  'SIMPLIFY_FRACTION',
  'SIMPLIFY_LATER',
  'SUBTRACT_TO_REMOVE',
]);

export function isErrorClass(name: string): name is ErrorClass {
  return Object.hasOwn(CLASS_WORDS, name);
}

/** The words whose test passed. */
export function factsAmong<Fact extends string>(tests: Record<Fact, boolean>): Fact[] {
  return (Object.keys(tests) as Fact[]).filter((fact) => tests[fact]);
}
