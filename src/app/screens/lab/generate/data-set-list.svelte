<script lang="ts">
  import { withLab } from '../../../bridge/lab';
  import { counted } from '../../../components/counted';
  import ShowMore from '../../../components/show-more.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import { overview, titleOf } from '../parts/overview.svelte';
  import { generating } from './generating.svelte';

  const dataSets = $derived(overview.value?.dataSets ?? []);

  function importFile([file]: [File, ...File[]]) {
    void generating.open(() => withLab((lab) => lab.importDataSet(file)));
  }
</script>

<section class="card stack">
  <div class="cluster spread">
    <h2>On this device</h2>
    <FileButton onfiles={importFile}>Import</FileButton>
  </div>
  {#if dataSets.length === 0}
    <p class="muted">
      No data sets yet. Each record is saved as it is made, so you can pause, or close the tab, and
      go on later.
    </p>
  {/if}
  <ShowMore items={dataSets} first={4}>
    {#snippet children(shown)}
      <ul class="stack tight">
        {#each shown as one (one.id)}
          <li>
            <button
              class="tile"
              aria-current={one.id === generating.id}
              onclick={() => one.id === generating.id || generating.open(() => one.id)}
            >
              <strong>{titleOf(one)}</strong>
              <span class="muted small">
                {one.variant} · {one.counts.done < one.counts.questions
                  ? 'unfinished'
                  : counted(one.counts.records, 'record')}
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {/snippet}
  </ShowMore>
</section>

<style>
  .tile {
    padding: var(--space-2) var(--space-3);
  }

  strong {
    display: block;
  }

  [aria-current='true'] {
    border-color: var(--accent);
  }
</style>
