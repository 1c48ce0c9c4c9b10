// A sitting that grows as the teacher takes in one pupil's paper after another.
import type { Classroom, Sitting } from '../classroom';
import { mainIds } from '../pupils';

export type SittingHeading = Pick<Sitting, 'id' | 'title' | 'date' | 'questions'>;

export interface PupilPaper {
  pupil: number;
  /** For each question: its answer, '' if the pupil gave none, or null if it is not entered yet. */
  answers: (string | null)[];
  isAbsent?: boolean;
  receipt?: number;
}

/** Each paper takes the place of what that pupil had. The sitting starts with its first paper. */
export function withPapers(
  classroom: Classroom,
  heading: SittingHeading,
  papers: PupilPaper[],
): Classroom {
  const before = classroom.sittings.find(({ id }) => id === heading.id);
  const mainOf = mainIds(classroom.pupils);
  // Another tab may have deleted a pupil since the paper was typed.
  const kept = papers.filter(({ pupil }) => classroom.pupils.some(({ id }) => id === pupil));
  const replaced = new Set(kept.map(({ pupil }) => mainOf(pupil)));
  const others = before && withoutPupils(before, (pupil) => replaced.has(mainOf(pupil)));

  const sitting: Sitting = {
    ...heading,
    title: before?.title ?? heading.title,
    date: before?.date ?? heading.date,
    subject: 'maths',
    responses: [...(others?.responses ?? []), ...kept.flatMap(responsesIn)],
    absent: [...(others?.absent ?? []), ...kept.flatMap((one) => (one.isAbsent ? one.pupil : []))],
    receipts: [
      ...(others?.receipts ?? []),
      ...kept.flatMap(({ pupil, receipt }) => (receipt === undefined ? [] : { pupil, receipt })),
    ],
  };
  const sittings = before
    ? classroom.sittings.map((one) => (one === before ? sitting : one))
    : [...classroom.sittings, sitting];
  return { ...classroom, sittings: sittings.filter((one) => !isEmpty(one)) };
}

function responsesIn({ pupil, answers, isAbsent }: PupilPaper) {
  if (isAbsent) return [];
  return answers.flatMap((answer, question) =>
    answer === null ? [] : { pupil, question, answer },
  );
}

export function isEmpty({ responses, absent = [] }: Sitting): boolean {
  return responses.length + absent.length === 0;
}

export function withoutPupils(sitting: Sitting, goes: (pupil: number) => boolean): Sitting {
  const { responses, absent, receipts } = sitting;
  return {
    ...sitting,
    responses: responses.filter(({ pupil }) => !goes(pupil)),
    ...(absent && { absent: absent.filter((pupil) => !goes(pupil)) }),
    ...(receipts && { receipts: receipts.filter(({ pupil }) => !goes(pupil)) }),
  };
}

/** One for every pupil in the class, in the order of the list. */
export function papersIn(classroom: Classroom, id: string, questions: number): PupilPaper[] {
  const sitting = classroom.sittings.find((one) => one.id === id);
  const mainOf = mainIds(classroom.pupils);
  const papers = new Map<number, PupilPaper>();
  for (const { id: pupil, mergedInto } of classroom.pupils) {
    if (mergedInto === undefined)
      papers.set(pupil, { pupil, answers: Array(questions).fill(null) });
  }
  const change = (pupil: number, part: Partial<PupilPaper>) =>
    Object.assign(papers.get(mainOf(pupil)) ?? {}, part);

  for (const pupil of sitting?.absent ?? []) change(pupil, { isAbsent: true });
  for (const { pupil, receipt } of sitting?.receipts ?? []) change(pupil, { receipt });
  for (const { pupil, question, answer } of sitting?.responses ?? []) {
    papers.get(mainOf(pupil))?.answers.splice(question, 1, answer);
    change(pupil, { isAbsent: false });
  }
  return [...papers.values()];
}
