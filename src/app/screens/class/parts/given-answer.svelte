<script lang="ts">
  import type { AnswerGroup } from '../../../../classroom/report/answer-groups';
  import { stemIn } from '../../../../formats/quiz/quiz';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import ProgramListing from './program-listing.svelte';

  interface Props {
    group: Pick<AnswerGroup, 'given' | 'lines'>;
    showsKey?: boolean;
  }

  let { group, showsKey = true }: Props = $props();

  const given = $derived(group.given);
</script>

{#if given.subject === 'python'}
  <div class="stack tight">
    <p class="eyebrow">{given.question}</p>
    <ProgramListing code={given.answer} marked={group.lines} />
  </div>
{:else}
  {#if given.code}<CodeLines code={given.code} label="Program" />{/if}
  <p class="cluster">
    <span><Prose text={stemIn(given.question, given.code)} /></span>
    <!-- Exactly as typed, since that is what the teacher is judging. -->
    {#if given.answer}<span class="typed">
        <span class="spoken-only">Answered </span>{given.answer}
      </span>{/if}
    {#if showsKey && given.correct}<span class="muted small">
        should be <Prose text={given.correct} />
      </span>{/if}
  </p>
{/if}

<style>
  .typed {
    max-width: 100%;
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: 0.375rem;
    background: var(--sunken);
    font-weight: 700;
    white-space: pre-line;
  }
</style>
