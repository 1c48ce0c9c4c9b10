import { untrack } from 'svelte';
import type { PupilEvidence } from '../../../../classroom/report/class-report';
import type { SetQuestion } from '../../../../practise/pack';
import { withCoach } from '../../../bridge/coach';
import { Latest } from '../../../state/latest.svelte';
import { settings } from '../../../state/settings.svelte';

type ByPupil = ReadonlyMap<number, SetQuestion[]>;

/** New questions on each pupil's own beliefs. Call it as a component starts. */
export function freshQuestions(pupils: () => PupilEvidence[]): Latest<ByPupil> {
  const latest = new Latest<ByPupil>();
  $effect(() => {
    const wanted = pupils();
    untrack(() => latest.run(() => questionsFor(wanted)));
  });
  return latest;
}

async function questionsFor(pupils: PupilEvidence[]): Promise<ByPupil> {
  const requests = pupils.map(({ id, holdings, answers }) => ({
    beliefs: holdings.filter(({ strength }) => strength !== 'slip').map((holding) => holding.id),
    asked: answers.flatMap(({ given }) => (given.subject === 'maths' ? given.question : [])),
    // A sheet that is printed again matches the answers that the teacher already has.
    seed: id,
  }));
  const sheets = await withCoach((coach) => coach.sheets(requests, settings.reading));
  const entries = pupils.map(({ id }, at) => [id, sheets[at] ?? []] as const);
  return new Map(entries.filter(([, questions]) => questions.length > 0));
}
