import { groupBy } from '../domain/group-by';
import type { Results } from '../formats/results/results';
import { analyseSitting, hasRightValue, type Analysis } from './analyse-sitting';
import type { ClassAnswer, ClassMisconception, ClassRepair } from './class-results';
import { emptyClassroom, type Classroom, type Sitting } from './classroom';
import { applyEdit } from './edits';
import { markSitting, type MarkingOptions } from './marking/mark-sitting';
import { namesOf } from './report/names';
import { repairPatterns, warningsAboutTests } from './report/programs-report';
import { warningsAbout } from './report/warnings';

export interface AnalysedClass {
  results: Results;
  classroom: Classroom;
  analysis: Analysis;
  warnings: string[];
}

/** A class that has done this one quiz, and is kept nowhere. */
export async function analyseResults(
  results: Results,
  options: MarkingOptions,
): Promise<AnalysedClass> {
  const classroom = applyEdit(emptyClassroom('', ''), {
    kind: 'import',
    id: '',
    title: '',
    date: '',
    results,
  });
  const marked = await markSitting(classroom.sittings[0] as Sitting, options);
  const analysis = analyseSitting(classroom, results.subject, marked, options.knowledge);
  const warnings =
    results.subject === 'maths'
      ? warningsAbout(marked, options.settings)
      : warningsAboutTests(marked);
  return { results, classroom, analysis, warnings };
}

/** In the export's order. */
export function* answersIn({ classroom, analysis }: AnalysedClass): Generator<ClassAnswer> {
  const names = namesOf(classroom.pupils);
  const judged = new Map(
    analysis.answers.flatMap((one) => one.responses.map((response) => [response, one])),
  );
  for (const response of classroom.sittings[0]?.responses ?? []) {
    const one = judged.get(response);
    if (!one) continue;
    const { question, answer, verdict, findings, message } = one;
    yield {
      student: names.get(response.pupil) ?? '',
      question: question.question,
      answer,
      verdict,
      findings,
      message,
      ...(one.program?.cause && { cause: one.program.cause, repair: one.program.repair }),
      markedDown: (response.platform === 'wrong' && hasRightValue(one)) || undefined,
    };
  }
}

export function repairsIn({ classroom, analysis }: AnalysedClass): ClassRepair[] {
  const names = namesOf(classroom.pupils);
  return repairPatterns(analysis).map(({ pattern, pupils, programs }) => ({
    pattern,
    students: pupils.map((pupil) => names.get(pupil) ?? ''),
    programs,
  }));
}

/** Rivals come last, each with the belief that it cannot be told from. */
export function misconceptionsIn({ classroom, analysis }: AnalysedClass): ClassMisconception[] {
  const names = namesOf(classroom.pupils);
  const nameOf = ({ pupil }: { pupil: number }) => names.get(pupil) ?? '';
  const held = analysis.beliefs.flatMap(({ id, holders }) =>
    holders.map((holder) => ({ ...holder, id, rivalOf: undefined })),
  );
  const rivals = held.flatMap((one) =>
    one.holding.rivals.map((id) => ({ ...one, id, rivalOf: one.id })),
  );
  return [...groupBy([...held, ...rivals], ({ id }) => id)].map(([id, holders]) => ({
    id,
    belief: analysis.about(id).belief,
    students: holders.map(nameOf),
    pattern: holders.filter(({ holding }) => holding.strength === 'pattern').map(nameOf),
    rivalOf: holders[0].rivalOf,
  }));
}
