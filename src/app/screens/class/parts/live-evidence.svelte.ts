import { untrack } from 'svelte';
import type { PupilEvidence } from '../../../../classroom/report/class-report';
import { Latest } from '../../../state/latest.svelte';
import { session } from '../class-session.svelte';

/** These pupils' evidence, fetched again whenever the class changes. Call it as a component starts. */
export function liveEvidence(pupils: () => number[]): Latest<PupilEvidence[]> {
  const latest = new Latest<PupilEvidence[]>();
  $effect(() => {
    const wanted = pupils();
    if (session.view) untrack(() => latest.run(() => session.evidence(wanted)));
  });
  return latest;
}
