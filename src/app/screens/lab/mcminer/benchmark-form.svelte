<script lang="ts">
  import CodeField from '../../../components/code/code-field.svelte';
  import ModeChoice from '../../../components/code/mode-choice.svelte';
  import { addressOf } from '../../../state/address';
  import FileButton from '../../../components/file-button.svelte';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import { session } from './benchmark-session.svelte';

  const id = $props.id();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void session.run();
  }
</script>

<form class="card stack screen-only" aria-label="Settings" onsubmit={submit}>
  <div class="stack tight">
    <h2>Problems</h2>
    <p class="muted small">
      {#if session.problems}
        {session.problems.rows.length} from {session.problems.fileName}
      {:else}
        The built-in exercises. Your own can be JSON Lines of code, problem and tests, or McMiner’s
        file.
      {/if}
    </p>
    <div class="cluster">
      <FileButton onfiles={([file]) => session.openProblems(file)}>Open problems</FileButton>
      {#if session.problems}
        <button class="button" type="button" onclick={() => (session.problems = undefined)}>
          Use built-in
        </button>
      {/if}
    </div>
  </div>
  <CodeField
    bind:value={session.beliefs}
    label="Misconceptions"
    placeholder="range-counts-from-one"
    hint="A catalogue reference on each line, or any sentence if a model is used. Leave it blank for all that have a rule."
  />
  <div class="pair">
    <div class="stack tight">
      <label for="{id}-bags">Students</label>
      <input
        id="{id}-bags"
        class="input"
        type="number"
        min="1"
        max="2000"
        required
        bind:value={session.bags}
      />
    </div>
    <div class="stack tight">
      <label for="{id}-seed">Seed</label>
      <input
        id="{id}-seed"
        class="input"
        type="number"
        min="0"
        max="4294967295"
        required
        bind:value={session.seed}
      />
    </div>
  </div>
  <div class="stack tight">
    <label for="{id}-miner">Miner</label>
    <select id="{id}-miner" class="input" bind:value={session.miner}>
      <option value="rules">Rules alone</option>
      <option value="both" disabled={!modelInUse.id}>Rules and the language model</option>
      <option value="open" disabled={!modelInUse.id}>The model alone, no catalogue</option>
    </select>
    {#if !modelInUse.id}
      <p class="muted small">
        For the other two, add a language model in <a href={addressOf('device')}>Device</a>.
      </p>
    {/if}
  </div>
  <ModeChoice bind:mode={session.mode} />
  <button class="button primary">Build and score</button>
</form>

<style>
  h2 {
    font-size: 1rem;
    font-weight: 600;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
