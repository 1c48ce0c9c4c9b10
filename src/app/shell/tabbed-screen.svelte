<script lang="ts">
  import { routeFor, type Route } from '../route';
  import { addressOf } from '../state/address';
  import Routed from './routed.svelte';

  interface Props {
    /** The screen's part of the address. */
    screen: string;
    label: string;
    tabs: readonly Route[];
    path: string[];
  }

  let { screen, label, tabs, path }: Props = $props();

  const current = $derived(routeFor(tabs, path));
</script>

{#if tabs.length > 1}
  <nav class="tabs screen-only" aria-label={label}>
    {#each tabs as tab (tab.name)}
      <a href={addressOf(screen, tab.name)} aria-current={tab === current ? 'page' : undefined}>
        {tab.label}
      </a>
    {/each}
  </nav>
{/if}
<Routed route={current} path={path.slice(1)} />

<style>
  nav {
    margin-bottom: var(--space-5);
  }
</style>
