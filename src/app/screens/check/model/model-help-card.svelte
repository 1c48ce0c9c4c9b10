<script lang="ts">
  import { onMount } from 'svelte';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import type { ModelHelp } from './model-help.svelte';
  import SuggestionsCard from './suggestions-card.svelte';
  import UnreadCard from './unread-card.svelte';

  let { help, onconfirm }: { help: ModelHelp; onconfirm: (method: string) => void } = $props();

  // With nothing to suggest and no model to ask, there is nothing to say.
  const { explanation, task } = $derived(help);
  const hasNews = $derived(
    help.hasModel ||
      Boolean(explanation?.findings.length || explanation?.embedderFailure || task.error),
  );

  onMount(() => void modelInUse.look());
</script>

{#if !help.hasKey}
  <UnreadCard {help} {onconfirm} />
{:else if hasNews}
  <SuggestionsCard {help} />
{/if}
