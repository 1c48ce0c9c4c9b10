<script lang="ts">
  import Icon from '../../../components/icon.svelte';
  import Maths from '../../../components/maths/maths.svelte';
  import Prose from '../../../components/maths/prose.svelte';

  interface Props {
    headingId: string;
    ontry: (question: string, answer: string) => void;
  }

  let { headingId, ontry }: Props = $props();

  const EXAMPLES = [
    { question: '2/3 + 1/4', answer: '3/7' },
    { question: '5 + 3 × 4', answer: '32' },
    { question: 'Expand 3(x + 4)', answer: '3x + 4' },
    { question: 'Solve 2x + 3 = 11', answer: 'x = 7' },
  ];
</script>

<div class="card stack">
  <div class="stack tight">
    <h2 id={headingId}>Or try an example</h2>
    <p class="muted">Each of these answers has a slip in it. Pick one to see where it happened.</p>
  </div>
  <ul class="tiles">
    {#each EXAMPLES as { question, answer } (question)}
      <li>
        <button class="tile" onclick={() => ontry(question, answer)}>
          <span class="question"><Prose text={question} /></span>
          <span class="answer">
            <span class="muted small">Someone answered</span>
            <Maths text={answer} />
            <span class="go"><Icon name="forward" /></span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .question,
  .answer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.75rem;
    font-size: 1.0625rem;
  }

  .question {
    min-height: 3.25rem;
    font-size: var(--text-maths);
  }

  .go {
    margin-left: auto;
    color: var(--accent);
  }
</style>
