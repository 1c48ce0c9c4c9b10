<script lang="ts">
  import type { Verdict } from '../../../../domain/diagnosis';
  import Icon, { type IconName } from '../../../components/icon.svelte';
  import AttemptLine from './attempt-line.svelte';
  import Explanation from './explanation.svelte';
  import type { Marked } from './marked.svelte';
  import ReadingChoice from './reading-choice.svelte';
  import ReadingNote from './reading-note.svelte';

  interface Props {
    marked: Marked;
    headingId: string;
    onchoose: (reading: string) => void;
    onmisread: () => void;
    onmethod: (calculation: string) => void;
  }

  let { marked, headingId, onchoose, onmisread, onmethod }: Props = $props();

  const HEADINGS: Record<Verdict, { title: string; tone: string; icon: IconName }> = {
    correct: { title: 'That’s right', tone: 'good', icon: 'tick' },
    'wrong-form': { title: 'Right value, but not finished', tone: 'info', icon: 'forward' },
    incorrect: { title: 'Not quite', tone: 'slip', icon: 'search' },
    ambiguous: { title: 'Which did you mean?', tone: 'info', icon: 'info' },
    unmarked: { title: 'I need the right answer or the calculation', tone: 'info', icon: 'info' },
    unreadable: { title: 'I cannot read that answer', tone: 'info', icon: 'info' },
    blank: { title: 'There is no answer yet', tone: 'info', icon: 'info' },
  };

  const { diagnosis } = $derived(marked);
  // An answer that is wrong on every reading still needs the question settled, to say why.
  const verdict = $derived(diagnosis.questionReadAs ? 'ambiguous' : diagnosis.verdict);
  const heading = $derived(HEADINGS[verdict]);
</script>

<div class="card stack">
  <div class="head">
    <h2 id={headingId}>
      <span class="badge {heading.tone}"><Icon name={heading.icon} /></span>
      {heading.title}
    </h2>
    {#if verdict !== 'ambiguous'}<AttemptLine {marked} />{/if}
  </div>
  {#if diagnosis.questionReadAs}
    <p>The question can be read in more than one way. That is not your mistake.</p>
    <ReadingChoice readings={diagnosis.questionReadAs} {onchoose} />
  {:else if verdict === 'ambiguous' && diagnosis.readAs.length > 1}
    <p>Your answer can be read in more than one way, and I do not want to guess.</p>
    <ReadingChoice readings={diagnosis.readAs} {onchoose} />
  {:else if verdict === 'ambiguous'}
    <p>{diagnosis.message} Please write it another way.</p>
  {:else if verdict === 'unmarked'}
    {#if diagnosis.message}<p>{diagnosis.message}</p>{/if}
    <p class="muted">With the calculation, I can also look for why an answer is wrong.</p>
  {:else}
    <Explanation {marked} />
    {#if diagnosis.reading}<ReadingNote reading={diagnosis.reading} {onmisread} {onmethod} />{/if}
  {/if}
</div>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: 1.5rem;
    letter-spacing: -0.01em;
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 1.1rem;
  }

  .good {
    background: var(--good-wash);
    color: var(--good);
  }

  .slip {
    background: var(--slip-wash);
    color: var(--slip);
  }
</style>
