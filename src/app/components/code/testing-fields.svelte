<!-- @component An exercise's task, and every way that a teacher can say what it should do. -->
<script lang="ts">
  import type { Exercise } from '../../../domain/mining';
  import { IS_SINGLE_FILE } from '../../state/single-file';
  import CasesTable from './cases-table.svelte';
  import CodeField from './code-field.svelte';

  let { exercise, onchange }: { exercise: Exercise; onchange: (part: Exercise) => void } = $props();

  const read = (part: 'problem' | 'tests' | 'solution') => exercise[part] ?? '';
  const write = (part: 'problem' | 'tests' | 'solution', text: string) =>
    onchange({ [part]: text || undefined });
</script>

<div class="stack">
  <CodeField
    bind:value={() => read('problem'), (text) => write('problem', text)}
    label="What should it do?"
    prose
  />
  {#if !IS_SINGLE_FILE}
    <CasesTable
      cases={exercise.cases}
      onchange={(cases) => onchange({ cases: cases.length > 0 ? cases : undefined })}
    />
  {/if}
  {#if exercise.cases?.length}
    <label class="exact">
      <input
        type="checkbox"
        checked={exercise.exact}
        onchange={(event) => onchange({ exact: event.currentTarget.checked || undefined })}
      />
      Match exactly, with prompts and trailing spaces
    </label>
  {/if}
  <CodeField
    bind:value={() => read('tests'), (text) => write('tests', text)}
    label="Tests"
    placeholder="assert total([2, 3]) == 5"
    hint="Asserts, a pytest or unittest file, or doctests."
  />
  {#if !IS_SINGLE_FILE}
    <CodeField
      bind:value={() => read('solution'), (text) => write('solution', text)}
      label="Model solution"
      hint="It supplies the result of any case that has none, and of bare calls among the tests."
    />
  {/if}
</div>

<style>
  .exact {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 400;
  }

  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--accent);
  }
</style>
