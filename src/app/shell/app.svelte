<script lang="ts">
  import type { Component } from 'svelte';
  import { routeFor } from '../route';
  import { ROUTES, SIT } from '../routes';
  import { partsOf } from '../state/address';
  import { keepFocus } from './keep-focus';
  import Routed from './routed.svelte';
  import SiteFooter from './site-footer.svelte';
  import SiteHeader from './site-header.svelte';

  /** What this way of running the app has to say, above every screen. */
  let { Bar }: { Bar: Component } = $props();

  let parts = $state.raw(partsOf(location.hash));
  let main = $state<HTMLElement>();

  const route = $derived(routeFor(ROUTES, parts));

  function navigate() {
    parts = partsOf(location.hash);
    main?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<svelte:window onhashchange={navigate} />

{#if parts[0] === SIT.name}
  <Bar />
  <Routed route={SIT} path={parts.slice(1)} />
{:else}
  <SiteHeader current={route} onskip={() => main?.focus()} />
  <Bar />
  <main bind:this={main} tabindex="-1" {@attach keepFocus}>
    <Routed {route} path={parts.slice(1)} />
  </main>
  <SiteFooter />
{/if}

<style>
  :global(body) {
    --gutter: max(var(--space-4), (100% - 70rem) / 2);
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  main {
    flex: 1;
    padding: clamp(var(--space-5), 3vw, var(--space-6)) var(--gutter) var(--space-6);
  }

  @media print {
    :global(body) {
      display: block;
    }

    /* Under a full page, it would be printed as a blank one. */
    main {
      padding-bottom: 0;
    }
  }
</style>
