<script lang="ts">
  import type { Diagnosis } from '../../../../domain/diagnosis';
  import { withRules } from '../../../bridge/rules';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import StepByStep from '../../../components/step-by-step.svelte';
  import { freshSeed } from '../../../state/fresh-seed';
  import { settings } from '../../../state/settings.svelte';
  import type { Marked } from './marked.svelte';
  import ReadingChoice from './reading-choice.svelte';
  import ReadingNote from './reading-note.svelte';
  import SimilarCard from './similar-card.svelte';

  interface Props {
    marked: Marked;
    headingId: string;
    onchoose: (reading: string) => void;
    onmisread: () => void;
    onmethod: (calculation: string) => void;
    ontry: (question: string) => void;
  }

  let { marked, headingId, onchoose, onmisread, onmethod, ontry }: Props = $props();

  const { working, reading, questionReadAs }: Diagnosis = $derived(marked.diagnosis);

  const tip = () =>
    withRules((rules) => rules.tipFor(marked.attempt, settings.reading)).catch(() => null);
  const similar = () =>
    withRules((rules) =>
      rules.similarQuestion(marked.attempt, freshSeed(), settings.reading),
    ).catch(() => null);
</script>

<div class="card stack">
  <h2 id={headingId}>Let’s take one step at a time</h2>
  {#if questionReadAs}
    <p>The question can be read in more than one way. Which is it?</p>
    <ReadingChoice readings={questionReadAs} {onchoose} />
  {:else if working.length > 1}
    <!-- With a single step, its note is no more than "Multiply". -->
    {#if working.length === 2}
      {#await tip() then text}
        {#if text}<Notice tone="tip" title="Remember"><p><Prose {text} /></p></Notice>{/if}
      {/await}
    {/if}
    <StepByStep {working}>
      {#await similar() then question}
        {#if question}<SimilarCard {question} {ontry} />{/if}
      {/await}
    </StepByStep>
    {#if reading}<ReadingNote {reading} {onmisread} {onmethod} />{/if}
  {:else}
    <p>
      I have no steps for this question. What are you told, and what do you need to find? If you can
      write that as a calculation, I can take you through it.
    </p>
    <p><button class="button" onclick={onmisread}>Give the calculation</button></p>
  {/if}
</div>
