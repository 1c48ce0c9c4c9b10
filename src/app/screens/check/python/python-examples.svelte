<script lang="ts">
  import { hasTests } from '../../../../domain/mining';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import type { Draft } from './python-session.svelte';

  let { ontry }: { ontry: (programs: Partial<Draft>[]) => void } = $props();

  const EXAMPLES: { title: string; about: string; programs: Partial<Draft>[] }[] = [
    {
      title: 'A name that stays in small letters',
      about: 'Three lines, and no error message.',
      programs: [{ code: "name = 'ada'\nname.upper()\nprint('HELLO', name)\n" }],
    },
    {
      title: 'A total that comes out too small',
      about: 'It has tests, so a repair can be tried.',
      programs: [
        {
          code: 'def total_to(top):\n    total = 0\n    for number in range(top):\n        total += number\n    return total\n',
          problem: 'Return the sum of the whole numbers from 1 to top.',
          tests: 'assert total_to(1) == 1\nassert total_to(4) == 10\nassert total_to(10) == 55',
        },
      ],
    },
    {
      title: 'A script that picks the wrong one',
      about: 'It has cases: what is typed in, and what should be printed.',
      programs: [
        {
          code: "first = int(input('First price: '))\nsecond = int(input('Second price: '))\nif first > second:\n    print('Pay', first)\nelse:\n    print('Pay', second)\n",
          problem: 'Ask for two prices, and print the lower.',
          cases: [
            { input: '3\n8', output: 'Pay 3' },
            { input: '20\n15', output: 'Pay 15' },
          ],
        },
      ],
    },
    {
      title: 'Two programs with the same habit',
      about: 'Once may be a slip. Twice is a pattern.',
      programs: [
        { code: "age = 15\nif (age > 12) == True:\n    print('Teenager')\n" },
        { code: "word = 'level'\nif word.startswith('l') == True:\n    print('Starts with l')\n" },
      ],
    },
  ];

  // The single file cannot run tests.
  const examples = EXAMPLES.filter(({ programs }) => !IS_SINGLE_FILE || !programs.some(hasTests));
</script>

<div class="card stack">
  <div class="stack tight">
    <h2>Or try an example</h2>
    <p class="muted">Each of these has a mistake in it. Pick one to see where.</p>
  </div>
  <ul class="stack tight">
    {#each examples as { title, about, programs } (title)}
      <li>
        <button class="tile" onclick={() => ontry(programs)}>
          <strong>{title}</strong>
          <span class="muted small">{about}</span>
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .tile {
    display: grid;
    gap: var(--space-1);
  }
</style>
