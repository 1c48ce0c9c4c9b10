<script lang="ts">
  import type { CatalogueEntry } from '../../../../domain/catalogue-entry';
  import type { PythonEntry } from '../../../../explain/python-catalogue';
  import type { Example } from '../../../../practise/lesson';
  import { changedLines } from '../../../components/code/changed-lines';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import PathComparison from '../../../components/path-comparison.svelte';
  import PictureView from '../../../components/picture/picture-view.svelte';
  import SetQuestion from '../../../components/set-question.svelte';

  let { entry, example }: { entry: CatalogueEntry; example: Example } = $props();

  const programs = $derived('prediction' in entry ? (entry as PythonEntry).example : undefined);
</script>

<div class="sides">
  {#if programs}
    {const { wrong, right } = $derived(programs)}
    <div class="stack tight">
      <h3 class="eyebrow">With this idea</h3>
      <CodeLines code={wrong} label="With this idea" marked={changedLines(right, wrong)} />
    </div>
    <div class="stack tight">
      <h3 class="eyebrow">Without it</h3>
      <CodeLines code={right} label="Without it" marked={changedLines(wrong, right)} tone="good" />
    </div>
  {:else}
    <div class="stack tight">
      <SetQuestion question={example.question} />
      <PathComparison
        steps={example.steps}
        working={example.working}
        revealed
        wrongLabel="With this idea"
      />
    </div>
    {#if example.picture}<PictureView picture={example.picture} />{/if}
  {/if}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
