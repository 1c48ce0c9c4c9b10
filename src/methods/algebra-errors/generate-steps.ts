import type { LabelledStep, LoggedStep } from '../../domain/logged-step';
import type { Random } from '../../domain/random';
import { replayStep } from './replay-step';

// Capitals stand for numbers. Each form is the side with the unknown.
const FORMS = `Ax -Ax -x x/A -x/A x/-A A/x -A/x x+B x-B B+x x+(-B) Ax+B Ax-B -Ax+B B-Ax -B+Ax
  Ax+(-B) -B+(-Ax) x/A+B x/A-B A(x+B) -A(x-B) (x+B)/A Ax+Bx Ax+B+x Ax+B-B Ax/A -Ax/-A x/A*A 1x`.split(
  /\s+/,
);

const ACTIONS = { '+': 'ADD_SIDE', '-': 'SUB_SIDE', '*': 'MUL_SIDE', '/': 'DIV_SIDE' } as const;

// A side, what it is wrongly turned into, and the tutor's action. A, B and C are as above, and
// S, D, P and Q are the sum, difference, product and quotient of A and B.
const REWRITES = `-Ax+B-B>Ax>ADD -Ax+B-B>-A>ADD Ax-B+B>A>ADD Ax+Bx+C-C>Sx>ADD -Ax+(-Bx)>Sx>ADD
  -A-B>D>ADD A-(-B)>D>ADD -A+B>-S>ADD -Ax/-A>-x>MUL Ax/A>-x>MUL -A/B>A/B>MUL A/-B>Q>MUL
  -A/-B>-Q>MUL A*-B>P>MUL A/B>B/A>MUL A/B>D>MUL Ax/A>1>MUL x/A>A>MUL -A/-B>-A/-B>MUL`.split(/\s+/);

// The same mistakes as a student types them, with both sides worked out in one line.
const TYPED = `x+B=A>x=S x-B=A>x=D x+B=-A>x=S Cx+B=A>Cx=S Cx-B=A>Cx=D Bx=A>x=P x/B=A>x=Q
  -Bx=A>x=Q Bx=-A>x=Q x/-B=A>x=P -Cx+B=A>Cx=D Cx+B=A>C=D`.split(/\s+/);

/** Wrong and unhelpful steps from made-up equations, labelled by our own rules. */
export function generateSteps(count: number, random: Random): LabelledStep[] {
  const makers = [moveOnBothSides, moveOnBothSides, moveOnBothSides, rewrittenSide, typedStep];
  const steps: LabelledStep[] = [];
  while (steps.length < count) {
    // Each kind is tried until it gives a step, since most random moves fit no class.
    const make = random.pick(makers);
    for (let replay, step; !replay?.isSure;) {
      step = make(random);
      replay = replayStep(step);
      if (replay?.isSure) steps.push({ ...step, label: replay.proposal });
    }
  }
  return steps;
}

function moveOnBothSides(random: Random): LoggedStep {
  const fill = numberFiller(random);
  const [main, other] = [random.pick(FORMS), random.pick(['C', '-C'])];
  const operator = random.pick(['+', '-', '*', '/'] as const);
  const inForm = (main.match(/[AB]/g) ?? ['1']).flatMap((name) => [name, `-${name}`]);
  const operand = random.pick([...inForm, ...inForm, other, ...(operator === '/' ? [main] : [])]);
  const sides = random.shuffle([main, other]);
  return {
    before: fill(sides.join('=')),
    after: fill(sides.map((side) => side + operator + operand).join('=')),
    action: ACTIONS[operator],
    input: fill(operand),
  };
}

function rewrittenSide(random: Random): LoggedStep {
  const fill = numberFiller(random);
  const [from = '', to = '', action] = random.pick(REWRITES).split('>');
  const other = random.pick(from.includes('x') ? ['C', '-C', 'C-B'] : ['x', 'Cx', 'Bx/B']);
  const isLeft = random.next() < 0.5;
  const line = (side: string) => fill(isLeft ? `${side}=${other}` : `${other}=${side}`);
  return { before: line(from), after: line(to), action: `COMBINE_${action}`, input: fill(to) };
}

function typedStep(random: Random): LoggedStep {
  const [before = '', after = ''] = numberFiller(random)(random.pick(TYPED)).split('>');
  return { before, after };
}

function numberFiller(random: Random): (form: string) => string {
  const [A = 2, B = 3, C = 4] = random.shuffle([2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 24]);
  const values = { A, B, C, S: A + B, D: A - B, P: A * B, Q: Number((A / B).toFixed(3)) };
  return (form) => form.replace(/[A-Z]/g, (name) => String(values[name as keyof typeof values]));
}
