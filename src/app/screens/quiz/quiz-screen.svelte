<script lang="ts">
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import TaskProgress from '../../components/task-progress.svelte';
  import type { ScreenProps } from '../../route';
  import '../class/class.css';
  import AddQuestions from './add-questions.svelte';
  import PrintedQuiz from './printed-quiz.svelte';
  import QuestionCard from './question-card.svelte';
  import { drafting } from './quiz-session.svelte';
  import QuizStart from './quiz-start.svelte';
  import QuizToolbar from './quiz-toolbar.svelte';

  // eslint-disable-next-line no-empty-pattern -- Quiz has no pages below it.
  let {}: ScreenProps = $props();
</script>

<svelte:window onbeforeunload={(event) => drafting.unsaved && event.preventDefault()} />

<div class="stack loose screen-only">
  <PageHeading title="Make a quiz">
    Multiple-choice questions in which each wrong option tells you what the pupil believes.
  </PageHeading>
  <div class="columns">
    <AddQuestions />
    <div class="stack">
      {#if drafting.items.length > 0}<QuizToolbar />{/if}
      <div class="messages stack tight">
        {#if drafting.task.status}
          <div class="card">
            <TaskProgress status={drafting.task.status} oncancel={() => drafting.task.cancel()} />
          </div>
        {:else if drafting.task.error}
          <Notice tone="error" title="That did not work"><p>{drafting.task.error}</p></Notice>
        {/if}
        {#if drafting.unsaved}
          <Notice tone="error" title="This quiz is not saved">
            <p>{drafting.unsaved} You can still print it or export it.</p>
          </Notice>
        {/if}
        {#each drafting.remarks as remark (remark)}<div role="status">
            <Notice tone="info" title={remark} />
          </div>{/each}
        {#if drafting.removed}
          <Notice tone="info" title="Question {drafting.removed.place + 1} was removed">
            <p>
              <button class="button small" onclick={() => drafting.putBack()}>Put it back</button>
            </p>
          </Notice>
        {/if}
      </div>
      {#if drafting.items.length > 0}
        <ol class="stack" aria-label="Questions">
          {#each drafting.items as item, place (item.key)}<QuestionCard {item} {place} />{/each}
        </ol>
      {:else if !drafting.task.status}
        <QuizStart />
      {/if}
    </div>
  </div>
</div>
<PrintedQuiz title={drafting.title} questions={drafting.items.map(({ question }) => question)} />

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-5);
  }

  .messages {
    position: sticky;
    top: var(--space-2);
    z-index: 1;
  }

  .messages:not(:has(*)) {
    display: none;
  }

  @media screen and (min-width: 58rem) {
    .columns {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
  }
</style>
