<script lang="ts">
  import Awaited from '../../components/awaited.svelte';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import { dayName } from '../class/parts/day-name';
  import { session, type Recheck } from './activities.svelte';
  import FeedbackView from './feedback-view.svelte';
  import { progress } from './progress.svelte';
  import QuestionCard from './question-card.svelte';

  let { recheck, onleave }: { recheck: Recheck; onleave: () => void } = $props();

  const { drill, hasPassed } = $derived(recheck);
  const standing = $derived(progress.standings.find(({ id }) => id === drill.id));
</script>

<PageHeading title="Has it stuck?" />
{#if drill.last}
  {const { reply } = $derived(drill.last)}
  <FeedbackView answered={drill.last}>
    {#if hasPassed === undefined}
      <p><button class="button primary" onclick={() => drill.next()}>Next question</button></p>
    {:else if hasPassed}
      <Notice tone="good" title="It has stuck">
        <p>
          {standing?.state === 'cleared'
            ? `One more check, on ${dayName(standing.due)}.`
            : 'This idea is now secure.'}
        </p>
      </Notice>
      <p><button class="button primary" onclick={onleave}>Done</button></p>
    {:else}
      <p>Old ideas do creep back. It is quicker to put right the second time.</p>
      <p>
        <button class="button primary" onclick={() => session.putRight(drill.id, reply)}>
          Put it right
        </button>
      </p>
    {/if}
  </FeedbackView>
{:else}
  <Awaited latest={drill.asking} label="Choosing a question" onretry={() => drill.next()}>
    {#snippet children(asking)}
      <QuestionCard
        {asking}
        title="Question {drill.outcomes.length + 1}"
        action="Check"
        onanswered={(answered) => recheck.take(answered)}
      />
    {/snippet}
  </Awaited>
{/if}
{#if !hasPassed}<p><button class="button small" onclick={onleave}>Leave it for now</button></p>{/if}
