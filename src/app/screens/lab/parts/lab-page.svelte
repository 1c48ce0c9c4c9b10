<script lang="ts">
  import type { Snippet } from 'svelte';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import '../../class/class.css';
  import NotFound from '../../not-found/not-found-screen.svelte';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import { overview, refresh } from './overview.svelte';

  interface Props {
    path: readonly string[];
    title: string;
    lead: string;
    children: Snippet;
  }

  let { path, title, lead, children }: Props = $props();

  // Again when a model comes into use, as the overview names it.
  $effect(() => {
    void modelInUse.id;
    void refresh();
  });
</script>

{#if path.length > 0}
  <NotFound />
{:else}
  <div class="stack loose page">
    <PageHeading {title}>{lead}</PageHeading>
    {#if overview.error}
      <Notice tone="error" title="The Lab did not open">
        <p>{overview.error}</p>
        <p><button class="button small" onclick={refresh}>Try again</button></p>
      </Notice>
    {:else if overview.value}
      {@render children()}
    {:else}
      <Busy label="Opening the Lab" />
    {/if}
  </div>
{/if}

<style>
  .page :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-5);
  }
</style>
