import { once } from 'node:events';
import {
  answersIn,
  misconceptionsIn,
  repairsIn,
  type AnalysedClass,
} from '../../classroom/one-off-class';
import { notesOn } from '../../classroom/prepare-import';
import type { AnswerGroup } from '../../classroom/report/answer-groups';
import { classReport } from '../../classroom/report/class-report';
import { namesOf } from '../../classroom/report/names';
import { groupBy } from '../../domain/group-by';
import { print, printText } from '../io/output';

const MOST_LISTED = 12;

/** One object, written an answer at a time: a million of them would not fit in one string. */
export async function printClassJson(analysed: AnalysedClass): Promise<void> {
  const write = async (text: string) => process.stdout.write(text) || once(process.stdout, 'drain');

  await write(`{"warnings":${JSON.stringify(analysed.warnings)},"answers":[`);
  let separator = '';
  for (const answer of answersIn(analysed)) {
    await write(separator + JSON.stringify(answer));
    separator = ',';
  }
  const { layout, skipped } = analysed.results;
  const rest = {
    misconceptions: misconceptionsIn(analysed),
    repairs: repairsIn(analysed),
    layout,
    skipped,
    notes: notesOn(analysed.results),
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
  warnings,
}: AnalysedClass): Promise<void> {
  const names = namesOf(classroom.pupils);
  const { beliefs, answers, repairs, subject } = classReport(classroom, analysis);
  const who = (pupils: number[]) => someOf(pupils.map((pupil) => names.get(pupil) ?? ''));
  const given = ({ given: { question, answer }, pupils }: AnswerGroup) =>
    `  ${question}${subject === 'maths' ? `  →  ${answer}` : ''}  (${who(pupils)})`;
  const withCause = (group: AnswerGroup) =>
    subject === 'python' && group.message ? `${given(group)}\n    ${group.message}` : given(group);
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ['', title, ...lines] : [];

  const lines = [
    `${results.layout}. Pupils: ${results.pupils.length}. Answers: ${results.responses.length}.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...notesOn(results),
    ...(beliefs.length === 0 ? ['', 'No misconception stands out.'] : []),
    ...beliefs.flatMap(({ id, pattern, weak, examples }, rank) =>
      section(`${rank + 1}. Pupils think: ${analysis.about(id).belief}`, [
        ...(pattern.length > 0 ? [`  A pattern: ${who(pattern)}`] : []),
        ...(weak.length > 0 ? [`  Weak evidence: ${who(weak)}`] : []),
        ...(subject === 'maths' ? examples.map(given) : []),
      ]),
    ),
    ...section(
      'The same small repair mends several programs',
      repairs.map(({ pattern, pupils }) => `  ${pattern}  (${who(pupils)})`),
    ),
    ...section('The right value, but marked down by the platform', answers.markedDown.map(given)),
    ...section('Wrong, and no rule says why', answers.unexplained.map(withCause)),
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
