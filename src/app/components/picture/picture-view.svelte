<script lang="ts">
  import { PICTURE_NAMES, type Picture } from '../../../domain/picture';

  interface Props {
    picture: Picture;
    /** A question's figure has no caption, as the question says it all. */
    isFigure?: boolean;
  }

  let { picture, isFigure = false }: Props = $props();

  const { kind, width, height, marks, says } = $derived(picture);
  // Text goes on last, so that no line crosses it.
  const ordered = $derived(
    marks.toSorted((a, b) => Number(a.kind === 'text') - Number(b.kind === 'text')),
  );
</script>

<figure class={{ isFigure }}>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label="{PICTURE_NAMES[kind]}. {says}">
    {#each ordered as mark, index (index)}
      {#if mark.kind === 'text'}
        <text class={mark.tone} x={mark.at[0]} y={mark.at[1]} text-anchor={mark.anchor}>
          <!-- With a narrow space, 1 1/2 reads as 11/2. -->
          {mark.text.replace(/(?<=\d) (?=\d+\/)/g, '\u2002')}
        </text>
      {:else if mark.kind === 'dot'}
        <circle
          class={[mark.tone, { hollow: mark.isHollow }]}
          cx={mark.at[0]}
          cy={mark.at[1]}
          r={mark.tone === 'plain' || mark.tone === 'faint' ? 2 : 4}
        />
      {:else if mark.kind === 'region'}
        <polygon class={mark.tone} points={mark.spots.join(' ')} />
      {:else}
        <polyline class={mark.tone} points={mark.spots.join(' ')} />
      {/if}
    {/each}
  </svg>
  {#if !isFigure}<figcaption aria-hidden="true">{says}</figcaption>{/if}
</figure>

<style>
  figure {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    break-inside: avoid;
  }

  svg {
    width: min(100%, 26rem);
    border-radius: var(--radius);
    background: var(--surface);
    overflow: visible;
    stroke-linejoin: round;
    stroke-linecap: round;
  }

  .isFigure svg {
    width: min(100%, var(--figure-width, 20rem));
  }

  figcaption {
    max-width: 34rem;
    text-align: center;
  }

  .plain {
    color: var(--ink);
  }

  .faint {
    color: var(--muted);
  }

  .given {
    color: var(--accent);
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--slip);
  }

  polygon,
  polyline,
  circle {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  polygon {
    fill-opacity: 0.2;
  }

  polyline,
  polygon.faint {
    fill: none;
  }

  :is(polygon, polyline).faint {
    stroke-width: 0.75;
    stroke-opacity: 0.6;
  }

  /* Dashes tell it from the right answer on a printer with no colour. */
  :is(polygon, polyline).wrong {
    stroke-dasharray: 4 3.5;
  }

  .hollow {
    fill: var(--surface);
  }

  text {
    fill: currentColor;
    font-size: 13px;
    font-weight: 600;
    dominant-baseline: central;
  }

  text:not(.plain) {
    paint-order: stroke;
    stroke: var(--surface);
    stroke-width: 3;
  }

  text.faint {
    font-size: 12px;
    font-weight: 400;
  }

  @media (forced-colors: active) {
    svg * {
      color: CanvasText !important;
    }

    svg {
      --surface: Canvas;
    }
  }

  @media print {
    svg,
    .isFigure svg {
      width: min(100%, 68mm);
    }
  }
</style>
