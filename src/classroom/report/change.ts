import { hasRightValue, type Analysis, type PupilAnalysis } from '../analyse-sitting';

/** What became of one belief between two sittings. Each list holds pupils' ids. */
export interface BeliefChange {
  id: string;
  still: number[];
  /** They got a question right on which it would have shown, and it did not show. */
  shifted: number[];
  /** They were away, or no answer of theirs could tell. */
  notTested: number[];
  /** It shows now, and did not before. */
  fresh: number[];
}

export function changeBetween(before: Analysis, after: Analysis): BeliefChange[] {
  const holders = ({ beliefs }: Analysis, id: string) =>
    new Set(beliefs.find((belief) => belief.id === id)?.holders.map(({ pupil }) => pupil));

  // Nothing says which beliefs an exercise could show, so for programs it is enough that a classmate's does.
  const showsInClass = (id: string) => after.subject === 'python' && holders(after, id).size > 0;
  const ids = new Set([...before.beliefs, ...after.beliefs].map(({ id }) => id));
  return [...ids].map((id) => {
    const [then, now] = [holders(before, id), holders(after, id)];
    const couldShow = showsInClass(id);
    const hasShifted = (pupil?: PupilAnalysis) =>
      pupil?.answers.some((answer) =>
        couldShow
          ? answer.verdict !== 'blank'
          : answer.question.exposed.has(id) && hasRightValue(answer),
      ) && !pupil.answers.some(({ matches }) => matches.some((match) => match.id === id));
    const gone = [...then].filter((pupil) => !now.has(pupil));
    return {
      id,
      still: [...then].filter((pupil) => now.has(pupil)),
      shifted: gone.filter((pupil) => hasShifted(after.pupils.get(pupil))),
      notTested: gone.filter((pupil) => !hasShifted(after.pupils.get(pupil))),
      fresh: [...now].filter((pupil) => !then.has(pupil)),
    };
  });
}
