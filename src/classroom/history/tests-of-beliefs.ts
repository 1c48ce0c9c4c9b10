import { hasRightValue, type Analysis, type PupilAnalysis } from '../analyse-sitting';
import type { Sitting } from '../classroom';
import type { BeliefInfo } from '../known-beliefs';

export interface AnalysedSitting extends Pick<Sitting, 'id' | 'title' | 'date'> {
  analysis: Analysis;
}

/** One time that a pupil could have shown a belief. */
export interface Test {
  /** The sitting's place in the class's list. */
  place: number;
  showed: boolean;
}

export interface BeliefHistory {
  about: BeliefInfo;
  /** By pupil, oldest first. A pupil who was never tested is absent. */
  tests: Map<number, Test[]>;
}

/** Every test of each belief that someone in the class has ever shown. */
export function testsOfBeliefs(sittings: AnalysedSitting[]): BeliefHistory[] {
  const shownIn = new Map(
    sittings.flatMap(({ analysis }) => analysis.beliefs.map(({ id }) => [id, analysis] as const)),
  );
  return [...shownIn].map(([id, source]) => {
    const tests = new Map<number, Test[]>();
    for (const [place, { analysis }] of sittings.entries()) {
      if (analysis.subject !== source.subject) continue;
      const holders = analysis.beliefs.find((belief) => belief.id === id)?.holders ?? [];
      const showing = new Set(holders.map(({ pupil }) => pupil));
      for (const pupil of analysis.pupils.values()) {
        const showed = showing.has(pupil.id);
        if (showed || isClearOf(id, pupil))
          tests.set(pupil.id, [...(tests.get(pupil.id) ?? []), { place, showed }]);
      }
    }
    return { about: source.about(id), tests };
  });
}

/** Nothing says which beliefs an exercise could show, so any program that is handed in counts as a test. */
function isClearOf(id: string, { answers }: PupilAnalysis): boolean {
  const passed = answers.some((answer) =>
    answer.given.subject === 'python'
      ? answer.verdict !== 'blank'
      : answer.question.exposed.has(id) && hasRightValue(answer),
  );
  return passed && !answers.some(({ matches }) => matches.some((match) => match.id === id));
}
