<script lang="ts">
  import { withTraining } from '../../../bridge/classifier-training';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import { offerFile } from '../../../components/offer-file';
  import FileButton from '../../../components/file-button.svelte';
  import { session } from './training-session.svelte';

  const loaded = $derived(session.loaded.value);

  async function saveExample() {
    offerFile('example-steps.csv', new Blob([await withTraining((api) => api.exampleFile())]));
  }
</script>

<section class="card stack">
  <h2>1. Your labelled steps</h2>
  <p class="muted">
    A CSV file with a row for each wrong step, and the columns <b>before</b>, <b>after</b> and
    <b>class</b>. Aim for 30 or more steps in each class.
  </p>
  <div class="cluster">
    <FileButton onfiles={([file]) => session.loadFile(file)}>Choose a file</FileButton>
    <button class={['button', { primary: !loaded }]} onclick={() => session.loadExample()}>
      Use an example
    </button>
    <button class="button" onclick={saveExample}>Save the example</button>
  </div>
  <div class="stack tight" aria-live="polite">
    {#if session.loaded.busy}
      <Busy label="Reading the steps" />
    {:else if session.loaded.error}
      <Notice tone="error" title="I could not use that file"><p>{session.loaded.error}</p></Notice>
    {:else if loaded}
      <p>
        <strong>{loaded.name}</strong>: {loaded.steps.length} steps in {loaded.classes.length} classes
      </p>
      <dl class="small">
        {#each loaded.classes as [name, count] (name)}
          <div>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
</section>

<style>
  dl,
  dd {
    margin: 0;
  }

  dl div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  dt,
  strong {
    overflow-wrap: anywhere;
  }
</style>
