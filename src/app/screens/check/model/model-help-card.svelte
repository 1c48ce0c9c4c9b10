<script lang="ts">
  import { onMount } from 'svelte';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import type { ModelHelp } from './model-help.svelte';
  import SuggestionsCard from './suggestions-card.svelte';
  import UncheckedWorkingCard from './unchecked-working-card.svelte';

  let { help }: { help: ModelHelp } = $props();

  onMount(() => void modelInUse.look());
</script>

{#if help.hasKey}
  <SuggestionsCard {help} />
{:else}
  <UncheckedWorkingCard {help} />
{/if}
