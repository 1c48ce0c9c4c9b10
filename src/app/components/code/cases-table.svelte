<!-- @component Tests of a script: what is typed in, and what should be printed. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Case } from '../../../domain/mining';
  import { checkImportSize } from '../../../formats/decode-text';
  import FileButton from '../file-button.svelte';
  import { describeError } from '../../state/describe-error';
  import Notice from '../notice.svelte';

  let { cases = [], onchange }: { cases?: Case[]; onchange: (cases: Case[]) => void } = $props();

  const asRow = ({ input, output = '' }: Case) => ({ input, output });
  const heightOf = (text: string) => Math.min(6, text.split('\n').length);

  // A row that is still blank is no test yet, so it lives only here.
  let rows = $state(untrack(() => cases.map(asRow)));
  let refusal = $state<string>();
  let group: HTMLElement;
  let adder: HTMLElement;

  function changed() {
    const filled = rows.filter(({ input, output }) => input !== '' || output !== '');
    onchange(filled.map(({ input, output }) => ({ input, ...(output !== '' && { output }) })));
  }

  async function add() {
    rows.push({ input: '', output: '' });
    await tick();
    group.querySelector<HTMLElement>('tr:last-child textarea')?.focus();
  }

  function remove(place: number) {
    rows.splice(place, 1);
    changed();
    adder.focus();
  }

  async function open(file: File) {
    try {
      checkImportSize(file.size);
      const { readCases } = await import('../../../formats/programs/read-cases');
      const read = await readCases(new Uint8Array(await file.arrayBuffer()));
      rows = [...rows.filter(({ input, output }) => input || output), ...read.map(asRow)];
      refusal = undefined;
      changed();
    } catch (error) {
      refusal = describeError(error);
    }
  }
</script>

<div class="stack tight" role="group" aria-label="Cases" bind:this={group}>
  <p class="title">Cases, for a program with <code>input()</code> and <code>print()</code></p>
  {#if rows.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">Typed in</th>
          <th scope="col">Should be printed</th>
          <th scope="col" class="last"><span class="spoken-only">Remove</span></th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row, place (row)}
          <tr>
            {#each [['input', 'Typed in'], ['output', 'Should be printed']] as const as [part, label] (part)}
              <td>
                <textarea
                  class="input"
                  rows={heightOf(row[part])}
                  spellcheck="false"
                  autocapitalize="off"
                  aria-label="{label}, case {place + 1}"
                  bind:value={() => row[part], (text) => ((row[part] = text), changed())}
                ></textarea>
              </td>
            {/each}
            <td>
              <button
                class="button small"
                type="button"
                aria-label="Remove case {place + 1}"
                onclick={() => remove(place)}
              >
                ×
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted small">Type a line for each time the program asks.</p>
  {/if}
  <div class="cluster">
    <button class="button" type="button" onclick={add} bind:this={adder}>Add a case</button>
    <FileButton onfiles={([file]) => open(file)}>Open a table of cases</FileButton>
  </div>
  {#if refusal}<Notice tone="error" title="The table was not opened"><p>{refusal}</p></Notice>{/if}
</div>

<style>
  .title {
    font-weight: 600;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    position: relative;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 600;
    text-align: start;
  }

  .last {
    width: 2.75rem;
  }

  th,
  td {
    padding: 0 var(--space-2) var(--space-2) 0;
    border: 0;
    vertical-align: top;
  }

  textarea {
    display: block;
    font:
      0.875rem / 1.8 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    resize: vertical;
  }
</style>
