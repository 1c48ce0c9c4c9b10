<script lang="ts">
  import { OUTCOMES, type CycleRecord, type Outcome } from '../../../../methods/mistake/data-set';
  import Prose from '../../../components/maths/prose.svelte';
  import ShowMore from '../../../components/show-more.svelte';
  import ChoiceField from '../parts/choice-field.svelte';
  import CycleView from './cycle-view.svelte';

  let { records }: { records: CycleRecord[] } = $props();

  const ENDINGS = {
    cycle: 'Cycle closed',
    correct: 'Student was right',
    other: 'Another wrong answer',
  };

  let outcome = $state<Outcome | ''>('');
  let search = $state('');
  const matching = $derived(
    records.toReversed().filter((record) => {
      const text =
        `${record.question} ${record.topic ?? ''} ${record.inference.belief}`.toLowerCase();
      return (!outcome || record.outcome === outcome) && text.includes(search.trim().toLowerCase());
    }),
  );
</script>

<div class="fields">
  <ChoiceField
    label="Show"
    bind:value={outcome}
    choices={[['', 'Every record'], ...OUTCOMES.map((one) => [one, ENDINGS[one]] as const)]}
  />
  <label class="field">Search <input class="input" type="search" bind:value={search} /></label>
</div>
{#if matching.length === 0}<p class="muted">No record matches.</p>{/if}
<ShowMore items={matching} first={6}>
  {#snippet children(shown)}
    <ul class="divided" aria-label="Records, newest first">
      {#each shown as record, place (place)}
        {const { inference, student } = $derived(record)}
        <li class="stack tight">
          <div class="cluster spread">
            <Prose text={record.question} />
            <strong class="small {record.outcome}">
              {ENDINGS[record.outcome]} · weight {record.weight}
            </strong>
          </div>
          <CycleView
            stages={[
              { text: record.proposed },
              { ...inference, text: inference.belief },
              { ...student, text: student.answer },
            ]}
          />
        </li>
      {/each}
    </ul>
  {/snippet}
</ShowMore>

<style>
  .cycle {
    color: var(--good);
  }

  .other {
    color: var(--slip);
  }
</style>
