import { once } from 'node:events';
import { hasRightValue, type Analysis } from '../../classroom/analyse-sitting';
import type { Classroom } from '../../classroom/classroom';
import { beliefInfo } from '../../classroom/known-beliefs';
import { notesOn } from '../../classroom/prepare-import';
import type { AnswerGroup } from '../../classroom/report/answer-groups';
import { classReport } from '../../classroom/report/class-report';
import { namesOf } from '../../classroom/report/names';
import { groupBy } from '../../domain/group-by';
import type { Results } from '../../formats/results/results';
import { print, printText } from '../io/output';

export interface AnalysedClass {
  results: Results;
  classroom: Classroom;
  analysis: Analysis;
}

const MOST_LISTED = 12;

/** Rivals come last, each with the belief that it cannot be told from. */
function misconceptionsIn({ beliefs }: Analysis, names: Map<number, string>) {
  const held = beliefs.flatMap(({ id, holders }) =>
    holders.map((holder) => ({ ...holder, id, rivalOf: undefined })),
  );
  const rivals = held.flatMap((one) =>
    one.holding.rivals.map((id) => ({ ...one, id, rivalOf: one.id })),
  );
  return [...groupBy([...held, ...rivals], ({ id }) => id)].map(([id, holders]) => ({
    id,
    belief: beliefInfo(id).belief,
    students: holders.map(({ pupil }) => names.get(pupil)),
    pattern: holders
      .filter(({ holding }) => holding.strength === 'pattern')
      .map(({ pupil }) => names.get(pupil)),
    rivalOf: holders[0].rivalOf,
  }));
}

/** One object, written an answer at a time: a million of them would not fit in one string. */
export async function printClassJson({
  results,
  classroom,
  analysis,
}: AnalysedClass): Promise<void> {
  const names = namesOf(classroom.pupils);
  const judged = new Map(
    analysis.answers.flatMap((one) => one.responses.map((response) => [response, one])),
  );
  const write = async (text: string) => process.stdout.write(text) || once(process.stdout, 'drain');

  await write('{"answers":[');
  for (const [index, response] of (classroom.sittings[0]?.responses ?? []).entries()) {
    const one = judged.get(response);
    if (!one) continue;
    const { question, answer, verdict, findings, message } = one;
    const markedDown = (response.platform === 'wrong' && hasRightValue(one)) || undefined;
    const student = names.get(response.pupil);
    const json = JSON.stringify({
      student,
      question: question.question,
      answer,
      verdict,
      findings,
      message,
      markedDown,
    });
    await write(index === 0 ? json : `,${json}`);
  }
  const { layout, skipped } = results;
  const rest = {
    misconceptions: misconceptionsIn(analysis, names),
    layout,
    skipped,
    notes: notesOn(results),
  };
  await print(`],${JSON.stringify(rest).slice(1)}`);
}

function someOf(items: string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export async function printClassText({
  results,
  classroom,
  analysis,
}: AnalysedClass): Promise<void> {
  const names = namesOf(classroom.pupils);
  const { beliefs, answers, subject } = classReport(classroom, analysis);
  const who = (pupils: number[]) => someOf(pupils.map((pupil) => names.get(pupil) ?? ''));
  const given = ({ given: { question, answer }, pupils }: AnswerGroup) =>
    `  ${question}${subject === 'maths' ? `  →  ${answer}` : ''}  (${who(pupils)})`;
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ['', title, ...lines] : [];

  const lines = [
    `${results.layout}. Pupils: ${results.pupils.length}. Answers: ${results.responses.length}.`,
    ...notesOn(results),
    ...(beliefs.length === 0 ? ['', 'No misconception stands out.'] : []),
    ...beliefs.flatMap(({ id, pattern, weak, examples }, rank) =>
      section(`${rank + 1}. ${beliefInfo(id).belief}`, [
        ...(pattern.length > 0 ? [`  A pattern: ${who(pattern)}`] : []),
        ...(weak.length > 0 ? [`  Weak evidence: ${who(weak)}`] : []),
        ...(subject === 'maths' ? examples.map(given) : []),
      ]),
    ),
    ...section('The right value, but marked down by the platform', answers.markedDown.map(given)),
    ...section('Wrong, and no rule says why', answers.unexplained.map(given)),
    ...section('Not marked', answers.notMarked.map(given)),
    ...section(
      `Left out: ${results.skipped.length}`,
      [...groupBy(results.skipped, ({ reason }) => reason)].map(
        ([reason, rows]) => `  ${reason}: ${someOf(rows.map(({ source }) => source))}`,
      ),
    ),
  ];
  await printText(lines.join('\n'));
}
