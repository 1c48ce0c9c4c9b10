<script lang="ts">
  import { ROUND } from '../../../practise/mastery';
  import Awaited from '../../components/awaited.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import { session, type Round } from './activities.svelte';
  import { Asking } from './asking.svelte';
  import QuestionCard from './question-card.svelte';
  import SummaryView from './summary-view.svelte';

  let { round }: { round: Round } = $props();

  const USUAL = ROUND.usual;

  const count = $derived(round.replies.length);
  const isOver = $derived(round.now.value !== undefined && !(round.now.value instanceof Asking));
</script>

<PageHeading title="Find my gaps" />
{#if !isOver}
  <progress max={Math.max(USUAL, count + 1)} value={count} aria-label="Questions answered"
  ></progress>
{/if}
<Awaited latest={round.now} label="Choosing a question" onretry={() => round.next()}>
  {#snippet children(now)}
    {#if now instanceof Asking}
      {const place = $derived(round.place)}
      <QuestionCard
        asking={now}
        title={place > USUAL
          ? `Question ${place}, just to be sure`
          : `Question ${place} of about ${USUAL}`}
        action="Next"
        onanswered={(answered) => round.take(answered)}
      />
    {:else}
      <SummaryView summary={now} />
    {/if}
  {/snippet}
</Awaited>
{#if !isOver}
  <p class="cluster spread muted small">
    You will see how you did at the end.
    <button
      class="button small"
      onclick={() => (count > 0 && !round.now.error ? round.next(true) : session.clear())}
    >
      Stop here
    </button>
  </p>
{/if}

<style>
  progress {
    width: 100%;
    margin-block: calc(-1 * var(--space-3));
    accent-color: var(--accent);
  }
</style>
