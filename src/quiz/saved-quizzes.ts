import * as v from 'valibot';
import { type Quiz, type QuizQuestion } from '../formats/quiz/quiz';
import { StoredQuestion } from '../formats/quiz/stored-question';
import { StoreError, type Store, type StoreReader } from '../ports/store';

const QUIZZES = 'quizzes';

export interface SavedQuiz extends Quiz {
  id: string;
  /** Unset until it is first saved. */
  revision?: string;
  /** The questions as they were last printed or handed out, which pupils' letters refer to. */
  givenOut?: QuizQuestion[];
}
const QuizRecord = v.object({
  id: v.string(),
  revision: v.string(),
  title: v.string(),
  questions: v.array(StoredQuestion),
  givenOut: v.optional(v.array(StoredQuestion)),
});

/** Newest first, as ids start with the time. */
export async function listQuizzes(store: StoreReader): Promise<SavedQuiz[]> {
  return [...(await store.entries(QUIZZES)).values()]
    .filter((value) => v.is(QuizRecord, value))
    .reverse();
}

/** If another tab has changed the quiz, this one's version is saved beside it as a copy. */
export async function saveQuiz(
  store: Store,
  quiz: SavedQuiz,
  freshId: () => string,
): Promise<SavedQuiz> {
  const value = { ...quiz, revision: freshId() };
  const place = { collection: QUIZZES, key: quiz.id };
  try {
    await store.write([{ kind: 'put', ...place, value }], { ...place, revision: quiz.revision });
    return value;
  } catch (error) {
    if (!(error instanceof StoreError && error.problem === 'conflict')) throw error;
    return saveQuiz(
      store,
      { ...quiz, id: freshId(), title: `${quiz.title} (copy)`, revision: undefined },
      freshId,
    );
  }
}

export function deleteQuiz(store: Store, id: string): Promise<void> {
  return store.write([{ kind: 'delete', collection: QUIZZES, key: id }]);
}
