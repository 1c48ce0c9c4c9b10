// "(x + 5)(x - 2) ≡ x^2 △ x ○: what replaces the circle?" and others that ask for part of a result.
import { only } from '../../domain/only';
import { asQuadratic } from '../../maths/moves/completing-the-square';
import { fraction, relation } from '../../maths/notation/build';
import { BOX, isExpr, type Expr } from '../../maths/notation/tree';
import { hasLetters, lettersIn, withoutBrackets } from '../../maths/notation/walk';
import { FRAC } from '../../maths/read/latex';
import { exprOf } from '../../maths/read/pattern';
import { calculating, solving } from '../../maths/task/goal';
import { problem, type Task } from '../../maths/task/task';
import { asTerm } from '../../maths/value/written-term';
import { mathsIn } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { askedMark, MARK_WORDS, powerAtMark } from './marks';

const ASKED_LETTER = /(?:value of|[Ff]ind|[Ww]ork out) ([A-Za-z])\W*$/;
const EQUATION =
  /(?:^|[\n?:]|[a-z]{3},? )\s*([^\n=?:]{2,80}?)\s*=\s*([^\n=?]{2,60}?)\s*(?=$|\n|What|Find|[.,] )/g;
const WRITE_AS_SQUARE = /complete the (?:following )?square|in the form\s*a?\(|vertex form/i;
const AS_BINOMIAL = /perfect[- ]square trinomial[^]*(?:binomial squared?|square of a binomial)/i;
const COEFFICIENT = /\b(?:what is|find|identify|state|write down) the coefficient of\b/i;
const SQUARE_FORM = /in the form[^]*?\^2\s*[-+]\s*[a-z]/i;

export const MATCHING_FORMS: Topic = {
  mentions: /=|complete the|in the form|vertex form|coefficient/i,
  knows: vocabulary('form express expression'),

  read({ text }) {
    if (COEFFICIENT.test(text)) return coefficientAsked(text);
    const asked = askedMark(text) ?? ASKED_LETTER.exec(text)?.[1];
    if (!asked) return WRITE_AS_SQUARE.test(text) ? wholeSquare(text) : null;
    const [, left = '', form = ''] =
      [...text.matchAll(EQUATION)].find(([, , right]) => right?.includes(asked)) ?? [];
    const expr = exprOf(left) ?? only(mathsIn(left));
    if (!expr || !isExpr(expr) || left.includes(asked)) return null;
    const task =
      inSquare(expr, form, asked) ??
      inMixedNumber(expr, form, asked) ??
      inSurd(expr, form, asked) ??
      inFactor(expr, form, asked) ??
      inPolynomial(expr, form, asked);
    const knows = `${MARK_WORDS} expand simplify fully factorise complete bracket`;
    return (
      task && {
        task,
        used: [expr, form, /\b2 brackets|multiply out|left inside/.exec(text)?.[0]],
        knows,
      }
    );
  },
};

function wholeSquare(text: string): Proposal | null {
  const [form = ''] = SQUARE_FORM.exec(text) ?? [];
  const line = only(mathsIn(text.replace(form, ' ')));
  const expr = line?.kind === 'relation' && line.sides[0]?.kind === 'letter' ? line.sides[1] : line;
  const square = expr && isExpr(expr) && asQuadratic(expr);
  if (!square || square.b.isZero) return null;
  if (!AS_BINOMIAL.test(text)) {
    const used = [line, form, 'complete completing square', /vertex form/i.exec(text)?.[0]];
    return { task: problem('complete-square', { expr }), used, knows: 'rewrite' };
  }
  return {
    task: problem('complete-square', { expr, part: 'square' }),
    used: [line, AS_BINOMIAL.exec(text)?.[0]],
    knows: 'first complete square make create',
  };
}

/** "The coefficient of x in 3x^2 - 5x", or of a term on its own. */
function coefficientAsked(text: string): Proposal | null {
  const lines = mathsIn(text);
  const [first, expr = first, third] = lines;
  const term = first && isExpr(first) && asTerm(first);
  const [name, power] = (term && only(Object.entries(term.powers))) || [];
  if (!term || !name || !power || power < 0 || !expr || !isExpr(expr) || third) return null;
  if (expr !== first && !term.coefficient.is(1n)) return null;
  return {
    task: problem('coefficient', { expr, letter: name, power }),
    used: [COEFFICIENT.exec(text)?.[0], ...lines],
    knows: expr === first ? 'each term' : 'expansion',
  };
}

function inSquare(expr: Expr, form: string, mark: string): Task | null {
  const [, inside, after] =
    /^-?\d*\([a-z]([^()]+)\)\^2([★△○□])$/.exec(form.replace(/\s/g, '')) ?? [];
  if (!inside || !asQuadratic(expr) || (inside !== mark && after !== mark)) return null;
  return problem('complete-square', { expr, part: inside === mark ? 'inside' : 'after' });
}

/** `2 1/3 + 3/4 = 3 ★/12` */
function inMixedNumber(expr: Expr, form: string, mark: string): Task | null {
  const spelt = form
    .replace(/\s/g, '')
    .replace(`${FRAC}{${mark}}{`, `+${mark}/{`)
    .replace(`${FRAC}${mark}{`, `+${mark}/{`)
    .replace(new RegExp(`^${mark}(?=\\d+/)`), `${mark}+`);
  const isMixed = !hasLetters(expr) && /^(?:\d+\+.\/\{\d+\}|.\+\d+\/\d+)$/.test(spelt);
  const other = isMixed && exprOf(spelt.replace(mark, BOX));
  return other ? solving(relation(expr, '=', other), BOX) : null;
}

/** `√75 = n√3` */
function inSurd(expr: Expr, form: string, mark: string): Task | null {
  const surd = form.startsWith(mark) && exprOf(form.slice(1));
  if (!surd || surd.kind !== 'root' || hasLetters(expr) || hasLetters(surd)) return null;
  return problem('count-surds', { expr, surd });
}

/** `6x + 9 = 3(□)` */
function inFactor(expr: Expr, form: string, mark: string): Task | null {
  const [, known] = new RegExp(`^(\\w+|\\([^()]+\\))\\s?\\(\\s?${mark}\\s?\\)$`).exec(form) ?? [];
  const factor = exprOf(known);
  return factor && hasLetters(expr)
    ? { ...calculating(fraction(expr, withoutBrackets(factor))), anyForm: true }
    : null;
}

function inPolynomial(expr: Expr, form: string, mark: string): Task | null {
  const name = only([...lettersIn(expr)]);
  const hasOtherGaps = /[★△○□]|[A-Z]/.test(form) || lettersIn(exprOf(form) ?? expr).size > 2;
  if (!name || !hasOtherGaps || form.includes('(') || !form.includes(name)) return null;
  const power = powerAtMark(form, mark, name);
  return power === null ? null : problem('coefficient', { expr, letter: name, power });
}
