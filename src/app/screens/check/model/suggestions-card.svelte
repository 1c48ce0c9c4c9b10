<script lang="ts">
  import type { ModelReport } from '../../../../domain/explanation';
  import Notice from '../../../components/notice.svelte';
  import StepList from '../../../components/step-list.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import { addressOf } from '../../../state/address';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import type { ModelHelp } from './model-help.svelte';
  import SuggestedIdea from './suggested-idea.svelte';

  let { help }: { help: ModelHelp } = $props();

  const OUTCOMES: Record<ModelReport['cycle'], string> = {
    passed:
      'A language model wrote this working and named the idea. I ran the working, and it gives your answer. The idea can still be wrong.',
    failed:
      'A language model thought of an idea, but its working did not explain your answer, so I have left it out.',
    'not-run': 'The language model had nothing that I could check.',
  };

  const { task, explanation } = $derived(help);
  const findings = $derived(explanation?.findings ?? []);
  const checked = $derived(findings.filter(({ evidence }) => evidence === 'model-checked'));
  const suggested = $derived(findings.filter(({ evidence }) => evidence !== 'model-checked'));
  const report = $derived(explanation?.model);
  const failure = $derived(task.error ?? report?.failure);
  const hasPage = (id: string) => explanation?.catalogued.includes(id) ?? false;

  const again = () => (explanation ? help.consult() : help.start());
</script>

<section class="card stack" aria-labelledby="suggestions">
  <h2 id="suggestions">What might have happened</h2>
  {#each checked as finding (finding.id)}
    <div class="checked stack tight">
      <h3 class="eyebrow">Possibly…</h3>
      <SuggestedIdea {finding} hasPage={hasPage(finding.id)} />
      <StepList steps={finding.steps} />
    </div>
  {/each}
  {#if suggested.length > 0}
    <div class="stack tight">
      <h3 class="eyebrow">Worth checking…</h3>
      <ol class="stack">
        {#each suggested as finding (finding.id)}
          <li><SuggestedIdea {finding} hasPage={hasPage(finding.id)} /></li>
        {/each}
      </ol>
    </div>
  {:else if explanation && checked.length === 0}
    <p>None of the ideas I know looks like this question. Your teacher can help with this one.</p>
  {/if}

  <div class="foot stack tight">
    <p class="muted small" role="status">
      {#if suggested.length > 0}The ideas worth checking are only guesses.{/if}
      {#if report && !failure}{OUTCOMES[report.cycle]}{/if}
      {explanation?.embedderFailure}
    </p>
    {#if task.status}
      <TaskProgress status={task.status} oncancel={() => task.cancel()} />
    {:else if failure}
      <Notice tone="error" title="I could not look any further">
        <p>{failure}</p>
        <p class="cluster">
          <button class="button small" onclick={again}>Try again</button>
          <a href={addressOf('device')}>Choose a model</a>
        </p>
      </Notice>
    {:else if !explanation || (help.hasModel && !help.wasAsked)}
      <div><button class="button small" onclick={again}>Keep looking</button></div>
    {:else if help.hasModel && !modelInUse.isCleared}
      <p class="muted small screen-only">
        The language model adds ideas only once it has passed
        <a href={addressOf('device')}>its scorecard</a>.
      </p>
    {:else if explanation.ranker === 'lexical' && !help.hasModel && !IS_SINGLE_FILE}
      <p class="small screen-only">
        <a href={addressOf('device')}>Add a model for better guesses</a>
      </p>
    {/if}
  </div>
</section>

<style>
  .checked {
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  li {
    padding-left: var(--space-3);
    border-left: 3px solid var(--line);
  }

  .foot {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
