import type { LoggedStep } from '../../domain/logged-step';

/** A step cut at its equals signs, with the side that matters most first. Nothing is parsed. */
export interface StepText {
  main: { before: string; after: string };
  other: { before: string; after: string };
  /** What was written at the end of both sides, as a tutor logs a move: `*-2`. */
  appended?: string;
}

const RELATION = /[<>]=?|[=≤≥]/;

export function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/[×·]/g, '*')
    .replaceAll('÷', '/')
    .replace(/\s*([^\w\s])\s*/g, '$1')
    .trim();
}

export function splitStep(step: LoggedStep): StepText {
  const [before, after] = [sidesOf(step.before), sidesOf(step.after)];
  const left = { before: before[0], after: after[0] };
  const right = { before: before[1], after: after[1] };

  const ending = left.after.slice(left.before.length);
  const isAppended = [left, right].every((side) => side.after === side.before + ending);
  const appended = isAppended && /^[-+*/]./.test(ending) ? ending : undefined;

  const changed = [left, right].filter((side) => side.before !== side.after);
  const typed = changed.length === 0 && step.input ? tidy(step.input) : undefined;
  let isRightFirst = !/[a-z]/.test(left.before) && /[a-z]/.test(right.before);
  if (changed.length === 1) isRightFirst = changed[0] === right;
  if (changed.length === 0) isRightFirst = !left.before.includes(typed ?? '/');
  if (right.before === '') isRightFirst = false;
  return isRightFirst
    ? { main: right, other: left, appended }
    : { main: left, other: right, appended };
}

function sidesOf(line: string): [string, string] {
  const [left = '', ...rest] = tidy(line).replace(/^=/, '').split(RELATION);
  return [left, rest.join('=')];
}
