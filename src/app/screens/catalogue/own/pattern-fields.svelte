<script lang="ts">
  import { namesIn } from '../../../../department/slots';
  import type { Pattern } from '../../../../formats/department/department';
  import PatternPreview from './pattern-preview.svelte';

  let { pattern = $bindable() }: { pattern: Pattern } = $props();

  const FIRST_RANGE = { from: 2, to: 20, step: 1 };
  const BOUNDS = { from: 'from', to: 'to', step: 'in steps of' } as const;
  const EXAMPLE: Pattern = {
    question: 'A coat costs £{price}. Its price goes up by {rate}%. What does it cost now?',
    numbers: [
      { name: 'price', from: 20, to: 200, step: 20 },
      { name: 'rate', from: 5, to: 40, step: 5 },
    ],
    right: '{price} × (1 + {rate}/100)',
    wrong: '{price} × {rate}/100',
  };

  function setQuestion(question: string) {
    const numbers = namesIn(question).map(
      (name) => pattern.numbers.find((one) => one.name === name) ?? { name, ...FIRST_RANGE },
    );
    pattern = { ...pattern, question, numbers };
  }
</script>

<label class="field">
  The question, with a name in braces for each number
  <textarea
    class="input"
    rows="2"
    placeholder={EXAMPLE.question}
    bind:value={() => pattern.question, setQuestion}></textarea>
</label>
{#each pattern.numbers as range (range.name)}
  <div class="fields">
    {#each ['from', 'to', 'step'] as const as bound (bound)}
      <label class="field bound">
        <span>
          <span class={{ 'spoken-only': bound !== 'from' }}>{range.name}</span>
          {BOUNDS[bound]}
        </span>
        <input class="input" type="number" step="any" required bind:value={range[bound]} />
      </label>
    {/each}
  </div>
{/each}
<div class="fields">
  <label class="field">
    The right method
    <input
      class="input"
      spellcheck="false"
      placeholder={EXAMPLE.right}
      bind:value={pattern.right}
    />
  </label>
  <label class="field">
    The wrong method
    <input
      class="input"
      spellcheck="false"
      placeholder={EXAMPLE.wrong}
      bind:value={pattern.wrong}
    />
  </label>
</div>
{#if pattern.question && pattern.right && pattern.wrong}
  <PatternPreview {pattern} />
{:else if !(pattern.question || pattern.right || pattern.wrong)}
  <p>
    <button class="button small" type="button" onclick={() => (pattern = EXAMPLE)}>
      Fill in the example
    </button>
  </p>
{/if}

<style>
  .bound {
    flex: 0 1 8rem;
  }
</style>
