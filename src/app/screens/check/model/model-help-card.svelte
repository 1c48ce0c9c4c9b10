<script lang="ts">
  import { onMount } from 'svelte';
  import type { ModelHelp } from './model-help.svelte';
  import SuggestionsCard from './suggestions-card.svelte';
  import UncheckedWorkingCard from './unchecked-working-card.svelte';

  let { help }: { help: ModelHelp } = $props();

  // Also on the way back from Device, where a model may have been added.
  onMount(() => void help.lookForModel());
</script>

{#if help.hasKey}
  <SuggestionsCard {help} />
{:else}
  <UncheckedWorkingCard {help} />
{/if}
