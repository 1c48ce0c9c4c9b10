<script lang="ts">
  import { worthShowing } from '../../../../domain/mining';
  import PythonMissing from '../../../components/code/python-missing.svelte';
  import Notice from '../../../components/notice.svelte';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import FindingCard from './finding-card.svelte';
  import ModelCard from './model-card.svelte';
  import type { Checked } from './python-session.svelte';
  import RunReport from './run-report.svelte';

  let { checked }: { checked: Checked } = $props();

  const { held, programs, notRun } = $derived(checked.mining);
  const findings = $derived(worthShowing(checked.mining.findings));
  const hasFault = $derived(programs.some(({ cause }) => cause));
  const allPass = $derived(
    programs.every(
      ({ notes, run }) =>
        notes.length === 0 && run?.tests.length && run.tests.every(({ passed }) => passed),
    ),
  );
</script>

{#if notRun}<PythonMissing reason={notRun} />{/if}

{#each checked.drafts as draft, index (draft)}
  {const report = $derived(programs[index])}
  {#if report && (report.notes.length > 0 || report.run)}
    <RunReport {draft} {report} isNamed={programs.length > 1} />
  {/if}
{/each}

{#each findings as finding, index (finding.id)}
  <FindingCard
    {finding}
    drafts={checked.drafts}
    isHeld={held.includes(finding.id)}
    isFirst={index === 0}
  />
{:else}
  {#if allPass}
    <Notice tone="good" title="No mistaken idea found" />
  {:else if hasFault}
    <p class="muted small">This matches no mistaken idea that I know, so it may be just a slip.</p>
  {:else}
    <Notice tone="info" title="No mistaken idea found">
      <p>
        The code has not been tested, so it may still be wrong.
        {#if !IS_SINGLE_FILE && !notRun}Add cases or tests for a closer look.{/if}
      </p>
    </Notice>
  {/if}
{/each}

<ModelCard mining={checked.mining} />
