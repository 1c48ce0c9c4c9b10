import { only } from '../../domain/only';
import { asMachine } from '../../maths/moves/machines';
import { isExpr, type Relation } from '../../maths/notation/tree';
import { lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { exprOf, lineOf, numberOf, pattern } from '../../maths/read/pattern';
import type { Claim } from '../../maths/task/claim';
import type { Bindings } from '../../maths/task/goal';
import { giveUp } from '../../maths/unworkable';
import type { SequenceKind } from '../../maths/value/sequence-kinds';
import { mathsIn } from '../phrases';
import { describedMachine, MACHINE_WORDS } from '../topics/function-machines';
import { subjectAsked } from '../topics/rearranging';
import { takeList } from '../topics/sequence-kinds';
import type { ClaimReader } from './setting';

const NEXT_LINE = pattern(
  '^(?:you (?:can|could) write|a correct (?:first|next) (?:line|step)(?: of working)? (?:could be|is))?:? ?([^\\n]{3,80})$',
);
const LEADS_TO = pattern('^@ (?:gives|leads to|means|becomes) @$');
const COULD_BE = pattern(
  '^(?:(?:one|a|the) solution is:? ?(?:[a-z] ?= ?)?|(?:[a-z]|the (?:star|missing \\w+)) (?:could|can|might) (?:be|equal) )#$',
);
const OUTPUT = pattern('^the output is:? ?@$');
const SOLVING_WORDS = 'solve equation inequality';

function unknownOf(relation: Relation, bindings: Bindings = new Map()): string {
  return only([...lettersIn(relation)].filter((name) => !bindings.has(name))) ?? giveUp();
}

function follows(start: Relation, line: Relation): Claim {
  const unknown = unknownOf(start);
  return unknownOf(line) === unknown ? { kind: 'follows', start, line, unknown } : giveUp();
}

const nextLine: ClaimReader = (text, { relation: start, text: around }) => {
  const line = lineOf(NEXT_LINE.exec(text)?.[1]);
  if (!start || line?.kind !== 'relation' || !/step|solve|rearrang|related/i.test(around))
    return null;
  const knows = `${SOLVING_WORDS} first next step line rearrange formula make subject related`;
  if (lettersIn(start).size === 1) return { claim: follows(start, line), knows };

  const subject = subjectAsked(around) ?? [...lettersIn(start)][0] ?? '';
  const [before, after] = [start, line].map((formula) => asMachine(formula, subject));
  return before && after ? { claim: { kind: 'rearranges', subject, before, after }, knows } : null;
};

const leadsTo: ClaimReader = (text) => {
  const [start, line] = (LEADS_TO.exec(text) ?? []).slice(1).map(lineOf);
  if (start?.kind !== 'relation' || line?.kind !== 'relation') return null;
  return { claim: follows(start, line), knows: SOLVING_WORDS };
};

const couldBe: ClaimReader = (text, { relation, bindings }) => {
  const [, number] = COULD_BE.exec(text) ?? [];
  if (!relation || !number) return null;
  const [unknown, value] = [unknownOf(relation, bindings), numberOf(number).expr];
  return {
    claim: { kind: 'solves', relation, unknown, bindings, value },
    knows: `${SOLVING_WORDS} table`,
  };
};

const machineOutput: ClaimReader = (text, { wording, text: around }) => {
  const output = exprOf(OUTPUT.exec(text)?.[1]);
  const described =
    output && describedMachine({ ...wording, text: around, all: `${around}\n${wording.picture}` });
  if (!output || !described?.input) return null;
  const machine = { value: described.input, actions: described.actions };
  return {
    claim: { kind: 'outputs', machine, output },
    used: [described.text, print(machine.value)],
    knows: MACHINE_WORDS,
  };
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
  return {
    claim: { kind: 'is-sequence', terms, pattern: kind as SequenceKind },
    knows: 'sequence',
  };
};

const IS_TERM = pattern('^# is (?:a term )?in the sequence$');

const inSequence: ClaimReader = (text, setting) => {
  const [, term] = IS_TERM.exec(text) ?? [];
  const rule = term && only(mathsIn(setting.text));
  if (!rule || !isExpr(rule)) return null;
  const claim: Claim = { kind: 'in-sequence', rule, term: numberOf(term).expr };
  return { claim, used: [print(rule)], knows: 'sequence nth th term rule' };
};

export const ALGEBRA_CLAIMS: ClaimReader[] = [
  couldBe,
  leadsTo,
  nextLine,
  machineOutput,

  sequenceKind,
  inSequence,
];
