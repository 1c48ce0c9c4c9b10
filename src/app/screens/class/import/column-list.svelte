<script lang="ts">
  import {
    COLUMN_ROLES,
    type ColumnRole,
    type ColumnUse,
  } from '../../../../formats/results/column-roles';
  import ShowMore from '../../../components/show-more.svelte';
  import { importing } from './import-session.svelte';

  let { columns, isUnknown }: { columns: ColumnUse[]; isUnknown: boolean } = $props();

  const LABELS: Record<ColumnRole, string> = {
    name: 'The pupil’s name',
    firstName: 'First name',
    lastName: 'Surname',
    email: 'Email or username',
    id: 'The pupil’s number',
    answer: 'Answers',
    question: 'The question',
    key: 'The right answer',
    other: 'Neither answers nor names',
  };

  async function choose(place: number, list: HTMLSelectElement) {
    if (!(await importing.setColumn(place, list.value as ColumnRole))) {
      list.value = columns[place]?.role ?? 'other';
    }
  }
</script>

<details class="card" open={isUnknown}>
  <summary><strong>Something in the wrong place? Say what each column is</strong></summary>
  <p class="muted small">Once you save, your choices are kept for the next file like this one.</p>
  <ShowMore items={[...columns.entries()]} first={60}>
    {#snippet children(shown)}
      <ul>
        {#each shown as [place, { heading, example, role }] (place)}
          <li>
            <label for="column-{place}">{heading || `Column ${place + 1}`}</label>
            <select
              id="column-{place}"
              class="input"
              value={role}
              onchange={(event) => choose(place, event.currentTarget)}
            >
              {#each COLUMN_ROLES as value (value)}<option {value}>{LABELS[value]}</option>{/each}
            </select>
            <span class="muted small">{example ? `Such as ${example}` : 'Empty'}</span>
          </li>
        {/each}
      </ul>
    {/snippet}
  </ShowMore>
  {#if importing.task.error}<p class="problem">{importing.task.error}</p>{/if}
</details>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-4);
    margin-block: var(--space-4);
  }

  li > :not(select) {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .problem {
    color: var(--error);
    font-weight: 600;
  }
</style>
