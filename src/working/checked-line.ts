import type { CheckedLine } from '../domain/working';
import { withinEffort } from '../maths/number/effort';
import { print } from '../maths/print/print';
import { unlessStuck } from '../maths/unworkable';
import { EXPLAINING_EFFORT } from './effort';
import type { Fault } from './explain/explain-step';
import { markedIn, piecesOf, textOf } from './explain/pieces';
import type { JudgedClause } from './judge/judge-clauses';
import type { Outcome } from './judge/known';
import type { AnswerCheck } from './question/check-answer';
import type { ReadLine } from './read/statement';

/** One verdict for a line, which is that of its worst clause. */
export function checkedLine(
  { text, note }: ReadLine,
  clauses: JudgedClause[],
  answer: AnswerCheck | null,
): CheckedLine {
  const plain = { readAs: text, pieces: [], findings: [], ...(note && { note }) };
  if (clauses.length === 0) return { verdict: note ? 'sound' : 'blank', role: 'note', ...plain };

  const shown = ({ culprits, ...explained }: Partial<Fault>, at?: JudgedClause) => {
    const pieces = clauses.flatMap((it) =>
      piecesOf(it.clause, it.statement, it === at ? culprits : []),
    );
    const term = markedIn(pieces);
    return { ...explained, readAs: textOf(pieces), pieces, ...(term && { term }) };
  };
  const sound = { verdict: 'sound', role: roleOf(clauses), ...plain } as const;
  if (answer && clauses.includes(answer.at)) {
    return {
      ...sound,
      findings: [],
      ...shown('fault' in answer ? answer.fault : { message: answer.message }, answer.at),
    };
  }

  const faulty = (verdict: string) => clauses.find((it) => it.outcome?.fault?.verdict === verdict);
  const worst = faulty('incorrect') ?? faulty('unhelpful');
  const fault = worst?.outcome?.fault;
  const source = fault?.from ?? clauses[0]?.before.last?.line;
  const base = { ...sound, findings: [], pieces: [], ...(source && { from: print(source) }) };
  if (fault) return { ...base, role: 'step', ...shown(explained(fault), worst) };

  const unread = clauses.find(({ outcome }) => !outcome);
  if (!unread) return { ...base, ...shown({}) };
  return { ...base, verdict: 'unreadable', role: 'step', message: unread.clause.reason };
}

function roleOf(clauses: JudgedClause[]): CheckedLine['role'] {
  const roles = clauses.map(({ outcome }) => outcome?.role);
  return (['given', 'step'] as const).find((it) => roles.includes(it)) ?? 'aside';
}

/** The verdict stands even where the search for its cause is too long to finish. */
function explained({ verdict, explain }: NonNullable<Outcome['fault']>): Fault {
  const message =
    verdict === 'incorrect'
      ? 'This does not follow from what comes before it.'
      : 'This is still true, but it is no nearer to the answer.';
  const fault = unlessStuck(() => withinEffort(explain, EXPLAINING_EFFORT));
  return fault ?? { verdict, message, findings: [], culprits: [] };
}
