import { agree } from '../compare/mark';
import { meaningOf, type Bound, type Meaning } from '../compare/meaning';
import { sameValue } from '../compare/same-value';
import { letter, relation } from '../notation/build';
import { isExpr, type Expr, type Relation } from '../notation/tree';
import { contains, lettersIn } from '../notation/walk';
import type { Bindings, Task } from '../question/task';
import { exactValue } from '../value/exact-value';
import { solve } from '../work/solve';
import { wholeLine, Work } from '../work/work';
import { workOut } from '../work/work-out';
import type { Claim, ClaimReader } from './claims';
import { describedMachine } from './function-machines';
import { signHolds } from './number-claims';
import { readActions, runMachine, undoMachine, type Machine } from './operations';
import { orderOf, sizeOfNumber, type Order } from './ordering';
import { exprOf, lineOf, mathsIn, notUnderstood, numberOf, only, pattern } from './phrases';
import { resultOf } from './problem';
import { rootsOf } from './quadratic-graphs';
import { asMachine, subjectAsked } from './rearranging';
import { isSequenceOfKind, takeList, type SequenceKind } from './sequence-kinds';

const NEXT_LINE = pattern(
  '^(?:you (?:can|could) write|a correct (?:first|next) (?:line|step)(?: of working)? (?:could be|is))?:? ?([^\\n]{3,80})$',
);
const LEADS_TO = pattern('^@ (?:gives|leads to|means|becomes) @$');
const COULD_BE = pattern(
  '^(?:(?:one|a|the) solution is:? ?(?:[a-z] ?= ?)?|(?:[a-z]|the (?:star|missing \\w+)) (?:could|can|might) (?:be|equal) )#$',
);
const OUTPUT = pattern('^the output is:? ?@$');
const FUNCTION = pattern('^the function could be:? ?@$');

function unknownOf(relation: Relation, bindings: Bindings = new Map()): string {
  return only([...lettersIn(relation)].filter((name) => !bindings.has(name))) ?? notUnderstood();
}

/** A line follows from another if it has the same solution, so a belief is behind it if it leads to that solution. */
function follows(start: Relation, line: Relation): Claim {
  const unknown = unknownOf(start);
  if (unknownOf(line) !== unknown) notUnderstood();
  const claimed = meaningOf(solve(line, unknown, {}, new Work()));
  return (work) => {
    work.show(start, 'Solve this, to compare.');
    return agree(claimed, meaningOf(solve(start, unknown, {}, work)));
  };
}

const nextLine: ClaimReader = (text, { relation: start, text: around }) => {
  const line = lineOf(NEXT_LINE.exec(text)?.[1]);
  if (!start || line?.kind !== 'relation' || !/step|solve|rearrang|related/i.test(around))
    return null;
  if (lettersIn(start).size === 1) return follows(start, line);

  const subject = subjectAsked(around) ?? [...lettersIn(start)][0] ?? '';
  const [before, after] = [start, line].map(
    (formula) => asMachine(formula, subject) ?? notUnderstood(),
  ) as [Machine, Machine];
  const claimed = new Work().do(undoMachine(after), wholeLine);
  // Sampling must stay where any roots have a value, so squares and roots are left to the exact test.
  const hasRoot = [start, line].some((formula) => contains(formula, ({ kind }) => kind === 'root'));
  return (work) => {
    const result = work.do(undoMachine(before), (part) => relation(letter(subject), '=', part));
    return hasRoot && !exactValue(result) ? notUnderstood() : sameValue(claimed, result);
  };
};

const leadsTo: ClaimReader = (text) => {
  const [start, line] = (LEADS_TO.exec(text) ?? []).slice(1).map(lineOf);
  return start?.kind === 'relation' && line?.kind === 'relation' ? follows(start, line) : null;
};

/** Whether a solution, which may be several values or a range, has this value in it. */
function includes(solution: Meaning, value: Expr): boolean {
  if (solution.kind === 'values') return solution.values.some((one) => sameValue(one, value));
  if (solution.kind !== 'bounds') return false;
  const holds = ({ sign, value: bound }: Bound) =>
    signHolds(sign, orderOf(sizeOfNumber(value).compare(sizeOfNumber(bound))).meaning as Order);
  return solution.isEither ? solution.bounds.some(holds) : solution.bounds.every(holds);
}

const couldBe: ClaimReader = (text, { relation: about, bindings }) => {
  const [, number] = COULD_BE.exec(text) ?? [];
  if (!about || !number) return null;
  const task: Task = {
    goal: { kind: 'solve', relation: about, unknown: unknownOf(about, bindings), bindings },
  };
  return (work) => includes(meaningOf(workOut(task, work)), numberOf(number).expr);
};

const machineOutput: ClaimReader = (text, { wording, text: around }) => {
  const claimed = exprOf(OUTPUT.exec(text)?.[1]);
  const { input, actions } =
    (claimed &&
      describedMachine({ ...wording, text: around, all: `${around}\n${wording.picture}` })) ??
    {};
  return claimed && input && actions
    ? (work) => sameValue(resultOf(runMachine({ value: input, actions }), work), claimed)
    : null;
};

const ENDS = [
  pattern('input of @,[^]*output of @\\.?$'),
  pattern('"input"[^"]*"@"[^"]*"output"[^"]*"@"'),
];

const machineFunction: ClaimReader = (text, { wording }) => {
  const actions = readActions(FUNCTION.exec(text)?.[1] ?? '');
  const [input, output] = (ENDS.map((ends) => ends.exec(wording.picture)).find(Boolean) ?? [])
    .slice(1)
    .map(exprOf);
  return actions && input && output
    ? (work) => sameValue(resultOf(runMachine({ value: input, actions }), work), output)
    : null;
};

const SEQUENCE_KIND = pattern(
  '^(?:this is an? (\\w+) sequence:? ?([^a-z]+)|([^a-z]+) is an? (\\w+) sequence)$',
);

const sequenceKind: ClaimReader = (text) => {
  const [, kindFirst, listAfter, listFirst, kindAfter] = SEQUENCE_KIND.exec(text) ?? [];
  const kind = (kindFirst ?? kindAfter ?? '').toLowerCase().replace('arithmetic', 'linear');
  const terms = takeList(listAfter ?? listFirst ?? '')?.terms.map(({ value }) => value);
  if (!terms || terms.length < 4 || !/^(?:linear|geometric|quadratic|fibonacci)$/.test(kind))
    return null;
  return () => isSequenceOfKind(terms, kind as SequenceKind);
};

const IS_TERM = pattern('^# is (?:a term )?in the sequence$');

const inSequence: ClaimReader = (text, setting) => {
  const [, term] = IS_TERM.exec(text) ?? [];
  const rule = term && only(mathsIn(setting.text));
  if (!rule || !isExpr(rule)) return null;
  const positions = rootsOf(solve(relation(rule, '=', numberOf(term).expr), 'n', {}, new Work()));
  return () => positions.some((position) => position.isWhole && position.isPositive);
};

export const ALGEBRA_CLAIMS: ClaimReader[] = [
  couldBe,
  leadsTo,
  nextLine,
  machineOutput,
  machineFunction,
  sequenceKind,
  inSequence,
];
