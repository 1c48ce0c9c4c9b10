<script lang="ts">
  import type { Box } from '../../../maths/print/layout';
  import BoxRow from './box-row.svelte';
  import { hasGapBefore, isTall } from './spacing';

  interface Props {
    boxes: Box[];
    /** Draws decimal points as commas. */
    comma: boolean;
    wraps?: boolean;
  }

  let { boxes, comma, wraps = false }: Props = $props();
</script>

<!-- Drawn, since without a maths font no glyph stretches round a fraction. -->
{#snippet stretched(shape: string, path: string)}
  <span class="stretched {shape}">
    <svg viewBox="0 0 10 10" preserveAspectRatio="none"><path d={path} /></svg>
  </span>
{/snippet}

<span class={['row', { wraps, tall: isTall(boxes) }]}>
  {#each boxes as box, index (index)}
    <span class={[box.kind, { gap: hasGapBefore(boxes, index) }]}>
      {#if box.kind === 'fraction'}
        <span class="top"><BoxRow boxes={box.top} {comma} /></span>
        <span class="bottom"><BoxRow boxes={box.bottom} {comma} /></span>
      {:else if box.kind === 'power'}
        <BoxRow boxes={box.base} {comma} />
        <span class="raised"><BoxRow boxes={box.exponent} {comma} /></span>
      {:else if box.kind === 'root'}
        {#if box.index && box.index !== 2}<span class="raised index">{box.index}</span>{/if}
        {@render stretched('radical', 'M0 6.2 2 5.5 5 9.5 10 0.2')}
        <span class="under"><BoxRow boxes={box.inside} {comma} /></span>
      {:else if box.kind === 'brackets' && isTall(box.inside)}
        {@render stretched('bracket', 'M8 0Q-3 5 8 10')}
        <BoxRow boxes={box.inside} {comma} />
        {@render stretched('bracket', 'M2 0Q13 5 2 10')}
      {:else if box.kind === 'brackets'}
        (<BoxRow boxes={box.inside} {comma} />)
      {:else if box.kind === 'bars'}
        {@render stretched('bracket', 'M5 0V10')}
        <BoxRow boxes={box.inside} {comma} />
        {@render stretched('bracket', 'M5 0V10')}
      {:else if box.kind === 'number' && comma}
        {box.text.replace(/(?<=\d)\.(?=\d)/, ',')}
      {:else}
        {box.text}
      {/if}
    </span>
  {/each}
</span>

<style>
  .row,
  .fraction,
  .power,
  .root,
  .bars,
  .brackets {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    line-height: 1.2;
  }

  .wraps {
    flex-wrap: wrap;
    row-gap: 0.2em;
  }

  .wraps.tall {
    vertical-align: middle;
  }

  .gap {
    margin-left: 0.27em;
  }

  /* A serif italic keeps the letter x apart from the times sign. */
  .letter {
    position: relative;
    bottom: 0.035em;
    padding-inline: 0.03em;
    font:
      italic 1.14em / 1 'Times New Roman',
      'Liberation Serif',
      Tinos,
      serif;
  }

  .fraction {
    flex-direction: column;
    align-items: stretch;
    padding-inline: 0.08em;
    font-size: max(0.9em, 0.75rem);
  }

  .top,
  .bottom {
    display: flex;
    justify-content: center;
    padding: 0.03em 0.15em;
  }

  .bottom,
  .under {
    border-top: max(1px, 0.07em) solid;
  }

  .raised {
    display: flex;
    align-self: flex-start;
    margin-top: -0.15em;
    padding-left: 0.06em;
    font-size: max(0.66em, 0.625rem);
  }

  .index {
    margin-right: -0.4em;
  }

  .under {
    display: flex;
    padding-inline: 0.1em;
  }

  .stretched {
    position: relative;
    flex: none;
    align-self: stretch;
    width: 0.4em;
  }

  .radical {
    width: 0.6em;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.07em;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
