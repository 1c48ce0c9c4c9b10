import type { ReadingSettings } from '../domain/attempt';
import type { CheckedLine, Working } from '../domain/working';
import { print } from '../maths/print/print';
import { markedIn, piecesOf, textOf } from './explain/pieces';
import { judgeClauses, type JudgedClause } from './judge/judge-clauses';
import { NOTHING_KNOWN } from './judge/known';
import { settingOf } from './judge/setting';
import { readLines } from './read/read-lines';
import type { ReadLine } from './read/statement';

/** A verdict on every line, each judged against all that the lines before it have said. */
export function checkLines(working: Working, settings: ReadingSettings): CheckedLine[] {
  const lines = readLines(working, settings);
  const judged = judgeClauses(lines, settingOf(lines, ''), NOTHING_KNOWN);
  const first = judged.findIndex((clauses) => clauses.some(({ outcome }) => outcome));
  return lines.map((line, index) => {
    const checked = checkedLine(line, judged[index] ?? []);
    const isStart = index <= first || first < 0;
    return isStart && checked.role !== 'note' ? { ...checked, role: 'start' } : checked;
  });
}

function checkedLine({ text, note }: ReadLine, clauses: JudgedClause[]): CheckedLine {
  const plain = { readAs: text, pieces: [], findings: [], ...(note && { note }) };
  if (clauses.length === 0) return { verdict: note ? 'sound' : 'blank', role: 'note', ...plain };

  const faulty = (verdict: string) => clauses.find((it) => it.outcome?.fault?.verdict === verdict);
  const worst = faulty('incorrect') ?? faulty('unhelpful');
  const fault = worst?.outcome?.fault;
  const source = fault?.from ?? clauses[0]?.before.last?.line;
  const from = source && { from: print(source) };
  const unread = clauses.find(({ outcome }) => !outcome);
  if (unread && !fault) {
    const message = unread.clause.reason;
    return { verdict: 'unreadable', role: 'step', ...plain, ...from, message };
  }

  const { culprits, ...explained } = fault?.explain() ?? {};
  const pieces = clauses.flatMap((it) =>
    piecesOf(it.clause, it.statement, it === worst ? culprits : []),
  );
  const roles = clauses.map(({ outcome }) => outcome?.role);
  const role = (['given', 'step'] as const).find((it) => roles.includes(it)) ?? 'aside';
  const term = markedIn(pieces);
  return {
    verdict: 'sound',
    role: fault ? 'step' : role,
    ...plain,
    ...from,
    ...explained,
    readAs: textOf(pieces),
    pieces,
    ...(term && { term }),
  };
}
