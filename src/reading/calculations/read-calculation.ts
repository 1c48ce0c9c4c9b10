import { BOX, type Line } from '../../maths/notation/tree';
import { readPlain, type Read } from '../../maths/read/read-maths';
import type { ReadingContext } from '../../maths/read/reading-context';
import { takeUnits, type Unit } from '../../maths/read/units';
import type { BareGoal, BareTask } from '../../maths/task/goal';
import { asQuantity } from '../../maths/value/quantity';
import { PLAIN_WORDS, wordSet } from '../plain-words';
import { segment } from '../segments';
import { NO_METHOD } from '../settle';
import { chooseGoal } from './choose-goal';
import { takeInstructions, type Instructions } from './instructions';
import { withWordsAsSymbols } from './worded-maths';

const MAX_READINGS = 8;
// A picture, a table or someone's claim.
const NEVER_BARE = /!\[|\\begin\{tabular|\bsays\b/;
// Each word of these is harmless alone, but together they ask for something else.
const ASKS_FOR_MORE =
  /\b(?:what|how) (?:do|would|should|could|can|will) (?:you|we) do\b|\bsum of the (?!fractions)|\bthe change\b/i;
/** Words that may stand around bare maths, beyond those that are plain everywhere. */
export const INSTRUCTION_WORDS = wordSet(
  `all answers become belongs box brackets bracket calculation change completely complete convert
   data decimal decimals digits each equal equals equation express expressed expression fill form
   formula fraction fractions fully get give gives giving go goes gap improper inequality leave
   leaving list make makes means missing mixed off one percentage possible quadratic linear replace
   replaces result rewrite round rounded rounding set star statement sum triangle circle square true
   turn way working worth writing equivalent solution`,
);
const ASKS_FOR_RESULT = new RegExp(`\\s*=\\s*(?:${BOX}\\s*(%?))?$`);

const NOT_UNDERSTOOD: Read<BareTask> = { kind: 'unreadable', reason: NO_METHOD };

/**
 * Reads a question that is just maths and an instruction. It uses every number and sign or gives up,
 * so only the words are left to account for.
 */
export function readCalculation(
  plain: string,
  known: ReadingContext,
  lenience?: 'skip unknown words',
): Read<BareTask> {
  if (NEVER_BARE.test(plain)) return NOT_UNDERSTOOD;
  const { text: unitless, units } = takeUnits(plain, (name) => isAlgebra(name, plain));
  const { text, found } = takeInstructions(withWordsAsSymbols(unitless));
  const { words, runs } = segment(text);
  if (found.conflict || units.length > 1 || runs.length === 0) return NOT_UNDERSTOOD;
  const isAccountedFor =
    words.every((word) => PLAIN_WORDS.has(word) || INSTRUCTION_WORDS.has(word)) &&
    !ASKS_FOR_MORE.test(plain);
  if (!isAccountedFor && !lenience) return NOT_UNDERSTOOD;
  if (words.includes('which') && !found.simplest && found.verbs.size === 0) found.anyForm = true;

  let combinations: Line[][] = [[]];
  for (const run of runs) {
    const result = readPlain(withoutPrompt(run, found), contextFor(run, found, known));
    if (result.kind === 'unreadable') return result;
    combinations = extended(combinations, result.readings);
  }

  // Money divided by money is a plain number.
  const unit = /[÷/]\s?[£$€]/.test(plain) ? undefined : units[0];
  const tasks: BareTask[] = [];
  for (const lines of combinations) {
    const goal = chooseGoal(lines, found);
    if (goal && asksSomething(goal, found, words)) tasks.push(taskFor(goal, found, unit));
  }
  return tasks.length > 0 ? { kind: 'read', readings: tasks as [BareTask] } : NOT_UNDERSTOOD;
}

/** Each way of reading the maths so far, with each reading of the next piece after it. */
function extended(combinations: Line[][], readings: Line[]): Line[][] {
  const longer: Line[][] = [];
  for (const lines of combinations) for (const line of readings) longer.push([...lines, line]);
  return longer.slice(0, MAX_READINGS);
}

/** In a question, `5m` is algebra. `5 cm` is a length, unless c or m also stands alone. */
function isAlgebra(name: string, question: string): boolean {
  if (name.length === 1) return !(name === 'p' && question.includes('£'));
  return new RegExp(`(?<![a-z])[${name}](?![a-z])`).test(question);
}

/** `3 + 4 =` and `3 + 4 = □` both just ask for the result. */
function withoutPrompt(run: string, found: Instructions): string {
  const prompt = ASKS_FOR_RESULT.exec(run);
  if (!prompt) return run;
  if (prompt[1]) Object.assign(found, { notation: 'percentage', percentSignGiven: true });
  return run.slice(0, prompt.index);
}

function contextFor(run: string, found: Instructions, known: ReadingContext): ReadingContext {
  // In "1,5; 2,5" and "1,5, 2,5" the separators are the marks with a space after them.
  const isTightList = found.statistic !== undefined && !/;|,\s/.test(run);
  return {
    decimal: known.decimal,
    groupsThousands: known.groupsThousands,
    colonDivides: !found.verbs.has('ratio') && !(found.simplest && !/[-+×÷]/.test(run)),
    commasSeparate: isTightList ? 'always' : undefined,
  };
}

/** A lone number or `x = 3` is not a question until something is asked of it. */
function asksSomething(goal: BareGoal, found: Instructions, words: string[]): boolean {
  if (words.some((word) => word.startsWith('round')) && !found.accuracy) return false;
  // With no box in the maths, "the square" is a shape, or an instruction that was not understood.
  const namesShape = words.some((word) => /^(?:square|circle|triangle|star)$/.test(word));
  if (namesShape && goal.kind !== 'solve') return false;

  if (goal.kind === 'solve') {
    const [left, right] = goal.relation.sides;
    const isSolved = left?.kind === 'letter' && right !== undefined && asQuantity(right) !== null;
    // "Which of these…" about an equation is more often about a step than about its solution.
    return found.verbs.has('solve') || (!isSolved && !found.anyForm);
  }
  if (goal.kind !== 'calculate' || found.simplest || found.notation || found.accuracy) return true;
  const form = asQuantity(goal.expr)?.form;
  if (form === undefined) return goal.expr.kind !== 'letter' || goal.bindings.size > 0;
  return form === 'fraction';
}

function taskFor(goal: BareGoal, found: Instructions, unit: Unit | undefined): BareTask {
  const { simplest, notation, accuracy, anyForm, percentSignGiven } = found;
  return { goal, simplest, notation, accuracy, anyForm, percentSignGiven, unit };
}
