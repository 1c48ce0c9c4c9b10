<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import LossCurve from './loss-curve.svelte';
  import { session } from './training-session.svelte';

  const id = $props.id();
  const { task } = session;

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void session.train();
  }
</script>

<section class="card stack">
  <h2>2. Train</h2>
  <p class="muted">
    It starts from the built-in classifier. A fifth of your equations are held back to test it.
  </p>
  <form class="cluster" {onsubmit}>
    <label for={id}>Passes</label>
    <input
      {id}
      class="input"
      type="number"
      min="1"
      max="200"
      required
      bind:value={session.epochs}
    />
    <label class="cluster option">
      <input type="checkbox" bind:checked={session.pretrains} /> Masked pre-training first
    </label>
    <button class="button primary" disabled={!session.loaded.value}>
      {task.status ? 'Start again' : 'Train'}
    </button>
  </form>
  {#if task.status}<TaskProgress status={task.status} oncancel={() => session.cancel()} />{/if}
  {#if task.error}<Notice tone="error" title="Training stopped"><p>{task.error}</p></Notice>{/if}
  <LossCurve losses={session.losses} total={session.total} />
</section>

<style>
  .input {
    width: 5rem;
  }

  .option {
    margin-right: auto;
    font-weight: 400;
  }

  .option input {
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
  }
</style>
