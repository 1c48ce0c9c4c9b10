<script lang="ts">
  import { onMount } from 'svelte';
  import type { ClassReport } from '../../../../classroom/report/class-report';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import { addressOf } from '../../../state/address';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import { session } from '../class-session.svelte';
  import { review } from '../model-review.svelte';
  import AnswerSection from '../parts/answer-section.svelte';

  let { id, report }: { id: string; report: ClassReport } = $props();

  const answers = $derived(report.answers);
  const isBanked = $derived(report.subject === 'maths' && !session.view?.simulated);
  const waiting = $derived(review.waiting(answers.unexplained).length);
  const failure = $derived(review.task.error ?? review.failure);

  onMount(() => void modelInUse.look());
</script>

<div class="stack">
  {#if Object.values(answers).every(({ length }) => length === 0)}
    <Notice tone="good" title="There are no wrong answers to look at" />
  {/if}
  <AnswerSection
    title="Marked down by the platform"
    about="These have the right value, but did not get the marks."
    groups={answers.markedDown}
  />
  <AnswerSection
    title="Unexplained"
    about="No rule gives these. The commonest come first. Label one, and it holds for everyone who typed the same{isBanked
      ? ', in every class'
      : ''}."
    groups={answers.unexplained}
  >
    {#if review.task.status}
      <TaskProgress
        status={review.task.status}
        detail="You can carry on meanwhile."
        oncancel={() => review.task.cancel()}
      />
    {:else if waiting > 0}
      <p class="cluster screen-only">
        <button class="button" onclick={() => review.start(id, answers.unexplained)}>
          {review.hasModel ? 'Ask the model about' : 'Suggest ideas for'}
          {counted(waiting, 'answer')}
        </button>
        {#if !review.hasModel && !IS_SINGLE_FILE}
          <span class="muted small">
            A <a href={addressOf('device')}>language model</a> that passes its scorecard can add ideas.
          </span>
        {/if}
      </p>
    {/if}
    {#if failure}<Notice tone="error" title="The model stopped"><p>{failure}</p></Notice>{/if}
  </AnswerSection>
  <AnswerSection
    title="Your decisions"
    about={isBanked
      ? 'Your labels are also in the question bank, in the Catalogue.'
      : 'These hold in this class.'}
    groups={answers.ruled}
  />
  <AnswerSection
    title="Explained"
    about="Each of these fits a misconception. Overrule any that you disagree with."
    groups={answers.explained}
  />
  <AnswerSection
    title="Not marked"
    about="These count neither for nor against a pupil."
    groups={answers.notMarked}
  />
</div>
