<script lang="ts">
  import { RIGHT_TO_CLEAR, rightInARow } from '../../../../practise/mastery';
  import type { Belief } from '../../../../practise/source';
  import Awaited from '../../../components/awaited.svelte';
  import Notice from '../../../components/notice.svelte';
  import type { Drill, PuttingRight } from '../activities.svelte';
  import FeedbackView from '../feedback-view.svelte';
  import KeepChoice from '../keep-choice.svelte';
  import QuestionCard from '../question-card.svelte';

  interface Props {
    activity: PuttingRight;
    drill: Drill;
    belief: Belief;
    onleave: () => void;
  }

  let { activity, drill, belief, onleave }: Props = $props();

  const run = $derived(rightInARow(drill.outcomes));
  const isStruggling = $derived(
    drill.outcomes.length > 1 &&
      drill.outcomes.slice(-2).every((one) => one === 'matching' || one === 'other'),
  );
</script>

{#if drill.last}
  {const { reply } = $derived(drill.last)}
  <FeedbackView answered={drill.last} reminder={belief.feedback}>
    {#if activity.isCleared}
      <Notice tone="good" title="Cleared. Well done!">
        <p>That is {RIGHT_TO_CLEAR} in a row, on your own.</p>
      </Notice>
      <p><button class="button primary" onclick={onleave}>Done</button></p>
    {:else}
      {#if run > 0}<p>{RIGHT_TO_CLEAR - run} more in a row, and it is cleared.</p>{/if}
      <div class="cluster">
        <button class="button primary" onclick={() => drill.next()}>Next question</button>
        {#if isStruggling}
          <button class="button" onclick={() => activity.start(reply)}>Go through it again</button>
        {/if}
      </div>
    {/if}
  </FeedbackView>
  {#if activity.isCleared}<KeepChoice />{/if}
{:else}
  <Awaited latest={drill.asking} label="Choosing a question" onretry={() => drill.next()}>
    {#snippet children(asking)}
      <QuestionCard
        {asking}
        title="Get {RIGHT_TO_CLEAR} right in a row. So far: {run}"
        action="Check"
        onanswered={(answered) => activity.take(answered)}
      />
    {/snippet}
  </Awaited>
{/if}
