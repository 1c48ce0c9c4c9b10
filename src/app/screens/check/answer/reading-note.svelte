<script lang="ts">
  import type { Reading } from '../../../../domain/diagnosis';
  import Prose from '../../../components/maths/prose.svelte';
  import NotWhatItAsks from './not-what-it-asks.svelte';

  import ReadingChoice from './reading-choice.svelte';

  interface Props {
    reading: Reading;
    onmisread: () => void;
    /** Takes one of the calculations that give the right answer as the question's method. */
    onmethod: (calculation: string) => void;
  }

  let { reading, onmisread, onmethod }: Props = $props();

  const LEADS: Record<Reading['source'], string> = {
    question: 'I took the question as:',
    method: 'Marked by your calculation:',
    key: 'Going by the right answer, I took the question as:',
    model: 'A language model read the question as:',
  };
</script>

<!-- What the verdict rests on, so that a misreading is seen and is not taken for the student's mistake. -->
<div class="cluster muted small">
  {#if reading.candidates}
    <p>
      Marked against the right answer that you gave me. If the question comes to one of these
      calculations, choose it and I will look again.
    </p>
    <ReadingChoice readings={reading.candidates} onchoose={onmethod} />
  {:else if !reading.summary}
    <p>Marked against the right answer that you gave me.</p>
  {:else}
    <p>
      {LEADS[reading.source]}
      <Prose text={reading.summary} />
    </p>
    {#if reading.source !== 'method'}<NotWhatItAsks onclick={onmisread} />{/if}
  {/if}
</div>

<style>
  div {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
