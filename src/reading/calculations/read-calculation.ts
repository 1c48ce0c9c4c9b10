import { BOX, type Line } from '../../maths/notation/tree';
import { readPlain, type Read } from '../../maths/read/read-maths';
import type { ReadingContext } from '../../maths/read/reading-context';
import { takeUnits, type Unit } from '../../maths/read/units';
import type { BareGoal, BareTask } from '../../maths/task/goal';
import { NO_METHOD } from '../settle';
import { inPlaces } from './accuracy';
import { chooseGoal } from './choose-goal';
import { fitted } from './fit-to-maths';
import { readInstructions, type Instructions } from './read-instructions';

const MAX_READINGS = 8;
// A picture, a table, someone's claim or a function's definition.
const NEVER_BARE = /!\[|\\begin\{tabular|\bsays\b|\b[fgh]\s?\([a-z]\)\s?=/;
// `(3,6)(8,0)` is two points, and `a1` is a name.
const NOT_A_CALCULATION = /^(?:(?:\(-?\d+,-?\d+\)\s*){2}|[a-z]\d+)$/i;
const ANGLE = /(?:sin|cos|tan)\s{0,2}[({]?\s?[\d.]{1,12}\s?°/i;
/** Money divided by money is a plain number, and a length times a length is no length. */
const LOSES_UNIT = /[÷/]\s?[£$€]|\d ?[a-z]+ ?[×÷/] ?[\d.]+ ?[a-z]/;
const IN_STANDARD_FORM = /^[1-9](?:\.\d+)?\s*×\s*\{?10\}?\^[-({\s]*\d+[\s)}]*$/;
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
  if (known.decimal !== 'comma' && NOT_A_CALCULATION.test(plain)) return NOT_UNDERSTOOD;
  const { text: unitless, units } = takeUnitsButAngles(inPlaces(plain, plain));
  const { found, runs: written } = readInstructions(unitless);
  if (found.hasUnknownWord && !lenience) return NOT_UNDERSTOOD;
  if (found.conflict || units.length > 1 || written.length === 0) return NOT_UNDERSTOOD;
  const runs = withoutRepeats(written, found);
  settleMeanings(found, runs);

  let combinations: Line[][] = [[]];
  for (const run of runs) {
    const result = readPlain(withoutPrompt(run, found), contextFor(run, found, known));
    if (result.kind === 'unreadable') return result;
    combinations = extended(combinations, result.readings);
  }

  const unit = units[0] && !LOSES_UNIT.test(plain) ? units[0] : undefined;
  const tasks: BareTask[] = [];
  for (const lines of combinations) {
    const goal = chooseGoal(lines, found);
    const task = goal && fitted(taskFor(goal, found, unit), found);
    if (task) tasks.push(withOrderOfWords(task, plain));
  }
  return tasks.length > 0 ? { kind: 'read', readings: tasks as [BareTask] } : NOT_UNDERSTOOD;
}

/** "Subtract 3 from 8" names its numbers in the other order, which can mislead as a story does. */
function withOrderOfWords(task: BareTask, plain: string): BareTask {
  const isTurned = task.goal.kind === 'calculate' && /\d (?:(?:away )?from|less than) /.test(plain);
  return isTurned ? { ...task, story: { spare: [], keywords: [] } } : task;
}

/** The degree sign of `sin 30°` belongs to the angle, and is not the answer's unit. */
function takeUnitsButAngles(plain: string): { text: string; units: Unit[] } {
  const hasAngle = plain.includes('°') && ANGLE.test(plain);
  return hasAngle ? { text: plain, units: [] } : takeUnits(plain, (name) => isAlgebra(name, plain));
}

/** A heading and the line below it may both give the maths. */
function withoutRepeats(runs: string[], found: Instructions): string[] {
  const hasVerb = found.verbs.size > 0 || found.simplest;
  if (runs.length < 2 || found.statistic || !hasVerb) return runs;
  return runs.filter((run, at) => !/[a-z+]/i.test(run) || runs.indexOf(run) === at);
}

/** Settles the words whose meaning depends on the rest of the question. */
function settleMeanings(found: Instructions, runs: string[]): void {
  const { verbs, cues } = found;
  if (found.operation === 'divide' && verbs.has('ratio')) verbs.add('share');
  if (cues.has('reduce') && runs.length > 1) verbs.add('decrease');
  else if (cues.has('reduce')) found.simplest = true;
  if (cues.has('which') && !found.simplest && verbs.size === 0) found.anyForm = true;
  // In America, standard form is the ordinary way of writing a number.
  if (found.notation === 'standard' && IN_STANDARD_FORM.test(runs.join()))
    found.notation = 'decimal';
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
  // Nobody rounds 103.978 to the nearest hundred.
  const roundsToHundreds =
    found.accuracy?.kind === 'nearest' && found.accuracy.unit.wholePart > 10n;
  return {
    decimal: known.decimal,
    groupsThousands: known.groupsThousands || roundsToHundreds,
    colonDivides: !found.verbs.has('ratio') && !(found.simplest && !/[-+×÷]/.test(run)),
    commasSeparate: isTightList ? 'always' : undefined,
  };
}

function taskFor(goal: BareGoal, found: Instructions, unit: Unit | undefined): BareTask {
  const { simplest, notation, accuracy, anyForm, percentSignGiven } = found;
  return { goal, simplest, notation, accuracy, anyForm, percentSignGiven, unit };
}
