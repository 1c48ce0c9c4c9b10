<script lang="ts" module>
  import { Task } from '../../state/task.svelte';

  // Scoring takes minutes, so it goes on while another screen is open.
  const task = new Task();
</script>

<script lang="ts">
  import { inspectDevice } from '../../../adapters/device/inspect-device';
  import { usesOf, type Scorecard } from '../../../bench/scorecard/scorecard';
  import { modelsJob, withModels } from '../../bridge/models';
  import Notice from '../../components/notice.svelte';
  import { offerFile } from '../../components/offer-file';
  import TaskProgress from '../../components/task-progress.svelte';
  import { Latest } from '../../state/latest.svelte';
  import { modelInUse } from '../../state/model-in-use.svelte';

  const saved = new Latest<Scorecard | undefined>();
  const isScoring = $derived(task.status !== undefined);

  $effect(() => {
    if (!isScoring) void saved.run(() => withModels((models) => models.scorecard()));
  });

  function score() {
    void task.run('Scoring the language model', async (controls) => {
      await modelsJob((models, port) => models.scoreModel(port), controls);
      await modelInUse.look();
    });
  }

  async function save(card: Scorecard) {
    const report = { ...card, uses: usesOf(card), device: await inspectDevice() };
    offerFile(`Scorecard for ${card.model}.json`, new Blob([JSON.stringify(report, null, 2)]));
  }
</script>

<div class="stack scorecard" role="group" aria-labelledby="scorecard">
  <div class="stack tight">
    <h3 id="scorecard">What is the language model good enough for?</h3>
    <p class="muted small">
      It answers about 80 of our own questions, which takes some minutes, and longer on a processor.
      Its ideas about misconceptions are shown only once it has passed.
    </p>
  </div>
  <div class="stack tight" aria-live="polite">
    {#if saved.value && !isScoring}
      {#each usesOf(saved.value) as { use, isGoodEnough, why } (use)}
        <p class="small">
          <strong class={{ isGoodEnough }}>{use}: {isGoodEnough ? 'yes' : 'no'}.</strong>
          <span class="muted">{why}</span>
        </p>
      {/each}
      <p class="small">
        <strong>Speed:</strong>
        <span class="muted">{saved.value.secondsPerReply} seconds for each reply.</span>
      </p>
    {/if}
  </div>
  {#if task.status}
    <TaskProgress
      status={task.status}
      detail="You can carry on meanwhile."
      oncancel={() => task.cancel()}
    />
  {:else}
    {const card = $derived(saved.value)}
    {#if task.error}
      <Notice tone="error" title="The model was not scored"><p>{task.error}</p></Notice>
    {/if}
    <div class="cluster">
      <button class="button" onclick={score}>Score the model{card ? ' again' : ''}</button>
      {#if card}<button class="button" onclick={() => save(card)}>Save the report</button>{/if}
    </div>
    {#if card}<p class="muted small">
        The report has these figures and this device’s hardware, and no pupil’s data.
      </p>{/if}
  {/if}
</div>

<style>
  .scorecard {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .isGoodEnough {
    color: var(--good);
  }
</style>
