<script lang="ts">
  import type { DecimalMark } from '../../../../domain/attempt';
  import { settings } from '../../../state/settings.svelte';

  let { onchange }: { onchange: () => void } = $props();

  const id = $props.id();

  function choose(mark: DecimalMark | 'either') {
    void settings.setDecimal(mark === 'either' ? undefined : mark);
    onchange();
  }
</script>

<div class="setting cluster small screen-only">
  <label class="muted" for={id}>I write decimals with</label>
  <select {id} class="input" bind:value={() => settings.reading.decimal ?? 'either', choose}>
    <option value="either">either mark</option>
    <option value="point">a point: 2.5</option>
    <option value="comma">a comma: 2,5</option>
  </select>
  {#if settings.problem}
    <p role="alert">{settings.problem} Your choice holds until you close this page.</p>
  {/if}
</div>

<style>
  .setting {
    justify-content: space-between;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  label {
    font-weight: 400;
  }

  select {
    width: auto;
    min-height: 2.25rem;
    padding: var(--space-1) var(--space-2);
  }

  p {
    color: var(--error);
  }
</style>
