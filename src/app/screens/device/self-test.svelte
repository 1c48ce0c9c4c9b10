<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { SelfTestResult } from '../../../device/self-test';
  import { modelsJob } from '../../bridge/models';
  import Notice from '../../components/notice.svelte';
  import TaskProgress from '../../components/task-progress.svelte';
  import { Task } from '../../state/task.svelte';
  import { device } from './device.svelte';
  import ModelScorecard from './model-scorecard.svelte';

  const RATE = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 2 });
  const task = new Task();
  let results = $state.raw<SelfTestResult[]>([]);

  const chosen = $derived(device.snapshot.value?.chosen);

  function run() {
    results = [];
    void task.run('Testing', async (controls) => {
      results = await modelsJob((models, port) => models.selfTest(port), controls);
    });
  }

  onDestroy(() => task.cancel());
</script>

<section class="card stack" aria-labelledby="self-test">
  <div class="stack tight">
    <h2 id="self-test">Self-test</h2>
    <p class="muted">Runs a few known cases on the rules and each model in use, and times them.</p>
  </div>
  <div class="stack" aria-live="polite">
    <div><button class="button" onclick={run}>Run the self-test</button></div>
    {#if results.length > 0}
      <dl class="stack tight">
        {#each results as result (result.name)}
          <div>
            <dt>{result.name}</dt>
            {#if 'failure' in result}
              <dd class="failure small">{result.failure}</dd>
            {:else}
              <dd class="muted small">
                {result.right} of {result.cases} right · {RATE.format(result.perSecond)}
                {result.unit} a second
              </dd>
            {/if}
          </div>
        {/each}
      </dl>
    {/if}
  </div>
  {#if task.status}
    <TaskProgress status={task.status} oncancel={() => task.cancel()} />
  {:else if task.error}
    <Notice tone="error" title="The self-test did not finish"><p>{task.error}</p></Notice>
  {/if}
  {#if chosen}{#key chosen}<ModelScorecard />{/key}{/if}
</section>

<style>
  dt {
    font-weight: 650;
  }

  .failure {
    color: var(--error);
  }
</style>
