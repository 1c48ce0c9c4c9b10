<script lang="ts">
  let { losses, total }: { losses: number[]; total: number } = $props();

  const SMOOTHING = 0.8;
  const MOST_POINTS = 400;

  const smooth = $derived.by(() => {
    let mean = losses[0] ?? 0;
    return losses.map((loss) => (mean = SMOOTHING * mean + (1 - SMOOTHING) * loss));
  });
  const top = $derived(Math.ceil(2 * losses.reduce((most, it) => Math.max(most, it), 0.5)) / 2);
  const description = $derived(
    losses.length === 0
      ? 'The loss will be drawn here. It falls as the classifier learns.'
      : `The loss started at ${losses[0]?.toFixed(2)}, and is ${smooth.at(-1)?.toFixed(2)} after ${losses.length} of ${total} updates.`,
  );

  function pointsOf(values: number[]): string {
    const every = Math.ceil(total / MOST_POINTS);
    const place = (value: number, index: number) =>
      `${(100 * index) / Math.max(1, total - 1)},${100 - (100 * value) / top}`;
    return values.flatMap((value, index) => (index % every ? [] : [place(value, index)])).join(' ');
  }
</script>

<figure>
  <div class="scale muted small" aria-hidden="true">
    <span>{losses.length > 0 ? top.toFixed(1) : ''}</span><span>0</span>
  </div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Loss curve">
    <polyline class="each" points={pointsOf(losses)} />
    <polyline points={pointsOf(smooth)} />
  </svg>
  <figcaption class="muted small">{description}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
  }

  .scale {
    display: grid;
    align-content: space-between;
    text-align: end;
  }

  svg {
    width: 100%;
    height: 10rem;
    border-radius: var(--space-2);
    background: var(--sunken);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .each {
    opacity: 0.3;
    stroke-width: 1;
  }

  figcaption {
    grid-column: 2;
  }
</style>
