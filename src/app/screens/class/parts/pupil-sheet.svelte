<!-- @component A page for the pupil to take away: what to look at again, with no blame and no labels. -->
<script lang="ts">
  import type { PupilEvidence } from '../../../../classroom/report/class-report';
  import type { SetQuestion } from '../../../../practise/pack';
  import Notice from '../../../components/notice.svelte';
  import QuestionGrid from '../../../components/question-grid.svelte';
  import { session } from '../class-session.svelte';
  import GivenAnswer from './given-answer.svelte';
  import Sentence from './sentence.svelte';

  let { evidence, fresh = [] }: { evidence: PupilEvidence; fresh?: SetQuestion[] } = $props();

  const held = $derived(
    evidence.holdings.filter(({ strength }) => strength !== 'slip').map(({ id }) => id),
  );
  const right = $derived(evidence.answers.filter(({ verdict }) => verdict === 'correct').length);
  const others = $derived(
    evidence.answers.filter(
      ({ verdict, beliefs }) =>
        !['correct', 'unmarked', 'unreadable', 'ambiguous'].includes(verdict) &&
        !beliefs.some((id) => held.includes(id)),
    ),
  );
  const title = $derived(
    session.view?.sittings.find(({ id }) => id === session.view?.sitting)?.title,
  );
</script>

<article class="pupil-sheet card stack">
  <div>
    <h2>{session.nameOf(evidence.id)}</h2>
    <p class="muted">
      {title}{session.view?.simulated ? ' (simulated)' : ''}.
      {#if right > 0}You got {right} of {evidence.answers.length} right.{/if}
    </p>
  </div>
  {#each held as id (id)}
    {const { belief, feedback, isPrivate } = $derived(session.about(id))}
    <div class="stack tight">
      <!-- A teacher's own words for a belief may not be fit for the child to read. Its feedback is. -->
      {#if isPrivate}<h3>Look at these again</h3>
      {:else}<h3>You may be thinking: “<Sentence text={belief} />”</h3>{/if}
      {#each evidence.answers.filter(({ beliefs }) => beliefs.includes(id)) as group, index (index)}
        <GivenAnswer {group} showsKey={false} />
      {/each}
      {#if feedback}<Notice tone="tip" title="Try this, then do them again">
          <p><Sentence text={feedback} /></p>
        </Notice>{/if}
    </div>
  {/each}
  {#if others.length > 0}
    <div class="stack tight">
      <h3>Have another go at these</h3>
      {#each others as group, index (index)}
        <GivenAnswer {group} showsKey={false} />
        {#if group.given.subject === 'python' && group.message}<p class="small">
            <Sentence text={group.message} />
          </p>{/if}
      {/each}
    </div>
  {:else if held.length === 0}
    <p>There is nothing to go back over.</p>
  {/if}
  {#if fresh.length > 0}
    <div class="stack tight">
      <h3>New questions for you</h3>
      <QuestionGrid questions={fresh} />
    </div>
  {/if}
</article>

<style>
  @media print {
    article {
      border: 0;
    }

    article:not(:last-of-type) {
      break-after: page;
    }
  }
</style>
