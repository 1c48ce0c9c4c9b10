import type { Finding } from '../../domain/finding';
import type { LoggedStep } from '../../domain/logged-step';
import { isExpr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { classFinding } from '../../methods/algebra-errors/class-feedback';
import { VALID_CLASSES, type ErrorClass } from '../../methods/algebra-errors/error-class';
import { isBorneOut, replayStep, type StepReplay } from '../../methods/algebra-errors/replay-step';
import { asDivision } from '../../methods/algebra-errors/sampling';

/** The class that our rules give a bad step, where it tells the student something. */
export function classFindings(before: Line, after: Line, isValid: boolean): Finding[] {
  if (before.kind === 'list' || after.kind === 'list') return [];
  const step = { before: print(before), after: print(after) };
  const replay = replayStep(step);
  if (!replay || VALID_CLASSES.has(replay.proposal) !== isValid) return [];
  const { proposal, change } = replay;
  // That two things are not equal is no news, and is the rules' last resort.
  const isTelling = isValid
    ? 'operand' in change
    : proposal !== 'EXPRESSION_NOT_EQUIVALENT' && isBorneOut(proposal, replay);
  if (!isTelling || isFarFetched(replay, step)) return [];
  return [classFinding(proposal, replay, 'observed', (maths) => isWrittenIn(step, maths))];
}

/** A class that the classifier chose. Its feedback quotes only what the student wrote. */
export function suggestedFinding(name: ErrorClass, step: LoggedStep): Finding {
  return classFinding(name, replayStep(step), 'suggested', (maths) => isWrittenIn(step, maths));
}

function isWrittenIn({ before, after }: LoggedStep, maths: string): boolean {
  const bare = (text: string) => text.replace(/\s/g, '');
  return [before, after].some((line) => bare(line).includes(bare(maths)));
}

/** Some division turns any side into any other, but nobody divides by `(7 - 2x)/(2x)`. */
function isFarFetched({ change }: StepReplay, step: LoggedStep): boolean {
  if ('operand' in change) return false;
  return contains(change.from, (part) => {
    const division = isExpr(part) ? asDivision(part) : null;
    return !!division && hasLetters(division.bottom) && !isWrittenIn(step, print(part));
  });
}
