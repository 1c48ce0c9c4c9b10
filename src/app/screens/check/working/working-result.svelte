<script lang="ts">
  import type { CheckedWorking } from '../../../../domain/working';
  import Busy from '../../../components/busy.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import LineRow from './line-row.svelte';
  import { session } from './working-session.svelte';

  let { working, headingId }: { working: CheckedWorking; headingId: string } = $props();

  const lines = $derived([working.start, ...working.steps]);
  const question = $derived(session.checked.value?.question);
  const count = (verdict: string) => lines.filter((line) => line.verdict === verdict).length;

  // `3 × 4 = 12` and `2x = 8 so x = 4` are checked with no second line.
  const isOneSum = $derived(/^[^a-z]*=|=.*=/i.test(working.start.readAs));

  const summary = $derived.by(() => {
    const { firstBad } = working;
    if (count('incorrect') > 0) {
      const more = count('incorrect') > 1 ? 'There is more than one slip. ' : '';
      const detail = `${more}Later lines may follow from a slip, so it only counts once.`;
      return { title: `Look again at line ${firstBad}`, detail };
    }
    if (count('unreadable') > 0) {
      const detail = 'I found no slip in the rest. Rewrite what I could not read, and check again.';
      return { title: 'I could not read all of this', detail };
    }
    if (firstBad) {
      return {
        title: 'No slips, but there is a shorter way',
        detail: `Have a look at line ${firstBad}.`,
      };
    }
    if (!lines.some(({ role }) => role === 'step' || role === 'aside') && !isOneSum) {
      return { title: 'Now add your next line', detail: 'Each step goes on a line of its own.' };
    }
    const unfinished = lines.findIndex(({ message }) => message) + 1;
    if (unfinished) {
      return { title: 'No slips so far', detail: `Carry on from line ${unfinished}.` };
    }
    if (lines.some(({ role }) => role === 'given')) {
      const detail = 'Where a line brings in something new, I have had to take it on trust.';
      return { title: 'I found no slips', detail };
    }
    return {
      title: 'Every line follows',
      detail: 'Each one is a fair step from what came before.',
    };
  });
</script>

<div class="card stack">
  <div class="stack tight">
    <h2 id={headingId}>{summary.title}</h2>
    <p class="muted">{summary.detail}</p>
  </div>
  <ol class="stack tight" aria-label="Your lines, as I read them">
    {#each lines as line, index (index)}
      <LineRow {line} number={index + 1} />
    {/each}
  </ol>
  {#if question}
    <p class="muted small">
      I took the question as: <Prose text={question} />. If it asks something else, clear it and
      check again.
    </p>
  {/if}
  {#if session.classified.busy}
    <Busy label="Asking the classifier for a second opinion" />
  {:else if session.classified.value === null}
    <p class="muted small" role="status">
      The classifier could not be started, so there are no suggestions. Every line was still
      checked.
    </p>
  {:else if session.classified.value}
    <p class="spoken-only" role="status">The classifier has finished.</p>
  {/if}
</div>

<style>
  h2 {
    font-size: 1.5rem;
  }
</style>
