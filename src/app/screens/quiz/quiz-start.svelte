<script lang="ts">
  import { onMount } from 'svelte';
  import { counted } from '../../components/counted';
  import { addressOf } from '../../state/address';
  import { drafting } from './quiz-session.svelte';

  const EXAMPLE = [
    'adds-tops-and-bottoms',
    'multiplies-only-the-first-term',
    'subtracting-a-negative-subtracts',
    'works-left-to-right',
  ];

  const saved = $derived(
    drafting.saved.value?.filter(({ questions }) => questions.length > 0) ?? [],
  );

  onMount(() => void drafting.listSaved());
</script>

<section class="card stack" aria-labelledby="no-questions">
  <div class="stack tight">
    <h2 id="no-questions">No questions yet</h2>
    <p class="muted">
      Choose topics, a class or your own questions. The numbers are picked so that each wrong option
      has its own cause.
    </p>
  </div>
  <p>
    <button
      class="button"
      onclick={() => drafting.addForBeliefs('Four common misconceptions', EXAMPLE, EXAMPLE.length)}
    >
      Try an example
    </button>
  </p>
</section>

{#if saved.length > 0}
  <section class="stack" aria-labelledby="your-quizzes">
    <h2 id="your-quizzes">Your quizzes</h2>
    <ul class="tiles">
      {#each saved as quiz (quiz.id)}
        <li class="saved">
          <button class="tile" onclick={() => drafting.open(quiz)}>
            <strong>{quiz.title}</strong><br />
            <span class="muted">{counted(quiz.questions.length, 'question')}</span>
          </button>
          <a class="small" href={addressOf('quiz', quiz.id, 'answers')}>
            Enter answers<span class="spoken-only"> to {quiz.title}</span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .saved {
    position: relative;
  }

  .saved a {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-2);
    padding: var(--space-2);
    font-weight: 600;
  }
</style>
