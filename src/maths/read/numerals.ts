import { MAX_DIGITS, tooManyDigits } from '../limits';
import type { Numeral } from '../notation/tree';
import { decimalValue, recurringValue } from '../number/decimal';
import type { Choices } from './choices';
import { Unreadable, type ReadingContext } from './reading-context';

const COMMA_GROUPS = /^[1-9]\d{0,2}(?:(?:,\d\d)*|(?:,\d{3})*),\d{3}(?:\.\d+)?$/;
const POINT_GROUPS = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;

/** Reads a run of digits, points and commas. It is several numbers when commas part a list. */
export function readNumerals(run: string, context: ReadingContext, choices: Choices): Numeral[] {
  const goesOn = run.endsWith('…');
  const texts = withPoints(goesOn ? run.slice(0, -1) : run, context, choices);
  return texts.map((text, index) => numeral(text, goesOn && index === texts.length - 1));
}

/** Each number in the run, with a decimal point and no grouping. */
function withPoints(run: string, context: ReadingContext, choices: Choices): string[] {
  const marks = run.replace(/\d/g, '');
  if (marks === '') return [run];
  if (marks.includes(',') && commasSeparate(marks, context, choices)) return run.split(',');

  if (POINT_GROUPS.test(run) && (marks.length > 1 || context.decimal === 'comma')) {
    return [run.replaceAll('.', '').replace(',', '.')];
  }
  if (COMMA_GROUPS.test(run) && (marks.length > 1 || commaGroups(context, choices))) {
    return [run.replaceAll(',', '')];
  }
  if (marks === ',' && context.decimal !== 'point') return [run.replace(',', '.')];
  return run.split(',');
}

function commasSeparate(marks: string, context: ReadingContext, choices: Choices): boolean {
  if (context.commasSeparate === 'always') return true;
  const open = context.commasSeparate === 'maybe' && marks === ',' && !context.decimal;
  return open && choices.takesOther('comma-between-answers');
}

function commaGroups(context: ReadingContext, choices: Choices): boolean {
  if (context.decimal) return context.decimal === 'point';
  return context.groupsThousands === true || !choices.takesOther('comma-before-three-digits');
}

function numeral(written: string, goesOn: boolean): Numeral {
  if (written.indexOf('.') !== written.lastIndexOf('.')) {
    throw new Unreadable(`${written} has more than one decimal point.`);
  }
  if (written.replace('.', '').length > MAX_DIGITS) throw tooManyDigits();

  const text = written.startsWith('.') ? `0${written}` : written;
  if (!goesOn) return { kind: 'number', value: decimalValue(text), text };
  if (!text.includes('.')) throw new Unreadable('It trails off, so it looks unfinished.');
  return { kind: 'number', value: recurringValue(text), text: `${text}…` };
}
