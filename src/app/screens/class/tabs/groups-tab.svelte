<script lang="ts">
  import type { ClassReport } from '../../../../classroom/report/class-report';
  import { counted } from '../../../components/counted';
  import { addressOf } from '../../../state/address';
  import { session } from '../class-session.svelte';
  import HeldBelief from '../parts/held-belief.svelte';
  import NameList from '../parts/name-list.svelte';
  import Sentence from '../parts/sentence.svelte';

  let { report }: { report: ClassReport } = $props();

  const OTHERS = {
    'check-in': {
      belief: 'Check in with them',
      teacherNote: 'Several answers were wrong or missing, and no one belief explains them.',
    },
    'move-on': { belief: 'Ready to move on', teacherNote: 'No sign of a misconception.' },
    'not-marked': {
      belief: 'Nothing was marked',
      teacherNote: 'None of their answers could be marked, so they say nothing either way.',
    },
  };
</script>

<section class="stack" aria-labelledby="groups">
  <div class="stack tight">
    <h2 id="groups">Groups for reteaching</h2>
    <p class="muted">
      Each pupil is in one group, for the misconception that they show most clearly.
    </p>
  </div>
  <ul class="tiles">
    {#each report.groups as group, index (index)}
      {const { belief, teacherNote } = $derived(
        group.kind === 'belief' ? session.about(group.id) : OTHERS[group.kind],
      )}
      <li class="card stack tight">
        <p class="eyebrow">Group {index + 1} · {counted(group.pupils.length, 'pupil')}</p>
        {#if group.kind === 'belief'}
          <HeldBelief about={session.about(group.id)} who="They think" />
        {:else}<h3>{belief}</h3>{/if}
        <NameList pupils={group.pupils} first={80} />
        {#if teacherNote}<p class="muted small"><Sentence text={teacherNote} /></p>{/if}
        {#if group.kind === 'belief' && session.about(group.id).catalogued}
          <p class="screen-only">
            <a href={addressOf('catalogue', 'pack', group.id)}>Reteaching pack</a>
          </p>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    break-inside: avoid;
  }
</style>
