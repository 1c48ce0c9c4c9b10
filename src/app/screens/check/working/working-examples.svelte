<script lang="ts">
  import Maths from '../../../components/maths/maths.svelte';

  let { headingId, ontry }: { headingId: string; ontry: (working: string) => void } = $props();

  const EXAMPLES = [
    { title: 'An equation', lines: ['3(x + 4) = 27', '3x + 4 = 27', '3x = 23', 'x = 7.67'] },
    { title: 'An inequality', lines: ['7 - 2x > 15', '-2x > 8', 'x > -4'] },
    { title: 'Negative numbers', lines: ['y + 5 = -2', 'y = -3'] },
    { title: 'Two equations', lines: ['x + y = 10', 'x - y = 2', '2x = 8', 'x = 4'] },
    { title: 'Pythagoras', lines: ['c^2 = 6^2 + 8^2', 'c^2 = 36 + 16', 'c = 7.2'] },
    { title: 'A quadratic', lines: ['x^2 - 5x = 0', 'x^2 = 5x', 'x = 5'] },
  ];
</script>

<div class="card stack">
  <div class="stack tight">
    <h2 id={headingId}>Or try an example</h2>
    <p class="muted">One line in each of these has a slip. Can you spot it before you pick?</p>
  </div>
  <ul class="tiles">
    {#each EXAMPLES as { title, lines } (title)}
      <li>
        <button class="tile" onclick={() => ontry(lines.join('\n'))}>
          <span class="eyebrow">{title}</span>
          {#each lines as line (line)}<span class="line"><Maths text={line} /></span>{/each}
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .tile {
    display: grid;
    align-content: start;
    gap: var(--space-1);
  }

  .line {
    font-size: var(--text-large);
  }
</style>
