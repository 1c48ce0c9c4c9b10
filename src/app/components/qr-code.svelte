<script lang="ts">
  import encodeQR from 'qr';
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    label: string;
    /** Shown when the text is more than a QR code can hold. */
    tooLong: Snippet;
  }

  let { text, label, tooLong }: Props = $props();

  // Past this many bytes the squares get too small for a camera, so they carry less spare.
  const DENSE_FROM = 500;
  const MOST_BYTES = 2953;

  const bytes = $derived(new TextEncoder().encode(text).length);
  const rows = $derived(
    bytes > MOST_BYTES
      ? null
      : encodeQR(text, 'raw', { border: 4, ecc: bytes > DENSE_FROM ? 'low' : 'medium' }),
  );
  const squares = $derived(
    rows
      ?.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

{#if rows}
  <svg viewBox="0 0 {rows.length} {rows.length}" role="img" aria-label={label}>
    <path d={squares} />
  </svg>
{:else}
  {@render tooLong()}
{/if}

<style>
  /* Black on white in every colour scheme, as cameras expect. */
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
