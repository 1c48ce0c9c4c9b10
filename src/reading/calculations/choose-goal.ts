import { BOX, isExpr, type Expr, type Line, type Relation } from '../../maths/notation/tree';
import { contains, hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import type { BareGoal, Bindings } from '../../maths/task/goal';
import type { Verb } from './instruction-words';
import type { Instructions } from './read-instructions';

/** Puts the instructions and the maths together. Null unless they fit in exactly one way. */
export function chooseGoal(lines: Line[], found: Instructions): BareGoal | null {
  const hasList = lines.some(({ kind }) => kind === 'list');
  const items = hasList
    ? lines.flatMap((line) => (line.kind === 'list' ? line.items : [line]))
    : lines;
  const verbs = [...found.verbs].filter((verb) => verb !== 'ratio' && verb !== 'substitute');
  const [verb, secondVerb] = verbs;
  if (secondVerb) return null;

  const { statistic } = found;
  if (statistic && !(statistic === 'hcf' && verb === 'factorise')) {
    const takesLetters = statistic === 'hcf' || statistic === 'lcm';
    if (verb || items.length < 2 || !items.every(takesLetters ? isExpr : isNumber)) return null;
    return { kind: 'statistic', statistic, data: items as Expr[] };
  }
  if (found.digit) {
    const [number, other] = items;
    if (verb || other || number?.kind !== 'number') return null;
    return { kind: 'digit-value', digit: found.digit, number };
  }
  // In "Solve the problem. Add 2/x + 3/y", the second verb is the one that counts.
  const main = verb === 'solve' && found.operation ? undefined : verb;
  return numberGoal(items, main) ?? algebraGoal(items, main, found.verbs.has('ratio'));
}

function isNumber(line: Line | undefined): line is Expr {
  return line !== undefined && isExpr(line) && !hasLetters(line);
}

function numberGoal([first, second, third]: Line[], verb: Verb | undefined): BareGoal | null {
  if (third) return null;
  if (first?.kind === 'ratio' && !second && !verb && first.parts.every(isNumber)) {
    return { kind: 'simplify-ratio', parts: first.parts };
  }
  if (!isNumber(first)) return null;
  if (verb === 'reciprocal' && !second) return { kind: 'reciprocal', expr: first };
  if (verb === 'share' && second?.kind === 'ratio' && second.parts.every(isNumber)) {
    return { kind: 'share', amount: first, parts: second.parts };
  }
  if ((verb === 'increase' || verb === 'decrease') && second?.kind === 'percent') {
    return first.kind === 'percent'
      ? null
      : { kind: 'change', direction: verb, amount: first, rate: second };
  }
  return null;
}

function algebraGoal(
  items: Line[],
  verb: Verb | undefined,
  mentionsRatio: boolean,
): BareGoal | null {
  const { bindings, rest } = takeBindings(items);
  // "Find x when 2x = 6" names the unknown on its own.
  const named = rest.length > 1 ? rest.filter(isUnknown) : [];
  const [subject, other] = rest.filter((line) => !named.some((letter) => letter === line));
  if (!subject || other || mentionsRatio) return null;

  const free = [...lettersIn(subject)].filter((name) => !bindings.has(name));
  if (subject.kind === 'relation') {
    const [unknown] = free;
    if (!unknown || free.length > 1 || (verb && verb !== 'solve')) return null;
    // A letter whose value is given may be mentioned too, but not be all that is asked for.
    const asked = named.filter(({ name }) => !bindings.has(name));
    const isNamed =
      asked.every(({ name }) => name.toLowerCase() === unknown.toLowerCase()) &&
      (asked.length > 0 || named.length === 0);
    if (!isNamed || !isSolvable(subject, unknown)) return null;
    return { kind: 'solve', relation: subject, unknown, bindings };
  }

  if (!isExpr(subject) || named.length > 0 || free.includes(BOX)) return null;
  if (bindings.size > 0 && (free.length > 0 || !hasLetters(subject))) return null;
  if (verb === 'expand' || verb === 'factorise') {
    return hasLetters(subject) || verb === 'expand'
      ? { kind: verb, expr: subject, bindings }
      : null;
  }
  // Pupils say "solve 3 + 4", but "solve 2x + 1" has lost its other side.
  if (verb && (verb !== 'solve' || free.length > 0)) return null;
  return { kind: 'calculate', expr: subject, bindings };
}

function takeBindings(items: Line[]): { bindings: Bindings; rest: Line[] } {
  const bindings = new Map<string, Expr>();
  const rest = items.filter((item) => {
    if (item.kind !== 'relation' || item.signs.join('') !== '=' || items.length === 1) return true;
    const [name, value] = item.sides as [Expr, Expr];
    if (!isUnknown(name) || hasLetters(value) || bindings.has(name.name)) return true;
    bindings.set(name.name, value);
    return false;
  });
  return { bindings, rest };
}

function isSolvable(relation: Relation, unknown: string): boolean {
  if (relation.signs.length > 1 && relation.signs.includes('=')) return false;
  if (unknown !== BOX) return true;

  // A box that touches a number may be a digit, or part of a mixed number. Two boxes may differ.
  let boxes = 0;
  const touches = contains(relation, (part) => {
    if (isUnknown(part) && part.name === BOX) boxes++;
    return part.kind === 'operation' && part.operator === 'next-to' && lettersIn(part).has(BOX);
  });
  return boxes === 1 && !touches && relation.signs.join('') === '=';
}
