<script lang="ts">
  import AddQuestions from './add-questions.svelte';
  import PrintedQuiz from './printed-quiz.svelte';
  import QuestionCard from './question-card.svelte';
  import QuizMessages from './quiz-messages.svelte';
  import { drafting } from './quiz-session.svelte';
  import QuizStart from './quiz-start.svelte';
  import QuizToolbar from './quiz-toolbar.svelte';
</script>

<div class="columns screen-only">
  <AddQuestions />
  <div class="stack">
    {#if drafting.items.length > 0}<QuizToolbar />{/if}
    <QuizMessages />
    {#if drafting.items.length > 0}
      <ol class="stack" aria-label="Questions">
        {#each drafting.items as item, place (item.key)}<QuestionCard {item} {place} />{/each}
      </ol>
    {:else if !drafting.task.status}
      <QuizStart />
    {/if}
  </div>
</div>
<PrintedQuiz title={drafting.title} questions={drafting.quiz.questions} />

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-5);
  }

  @media screen and (min-width: 58rem) {
    .columns {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
  }
</style>
