<script lang="ts">
  import type { Classification } from '../../../../methods/algebra-errors/classify-step';
  import type { OwnClassifier } from '../../../../methods/algebra-errors/own-classifier';
  import { withClassifier } from '../../../bridge/classifier';
  import { withTraining } from '../../../bridge/classifier-training';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import { offerFile } from '../../../components/offer-file';
  import { Latest } from '../../../state/latest.svelte';
  import { session } from './training-session.svelte';

  let { trained }: { trained: OwnClassifier } = $props();

  const CLASSES_SHOWN = 3;
  const tried = new Latest<Classification>();
  const step = $state({ before: '2x + 3 = 11', after: '2x = 14' });

  const { test } = $derived(trained);
  const isInUse = $derived(session.saved === trained && !!session.inUse.value);
  const percent = (share: number) => `${Math.round(100 * share)}%`;

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void tried.run(() => withClassifier((api) => api.classifyWith(trained.files, { ...step })));
  }

  async function save() {
    offerFile('step-classifier.zip', await withTraining((api) => api.zip(trained.files)));
  }
</script>

<section class="card stack">
  <h2>3. Try it, and use it</h2>
  <p role="status">
    It learnt from {trained.learnt} steps.
    {#if test.of > 0}
      It is right on <strong>{test.right} of the {test.of}</strong> that it never saw ({percent(
        test.right / test.of,
      )}). Always naming the commonest class gets {test.byCommonest}.
    {:else}
      There were too few different equations to hold any back, so it is untested.
    {/if}
  </p>
  <form class="cluster" {onsubmit}>
    <label>The line before <input class="input" required bind:value={step.before} /></label>
    <label>The wrong line <input class="input" required bind:value={step.after} /></label>
    <button class="button">Classify</button>
  </form>
  <div aria-live="polite">
    {#if tried.busy}
      <Busy label="Classifying" />
    {:else if tried.error}
      <Notice tone="error" title="I could not classify that"><p>{tried.error}</p></Notice>
    {:else if tried.value}
      <ol aria-label="Likeliest classes">
        {#each Object.entries(tried.value.scores).slice(0, CLASSES_SHOWN) as [name, score] (name)}
          <li><strong class="score">{percent(score)}</strong> {name}</li>
        {/each}
      </ol>
      {#if !tried.value.confident}
        <p class="muted small">It is not sure, so Check would say nothing about this step.</p>
      {/if}
    {/if}
  </div>
  <div class="cluster">
    <button class="button primary" onclick={() => session.use(trained)}>
      {isInUse ? 'In use in Check' : 'Use it in Check'}
    </button>
    <button class="button" onclick={save}>Save the model</button>
  </div>
</section>

<style>
  form {
    align-items: end;
  }

  label {
    flex: 1 1 12rem;
  }

  input {
    font-weight: 400;
  }

  .score {
    display: inline-block;
    width: 3rem;
  }
</style>
