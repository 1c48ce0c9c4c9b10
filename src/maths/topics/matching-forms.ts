// "(x + 5)(x - 2) ≡ x^2 △ x ○: what replaces the circle?" and others that ask for part of a result.
import { fraction, operation, relation, simplest } from '../notation/build';
import { BOX, isExpr, type Expr } from '../notation/tree';
import { hasLetters, lettersIn, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { FRAC } from '../read/latex';
import { polynomialValue } from '../value/exact-value';
import { decimalIfExact } from '../value/quantity';
import { reduce } from '../work/reduce';
import { wholeLine } from '../work/work';
import { afterBracket, asQuadratic, completingTheSquare, inBracket } from './completing-the-square';
import { askedMark, coefficientOf, powerAtMark } from './marks';
import { exprOf, mathsIn, notUnderstood, only, pattern } from './phrases';
import { calculating, problem, type Topic } from './problem';

const ASKED_LETTER = /(?:value of|[Ff]ind|[Ww]ork out) ([A-Za-z])\W*$/;
const EQUATION =
  /(?:^|[\n?:]|[a-z]{3},? )\s*([^\n=?:]{2,80}?)\s*=\s*([^\n=?]{2,60}?)\s*(?=$|\n|What|Find|[.,] )/g;
const WRITE_AS_SQUARE = /complete the square|in the form\s*a?\(/i;
const ARROWS = pattern('pointing at (?:the )?@ in the first bracket and (?:the )?@ in the second');

export const MATCHING_FORMS: Topic = {
  mentions: /=|complete the square|in the form|pointing at/i,

  read({ text, picture, table }) {
    const [, first, second] = ARROWS.exec(picture) ?? [];
    if (first && /multiplies the 2 terms/i.test(text)) return productOfTerms(first, second);
    if (picture || table.length > 0) return null;

    const asked = askedMark(text) ?? ASKED_LETTER.exec(text)?.[1];
    if (!asked) return WRITE_AS_SQUARE.test(text) ? wholeSquare(text) : null;
    const [, left = '', form = ''] =
      [...text.matchAll(EQUATION)].find(([, , right]) => right?.includes(asked)) ?? [];
    const expr = exprOf(left) ?? only(mathsIn(left));
    if (!expr || !isExpr(expr) || left.includes(asked)) return null;
    const summary = `Find ${asked} when ${print(expr)} = ${form}`;
    return (
      inSquare(summary, expr, form, asked) ??
      inMixedNumber(expr, form, asked) ??
      inSurd(summary, expr, form, asked) ??
      inFactor(expr, form, asked) ??
      inPolynomial(summary, expr, form, asked)
    );
  },
};

function productOfTerms(first: string, second: string | undefined): Task | null {
  const [a, b] = [exprOf(first), exprOf(second)];
  return a && b && calculating(operation(a, '×', b));
}

function wholeSquare(text: string): Task | null {
  const lines = mathsIn(text.replace(/in the form[^]*?\^2\s*[-+]\s*[a-z]/i, ' '));
  const line = only(lines);
  const expr = line?.kind === 'relation' && line.sides[0]?.kind === 'letter' ? line.sides[1] : line;
  return expr && isExpr(expr) && !/value|turning/i.test(text) ? completingTheSquare(expr) : null;
}

function inSquare(summary: string, expr: Expr, form: string, mark: string): Task | null {
  const [, inside, after] =
    /^-?\d*\([a-z]([^()]+)\)\^2([★△○□])$/.exec(form.replace(/\s/g, '')) ?? [];
  const square = inside && asQuadratic(expr);
  if (!square || (inside !== mark && after !== mark)) return null;
  const part = inside === mark ? inBracket : afterBracket;
  return problem(summary, (work) => decimalIfExact(part(square, work)));
}

/** `2 1/3 + 3/4 = 3 ★/12` */
function inMixedNumber(expr: Expr, form: string, mark: string): Task | null {
  const spelt = form
    .replace(/\s/g, '')
    .replace(`${FRAC}{${mark}}{`, `+${mark}/{`)
    .replace(`${FRAC}${mark}{`, `+${mark}/{`)
    .replace(new RegExp(`^${mark}(?=\\d+/)`), `${mark}+`);
  const other =
    !hasLetters(expr) &&
    /^(?:\d+\+.\/\{\d+\}|.\+\d+\/\d+)$/.test(spelt) &&
    exprOf(spelt.replace(mark, BOX));
  return other
    ? {
        goal: {
          kind: 'solve',
          relation: relation(expr, '=', other),
          unknown: BOX,
          bindings: new Map(),
        },
      }
    : null;
}

/** `√75 = n√3` */
function inSurd(summary: string, expr: Expr, form: string, mark: string): Task | null {
  const surd = form.startsWith(mark) && exprOf(form.slice(1));
  if (!surd || surd.kind !== 'root' || hasLetters(expr) || hasLetters(surd)) return null;
  return problem(summary, (work) => {
    const count = polynomialValue(fraction(reduce(expr, work, wholeLine), surd));
    const { coefficient, surd: left } = only(count ?? []) ?? notUnderstood();
    return left === 1n ? simplest(coefficient) : notUnderstood();
  });
}

/** `6x + 9 = 3(□)` */
function inFactor(expr: Expr, form: string, mark: string): Task | null {
  const [, known] = new RegExp(`^(\\w+|\\([^()]+\\))\\s?\\(\\s?${mark}\\s?\\)$`).exec(form) ?? [];
  const factor = exprOf(known);
  return factor && hasLetters(expr)
    ? { ...calculating(fraction(expr, withoutBrackets(factor))), anyForm: true }
    : null;
}

function inPolynomial(summary: string, expr: Expr, form: string, mark: string): Task | null {
  const name = only([...lettersIn(expr)]);
  const hasOtherGaps = /[★△○□]|[A-Z]/.test(form) || lettersIn(exprOf(form) ?? expr).size > 2;
  const power =
    name && hasOtherGaps && !form.includes('(') && form.includes(name)
      ? powerAtMark(form, mark, name)
      : null;
  if (!name || power === null) return null;
  return problem(summary, (work) => coefficientOf(reduce(expr, work, wholeLine), name, power));
}
