// Real students' wrong steps in linear equations, through the same check as their own working.
import type { CheckedLine } from '../domain/working';
import { InputError } from '../domain/input-error';
import type { LoggedStep } from '../domain/logged-step';
import { checkWorking } from '../explain/working';
import type { Failure } from './failure';

const SHIFTS = [2, 3, 7];

/** The share of wrong rewrites that a rule replays, beside that of arbitrary changes to them. */
export function measureWrongSteps(steps: LoggedStep[]) {
  const real = { incorrect: 0, replayed: 0 };
  const arbitrary = { incorrect: 0, replayed: 0 };
  const failures: Failure[] = [];

  // A move on both sides is legal, and is logged without the brackets that it needs.
  for (const { before, after } of steps.filter(({ action }) => !action?.endsWith('_SIDE'))) {
    const line = judged(before, after);
    if (line?.verdict !== 'incorrect') continue;
    real.incorrect += 1;
    if (isReplayed(line)) real.replayed += 1;
    else failures.push({ kind: 'unexplained', question: before, answer: after, detail: '' });

    for (const shifted of withNewSideShifted(before, after)) {
      const miss = judged(before, shifted);
      if (miss?.verdict !== 'incorrect') continue;
      arbitrary.incorrect += 1;
      arbitrary.replayed += Number(isReplayed(miss));
    }
  }
  return { real, arbitrary, failures };
}

/** The student's line again, with the first number of the side that they rewrote made larger. */
function withNewSideShifted(before: string, after: string): string[] {
  const [old, sides] = [before.split('='), after.split('=')];
  const place = sides.findIndex((side, index) => side !== old[index] && /\d/.test(side));
  if (place < 0) return [];
  return SHIFTS.map((shift) => {
    const side = sides[place]?.replace(/\d+/, (digits) => String(Number(digits) + shift));
    return sides.with(place, side ?? '').join('=');
  });
}

function judged(before: string, after: string): CheckedLine | undefined {
  try {
    return checkWorking({ lines: [before, after] }).steps[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function isReplayed({ findings }: CheckedLine): boolean {
  return findings.some(({ evidence }) => evidence === 'replayed');
}
