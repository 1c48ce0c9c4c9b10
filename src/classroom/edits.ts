import type { Testing } from '../domain/mining';
import type { Results } from '../formats/results/results';
import {
  answerKey,
  type Classroom,
  type Decision,
  type GivenAnswer,
  type Sitting,
  type Suggestion,
} from './classroom';
import { enrol, mainIds, withHiddenNumbers } from './pupils';
import { withListed } from './quiz/class-list';
import {
  isEmpty,
  withoutPupils,
  withPapers,
  type PupilPaper,
  type SittingHeading,
} from './quiz/papers';

/** By a newcomer's place in the file, the pupil that the teacher says they are. */
export type SamePupils = Partial<Record<number, number>>;

/** Plain data, so that one which meets another tab's change can simply be made again on top of it. */
export type ClassEdit =
  | { kind: 'import'; id: string; title: string; date: string; results: Results; same?: SamePupils }
  | { kind: 'list'; names: string[]; areNew?: true }
  | { kind: 'papers'; sitting: SittingHeading; papers: PupilPaper[] }
  | { kind: 'rename'; name: string }
  | { kind: 'tests'; sitting: string; exercise: number; task: Testing & { problem?: string } }
  | { kind: 'rename-pupil'; pupil: number; name: string }
  | { kind: 'describe-sitting'; sitting: string; details: Pick<Sitting, 'title' | 'date'> }
  | { kind: 'rule'; given: GivenAnswer; decision: Decision | null }
  | { kind: 'suggest'; suggestion: Suggestion }
  | { kind: 'propose-method'; sitting: string; question: string; method: string | null }
  | { kind: 'merge'; pupil: number; into: number }
  | { kind: 'separate'; pupil: number }
  | { kind: 'delete-pupil'; pupil: number }
  | { kind: 'delete-sitting'; sitting: string };

/** Leaves its argument as it is, and shares with it whatever did not change. */
export function applyEdit(classroom: Classroom, edit: ClassEdit): Classroom {
  const after = edited({ ...classroom, pupils: withHiddenNumbers(classroom.pupils) }, edit);
  return {
    ...after,
    pupils: withHiddenNumbers(after.pupils),
    sittings: after.sittings.toSorted((a, b) => a.date.localeCompare(b.date)),
  };
}

function edited(classroom: Classroom, edit: ClassEdit): Classroom {
  switch (edit.kind) {
    case 'import':
      return withImport(classroom, edit);
    case 'list':
      return withListed(classroom, edit.names, edit.areNew);
    case 'papers':
      return withPapers(classroom, edit.sitting, edit.papers);
    case 'rename':
      return { ...classroom, name: edit.name };
    case 'tests':
      return withTests(classroom, edit);
    case 'rename-pupil':
      return withPupilNamed(classroom, edit.pupil, edit.name);
    case 'describe-sitting': {
      const sittings = classroom.sittings.map((sitting) =>
        sitting.id === edit.sitting ? { ...sitting, ...edit.details } : sitting,
      );
      return { ...classroom, sittings };
    }
    case 'rule': {
      const { given, decision } = edit;
      const added = decision && isStillGiven(classroom, given) ? [{ ...given, decision }] : [];
      return { ...classroom, rulings: [...without(given, classroom.rulings), ...added] };
    }
    case 'suggest': {
      if (!isStillGiven(classroom, edit.suggestion)) return classroom;
      const suggestions = [...without(edit.suggestion, classroom.suggestions), edit.suggestion];
      return { ...classroom, suggestions };
    }
    case 'propose-method':
      return withProposal(classroom, edit);
    case 'merge':
      return merged(classroom, edit.pupil, edit.into);
    case 'separate': {
      const pupils = classroom.pupils.map((pupil) =>
        pupil.id === edit.pupil ? { ...pupil, mergedInto: undefined } : pupil,
      );
      return { ...classroom, pupils };
    }
    case 'delete-pupil':
      return withoutPupil(classroom, edit.pupil);
    case 'delete-sitting':
      return swept({
        ...classroom,
        sittings: classroom.sittings.filter(({ id }) => id !== edit.sitting),
      });
  }
}

function withImport(
  before: Classroom,
  { id, title, date, results, same }: Extract<ClassEdit, { kind: 'import' }>,
) {
  const { classroom, ids } = enrol(before, results.pupils, same);
  const responses = results.responses.map(({ pupil, question, answer, platform }) => {
    return { pupil: ids[pupil] as number, question, answer, ...(platform && { platform }) };
  });
  const sitting = {
    id,
    title,
    date,
    subject: results.subject,
    questions: results.questions,
    responses,
  };
  return { ...classroom, sittings: [...classroom.sittings, sitting] };
}

function withProposal(classroom: Classroom, edit: Extract<ClassEdit, { kind: 'propose-method' }>) {
  const sittings = classroom.sittings.map((sitting) => {
    if (sitting.id !== edit.sitting) return sitting;
    const questions = sitting.questions.map((set) =>
      set.question === edit.question ? { ...set, proposedMethod: edit.method } : set,
    );
    return { ...sitting, questions };
  });
  return { ...classroom, sittings };
}

function withTests(classroom: Classroom, edit: Extract<ClassEdit, { kind: 'tests' }>): Classroom {
  const sittings = classroom.sittings.map((sitting) => {
    const set = sitting.id === edit.sitting && sitting.questions[edit.exercise];
    if (!set) return sitting;
    const { problem, tests, cases, solution, exact } = edit.task;
    const changed = { ...set, problem, tests, cases, solution, exact };
    return { ...sitting, questions: sitting.questions.with(edit.exercise, changed) };
  });
  return { ...classroom, sittings };
}

/** Later files are matched by the old name and by the new. */
function withPupilNamed(classroom: Classroom, id: number, name: string): Classroom {
  const pupils = classroom.pupils.map((pupil) => {
    if (pupil.id !== id) return pupil;
    const isKnown = pupil.identities.some((identity) => identity.name === name);
    return {
      ...pupil,
      name,
      identities: isKnown ? pupil.identities : [...pupil.identities, { name }],
    };
  });
  return { ...classroom, pupils };
}

/** A slow model or another tab may come back to an answer whose pupil has since been deleted. */
function isStillGiven({ sittings }: Classroom, given: GivenAnswer): boolean {
  const key = answerKey(given);
  return sittings.some(({ subject, questions, responses }) =>
    responses.some(
      ({ question, answer }) =>
        answerKey({ subject, question: questions[question]?.question ?? '', answer }) === key,
    ),
  );
}

function without<Item extends GivenAnswer>(given: GivenAnswer, items: Item[]): Item[] {
  const key = answerKey(given);
  return items.filter((item) => answerKey(item) !== key);
}

function merged(classroom: Classroom, pupil: number, into: number): Classroom {
  const mainOf = mainIds(classroom.pupils);
  const [from, mergedInto] = [mainOf(pupil), mainOf(into)];
  if (from === mergedInto || !classroom.pupils.some(({ id }) => id === mergedInto))
    return classroom;
  const pupils = classroom.pupils.map((one) =>
    mainOf(one.id) === from ? { ...one, mergedInto } : one,
  );
  return { ...classroom, pupils };
}

function withoutPupil(classroom: Classroom, pupil: number): Classroom {
  const mainOf = mainIds(classroom.pupils);
  const stays = (id: number) => mainOf(id) !== mainOf(pupil);
  const sittings = classroom.sittings
    .map((sitting) => withoutPupils(sitting, (id) => !stays(id)))
    .filter((sitting) => !isEmpty(sitting));
  return swept({ ...classroom, pupils: classroom.pupils.filter(({ id }) => stays(id)), sittings });
}

/** Drops what only deleted answers referred to, so that nothing of them is left behind. */
function swept(classroom: Classroom): Classroom {
  const mainOf = mainIds(classroom.pupils);
  const listed = classroom.pupils.filter(({ listed }) => listed);
  const present = new Set(listed.map(({ id }) => mainOf(id)));
  const given = new Set<string>();
  const keepsAnswers = classroom.rulings.length + classroom.suggestions.length > 0;
  for (const { subject, questions, responses } of classroom.sittings) {
    for (const { pupil, question, answer } of responses) {
      present.add(mainOf(pupil));
      if (keepsAnswers)
        given.add(answerKey({ subject, question: questions[question]?.question ?? '', answer }));
    }
  }
  return {
    ...classroom,
    pupils: classroom.pupils.filter(({ id }) => present.has(mainOf(id))),
    rulings: classroom.rulings.filter((ruling) => given.has(answerKey(ruling))),
    suggestions: classroom.suggestions.filter((suggestion) => given.has(answerKey(suggestion))),
  };
}
