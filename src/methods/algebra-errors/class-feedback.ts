import type { Finding } from '../../domain/finding';
import { opposite } from '../../maths/notation/build';
import { isExpr, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import { asTerm, termExpr } from '../../maths/value/written-term';
import { hasLikeTerms, isUnworkedFraction, isUnworkedProduct } from './both-sides';
import type { ErrorClass } from './error-class';
import type { StepReplay } from './replay-step';
import { changedPart, withOtherOperation } from './rewrite';
import { agree, asDivision, partsOf, signedTerms } from './sampling';

/** What each slot says when the step does not give it a value. */
const PLAIN = {
  from: 'the part that you changed',
  to: 'your result',
  otherWay: 'the opposite operation',
  letter: 'the unknown',
  term: 'the term with the unknown',
  coefficient: 'the number in front',
  constant: 'that term',
  bottom: 'the bottom of the fraction',
  operand: 'that number',
  like: 'this line',
  product: 'the multiplication',
  fraction: 'the fraction',
};

type Slots = typeof PLAIN;

const CLASSES: Record<ErrorClass, { belief: string; feedback(slots: Slots): string }> = {
  ADD_TO_REMOVE: {
    belief: 'A negative term is removed by subtracting again.',
    feedback: (it) =>
      `You now have ${it.constant} twice over. It is negative, so adding is what cancels it.`,
  },
  SUBTRACT_TO_REMOVE: {
    belief: 'A positive term is removed by adding it again.',
    feedback: (it) =>
      `You now have ${it.constant} twice over. It is being added, so subtracting is what cancels it.`,
  },
  CHECK_SIGN: {
    belief: 'The sign of a result needs no thought once its size is right.',
    feedback: (it) =>
      `The size is right, but ${it.from} and ${it.to} have opposite signs. Decide on the sign first, then the size.`,
  },
  COMBINE_LIKE_TERMS: {
    belief: 'Like terms can be left apart while solving.',
    feedback: (it) =>
      `There are like terms in ${it.like}. Put them together first, and the next move is easier to see.`,
  },
  DIVIDE_MULTIPLY_OPP_SIGNS: {
    belief: 'Multiplying or dividing can ignore the signs of the numbers.',
    feedback: (it) =>
      `Look at the signs in ${it.from}. Two that match give a positive, and two that differ give a negative, so ${it.to} has the wrong one.`,
  },
  DIVIDE_NEGATIVE_BETTER: {
    belief: 'The minus sign is not part of the number in front of the unknown.',
    feedback: (it) =>
      `Using ${it.operand} leaves a minus sign on ${it.letter}. The sign is part of ${it.term}, so undo it in the same move.`,
  },
  DIVIDE_TO_ISOLATE: {
    belief: 'The unknown is left alone by dividing by its whole term.',
    feedback: (it) =>
      `Dividing ${it.term} by itself gives 1, and ${it.letter} has gone from that side. Divide by ${it.coefficient} only.`,
  },
  DIVIDE_TO_SIMPLIFY: {
    belief: 'Multiplying or dividing is undone by doing it again.',
    feedback: (it) =>
      `In ${it.term}, you used ${it.operand} in the same way a second time. Dividing undoes multiplying, and multiplying undoes dividing.`,
  },
  EXPRESSION_NOT_EQUIVALENT: {
    belief: 'A fraction or product can be rewritten without keeping its value.',
    feedback: (it) =>
      `Simplifying must keep the value, but ${it.from} and ${it.to} are not equal. Try it again in smaller steps.`,
  },
  FOCUS_ON_VARIABLE: {
    belief: 'The next move comes from the side without the unknown.',
    feedback: (it) =>
      `Using ${it.operand} does not help to get ${it.letter} alone. Look at what is being done to ${it.letter}, and undo that.`,
  },
  FORGOT_NEGATIVE: {
    belief: 'A minus sign can be left behind when terms are tidied.',
    feedback: (it) =>
      `A minus sign went missing between ${it.from} and ${it.to}. A sign belongs to the term after it, and travels with it.`,
  },
  FORGOT_VARIABLE: {
    belief: 'A term can be copied without its letter.',
    feedback: (it) =>
      `On the way from ${it.from} to ${it.to}, ${it.letter} went missing. Nothing cancelled it, so it has to stay.`,
  },
  ISOLATE_HINT: {
    belief: 'The number in front of the unknown is removed by adding or subtracting.',
    feedback: (it) =>
      `In ${it.term}, ${it.letter} is multiplied by ${it.coefficient}. Adding or subtracting cannot undo that, but dividing can.`,
  },
  MULTIPLY_TO_SIMPLIFY: {
    belief: 'A multiplication can be left waiting while solving.',
    feedback: (it) =>
      `Work out ${it.product} before you make another move. There may be less left to do than it seems.`,
  },
  REMOVE_VARIABLE_DENOMINATOR: {
    belief: 'A fraction is cleared by multiplying by its top.',
    feedback: (it) =>
      `Multiplying by ${it.operand} leaves ${it.term} as a fraction. Multiply both sides by ${it.bottom} to clear it.`,
  },
  REVERSED_SIDES: {
    belief: 'The numbers in a subtraction or a division can be taken in either order.',
    feedback: (it) =>
      `You need ${it.from}, and ${it.to} comes from turning the numbers or their signs round. Order matters when you subtract or divide.`,
  },
  SIMPLIFY_FRACTION: {
    belief: 'A fraction can be left as it stands.',
    feedback: (it) =>
      `You can make ${it.fraction} simpler. Cancel what the top and bottom share, and keep any minus sign in front.`,
  },
  SIMPLIFY_LATER: {
    belief: 'Several things have to be tidied in one step.',
    feedback: (it) =>
      `A lot happens between ${it.from} and ${it.to}. Finish one move on a line, and tidy up on the next, so that each can be checked.`,
  },
  WRONG_OPERATION: {
    belief: 'An operation can stand in for its opposite.',
    feedback: (it) =>
      `Look at the operation in ${it.from}, because ${it.to} is what you get from ${it.otherWay}.`,
  },
};

/** The class as a finding, with the student's own numbers in its feedback where they are known. */
export function classFinding(
  name: ErrorClass,
  replay: StepReplay | null,
  evidence: Finding['evidence'],
  mayQuote: (maths: string) => boolean = () => true,
): Finding {
  const found = Object.entries((replay && unlessStuck(() => slotsOf(replay))) ?? {});
  const filled = found.flatMap(([slot, part]) =>
    part && mayQuote(print(part)) ? [[slot, print(part)]] : [],
  );
  const { belief, feedback } = CLASSES[name];
  return {
    id: name,
    belief,
    evidence,
    steps: [],
    feedback: feedback({ ...PLAIN, ...Object.fromEntries(filled) }),
  };
}

function slotsOf({ change }: StepReplay): Partial<Record<keyof Slots, Line | null>> {
  const rewrite = 'operand' in change ? null : changedPart(change);
  const sides = 'operand' in change ? [change.main, change.other] : [change.from];
  const [main] = sides as [Expr];
  const parts = sides.flatMap(partsOf).filter(isExpr);
  const term = signedTerms(main).find(hasLetters);
  const [name] = lettersIn(main);
  const otherWay = rewrite && withOtherOperation(rewrite.from);
  const operand = 'operand' in change ? change.operand : null;
  const isOperand = (it: Expr) =>
    operand && [it, opposite(it)].some((size) => agree(size, operand));
  return {
    ...rewrite,
    otherWay: otherWay && agree(otherWay, rewrite.to, 0.01) ? otherWay : null,
    letter: name ? { kind: 'letter', name } : null,
    term,
    coefficient: term && coefficientIn(term),
    constant: sides.filter(isSum).flatMap(signedTerms).find(isOperand),
    bottom: term && asDivision(term)?.bottom,
    operand,
    like: parts.find(hasLikeTerms),
    product: parts.find(isUnworkedProduct),
    fraction: parts.find(isUnworkedFraction),
  };
}

/** The coefficient of `2.5x` or `x/4`, in the student's own notation. */
function coefficientIn(term: Expr): Expr | null {
  const written = asTerm(term);
  return written && termExpr({ ...written, powers: {} });
}
