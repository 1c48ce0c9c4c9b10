import { withValues } from '../../maths/moves/algebra';
import { operation, relation } from '../../maths/notation/build';
import type { Expr, Line } from '../../maths/notation/tree';
import { isUnknown, lettersIn, mapExprs } from '../../maths/notation/walk';
import { unlessStuck } from '../../maths/unworkable';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { twoSides } from '../solve/two-sides';
import { explainIncorrect, type Fault } from './explain-step';
import { bestAccount, valuesIn } from './mark-term';

const MOST_SOURCES = 6;

/** Something that the student may have been writing down, and the line that it comes from. */
interface Source {
  line: Line;
  from: Line;
  message?: string;
}

/**
 * For an equation that is at odds with several others: finds the one that it is nearest to, as it
 * stands, with another put into it, or with another added or taken away.
 */
export function explainMisfit(line: Line, facts: Line[], noted: SideMove | null) {
  const letters = lettersIn(line);
  const recent = facts.slice(0, MOST_SOURCES);
  const related = recent.find((fact) => [...lettersIn(fact)].some((name) => letters.has(name)));
  const accounts = [
    ...asTheyStand(recent, line),
    ...substituted(recent),
    ...combined(recent),
  ].flatMap((source) => {
    const account = unlessStuck(() =>
      bestAccount(source.line, line, source.message ? null : noted),
    );
    return account ? [{ ...source, ...account }] : [];
  });
  const [best] = accounts.sort((a, b) => a.cost - b.cost);

  const explain = (): Fault => {
    if (best && !best.message) {
      const fault = explainIncorrect(best.from, line, noted);
      return best.from === facts[0]
        ? fault
        : { ...fault, message: fault.message.replace('the line before', 'the earlier equation') };
    }
    const message = best?.message ?? 'This does not fit with the equations above.';
    const culprits = best?.terms.length ? best.terms : valuesIn(line);
    return { verdict: 'incorrect', message, findings: [], culprits };
  };
  return { from: best?.from ?? related ?? (facts[0] as Line), explain };
}

function asTheyStand(facts: Line[], line: Line): Source[] {
  const key = (it: Line) => [...lettersIn(it)].sort().join();
  return facts.filter((fact) => key(fact) === key(line)).map((from) => ({ line: from, from }));
}

function substituted(facts: Line[]): Source[] {
  const message = 'This is not what you get by putting one of the lines above into another.';
  const subjects = facts.flatMap((fact): [string, Expr][] => {
    const sides = twoSides(fact);
    return sides && isUnknown(sides.left) ? [[sides.left.name, sides.right]] : [];
  });
  const numbers = subjects.filter(([, value]) => lettersIn(value).size === 0).toReversed();
  const choices = [new Map(numbers), ...subjects.map((subject) => new Map([subject]))];
  return facts.flatMap((from) => {
    const useful = choices.filter((values) => {
      return lettersIn(from).size > 1 && [...lettersIn(from)].some((name) => values.has(name));
    });
    return useful.map((values) => {
      return { from, message, line: mapExprs(from, (side) => withValues(side, values)) };
    });
  });
}

function combined(facts: Line[]): Source[] {
  const message = 'This is not what you get by adding or subtracting the equations above.';
  const systems = facts.filter((fact) => lettersIn(fact).size > 1);
  return systems.flatMap((from) =>
    systems.flatMap((other) => {
      const [a, b] = [twoSides(from), twoSides(other)];
      if (from === other || !a || !b) return [];
      return (['+', '-'] as const).map((sign) => {
        const line = relation(
          operation(a.left, sign, b.left),
          '=',
          operation(a.right, sign, b.right),
        );
        return { from, message, line };
      });
    }),
  );
}
