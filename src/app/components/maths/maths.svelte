<script lang="ts">
  import { layOut } from '../../../maths/print/layout';
  import { settings } from '../../state/settings.svelte';
  import BoxRow from './box-row.svelte';
  import { speak } from './speak';

  let { text }: { text: string } = $props();

  // It would be set out as a ratio.
  const TIME_OF_DAY = /\d:\d\d ?[ap]\.?m\b/i;

  const boxes = $derived(TIME_OF_DAY.test(text) ? null : layOut(text));
</script>

<span class="maths" data-maths={text}>
  {#if boxes}
    <span class="spoken-only">{speak(boxes)}</span>
    <span aria-hidden="true">
      <BoxRow {boxes} comma={settings.reading.decimal === 'comma'} wraps />
    </span>
  {:else}
    {text}
  {/if}
</span>

<style>
  .maths {
    position: relative;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
</style>
