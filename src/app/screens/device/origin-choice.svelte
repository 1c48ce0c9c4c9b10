<script lang="ts">
  import { device } from './device.svelte';

  const ORIGINS = [
    { kind: 'hub', label: 'Hugging Face', hint: 'Over the internet, from each model’s publisher.' },
    {
      kind: 'server',
      label: 'This site’s server',
      hint: 'From its models folder, if your school has filled one. Nothing leaves your network.',
    },
    { kind: 'folder', label: 'A folder', hint: 'From a memory stick or a shared drive.' },
  ] as const;
</script>

<fieldset class="card" aria-describedby="origin-hint">
  <legend>Get models from</legend>
  <div class="cluster">
    {#each ORIGINS as { kind, label } (kind)}
      <label>
        <input type="radio" name="origin" value={kind} bind:group={device.origin} />{label}
      </label>
    {/each}
  </div>
  <p id="origin-hint" class="muted small">
    {ORIGINS.find(({ kind }) => kind === device.origin)?.hint}
  </p>
</fieldset>

<style>
  legend {
    /* Takes it out of the border. */
    float: left;
    padding: 0;
    font-size: var(--text-large);
    font-weight: 700;
    line-height: 1.25;
  }

  .cluster {
    clear: both;
    gap: 0 var(--space-5);
    padding-top: var(--space-1);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.75rem;
  }

  input {
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--accent);
  }
</style>
