<!-- @component The figure for a question that Whywrong wrote, if it is one in geometry. -->
<script lang="ts">
  import { withRules } from '../../bridge/rules';
  import { settings } from '../../state/settings.svelte';
  import PictureView from './picture-view.svelte';

  let { task }: { task?: { goal: object } | null } = $props();

  const figure = $derived.by(() => {
    const [stored, reading] = [$state.snapshot(task), settings.reading];
    if (!stored || !('method' in stored.goal)) return null;
    // The words alone are enough to answer it, so a figure that fails is left out.
    return withRules((rules) => rules.figureFor(stored, reading)).catch(() => null);
  });
</script>

{#await figure then picture}
  {#if picture}<PictureView {picture} isFigure />{/if}
{/await}
