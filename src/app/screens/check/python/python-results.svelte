<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import FindingCard from './finding-card.svelte';
  import ModelCard from './model-card.svelte';
  import type { Checked } from './python-session.svelte';
  import RunReport from './run-report.svelte';

  let { checked }: { checked: Checked } = $props();

  const { findings, held, programs } = $derived(checked.mining);
  const hasTrouble = $derived(
    programs.some(({ notes, run }) => notes.length > 0 || run?.tests.some(({ passed }) => !passed)),
  );
  const isTested = $derived(programs.every(({ run }) => run?.tests.length));
</script>

{#each checked.drafts as draft, index (index)}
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
  {#if hasTrouble}
    <Notice tone="info" title="No mistaken idea found">
      <p>
        What is shown above does not match any misconception that I know. It may be just a slip.
      </p>
    </Notice>
  {:else}
    <Notice tone="good" title="No mistaken idea found">
      {#if !isTested}<p>
          That does not prove that the program is right. {#if !IS_SINGLE_FILE}Add tests for a closer
            look.{/if}
        </p>{/if}
    </Notice>
  {/if}
{/each}

<ModelCard mining={checked.mining} />
