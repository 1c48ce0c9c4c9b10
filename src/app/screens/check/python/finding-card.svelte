<script lang="ts">
  import type { Evidence } from '../../../../domain/finding';
  import type { CodeFinding } from '../../../../domain/mining';
  import { changedLines } from '../../../components/code/changed-lines';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import CodeProse from '../../../components/code/code-prose.svelte';
  import PredictAndRun from '../../../components/code/predict-and-run.svelte';
  import Notice from '../../../components/notice.svelte';
  import { addressOf } from '../../../state/address';
  import KeepButton from './keep-button.svelte';
  import type { Draft } from './python-session.svelte';

  interface Props {
    finding: CodeFinding;
    drafts: Draft[];
    /** Whether there is enough evidence for a verdict. */
    isHeld: boolean;
    isFirst: boolean;
  }

  let { finding, drafts, isHeld, isFirst }: Props = $props();

  const LEADS: Record<Evidence, string> = {
    replayed: 'This is what you get if you think…',
    observed: 'This line suggests that you may think…',
    'model-checked': 'Possibly…',
    suggested: 'Worth checking…',
  };

  const shown = $derived(
    drafts.flatMap((draft, index) => {
      const lines = finding.places
        .filter(({ program }) => program === index)
        .map(({ line }) => line);
      return lines.length > 0
        ? [{ draft, lines, proof: finding.proofs.find(({ program }) => program === index) }]
        : [];
    }),
  );
</script>

<article class="card stack">
  <div class="stack tight">
    <p class="eyebrow">{LEADS[finding.evidence]}</p>
    <h2><CodeProse text={finding.belief} /></h2>
  </div>

  {#each shown as { draft, lines, proof } (draft)}
    <div class="stack tight">
      {#if drafts.length > 1}<p class="eyebrow">{draft.name}</p>{/if}
      <CodeLines code={draft.code} label="The lines in {draft.name}" marked={lines} excerpt />
      {#if proof}
        <details>
          <summary>
            With just this put right, <strong>{proof.passedAfter} of {proof.tests}</strong> tests
            pass, up from {proof.passedBefore}. See the repair
          </summary>
          <CodeLines
            code={proof.repaired}
            label="The repaired program"
            marked={changedLines(draft.code, proof.repaired)}
            tone="good"
          />
        </details>
      {/if}
    </div>
  {/each}

  {#if finding.evidence === 'model-checked'}
    <p>{finding.feedback}</p>
    <p class="muted small">
      A language model suggested this, and it can be wrong. Ask your teacher.
    </p>
    <KeepButton belief={finding} />
  {:else}
    <Notice tone="good" title="What is true instead">
      <p><CodeProse text={finding.feedback} /></p>
    </Notice>
    {#if !finding.harmful || !isHeld}
      <p class="muted small">
        {finding.harmful ? '' : 'Here it may do no harm.'}
        {isHeld ? '' : 'There is too little to go on, so it may be just a habit or a slip.'}
      </p>
    {/if}
  {/if}

  {#if finding.prediction}
    <details class="try" open={isFirst}>
      <summary><strong>Test the idea on a tiny program</strong></summary>
      <PredictAndRun prediction={finding.prediction} />
    </details>
    <p class="screen-only"><a href={addressOf('catalogue', finding.id)}>More about this idea</a></p>
  {/if}
</article>

<style>
  h2 {
    font-weight: 650;
    line-height: 1.4;
  }

  details[open] summary {
    margin-bottom: var(--space-3);
  }

  .try {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
