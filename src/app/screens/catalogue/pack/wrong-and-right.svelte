<script lang="ts">
  import type { CatalogueEntry } from '../../../../domain/catalogue-entry';
  import type { PythonEntry } from '../../../../explain/python-catalogue';
  import type { Example } from '../../../../practise/lesson';
  import ProgramPair from '../../../components/code/program-pair.svelte';
  import PathComparison from '../../../components/path-comparison.svelte';
  import PictureView from '../../../components/picture/picture-view.svelte';
  import SetQuestion from '../../../components/set-question.svelte';

  let { entry, example }: { entry: CatalogueEntry; example: Example } = $props();

  const programs = $derived('prediction' in entry ? (entry as PythonEntry).example : undefined);
</script>

<div class="sides">
  {#if programs}
    <ProgramPair wrong={programs.wrong} right={programs.right} />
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
