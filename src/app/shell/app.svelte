<script lang="ts">
  import Busy from '../components/busy.svelte';
  import Notice from '../components/notice.svelte';
  import { ROUTES } from '../routes';
  import NotFound from '../screens/not-found/not-found-screen.svelte';
  import { partsOf } from '../state/address';
  import SiteFooter from './site-footer.svelte';
  import SiteHeader from './site-header.svelte';

  let parts = $state.raw(partsOf(location.hash));
  let main: HTMLElement;

  const route = $derived(
    parts.length === 0 ? ROUTES[0] : ROUTES.find(({ name }) => name === parts[0]),
  );
  const loading = $derived(route?.load());

  function navigate() {
    parts = partsOf(location.hash);
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<svelte:window onhashchange={navigate} />

{#snippet failed()}
  <Notice tone="error" title="This screen did not load">
    <p>Check your connection, then reload the page.</p>
    <p><button class="button" onclick={() => location.reload()}>Reload</button></p>
  </Notice>
{/snippet}

<SiteHeader current={route} onskip={() => main.focus()} />
<main bind:this={main} tabindex="-1">
  {#key route}
    {#if loading}
      {#await loading}
        <Busy label="Loading" />
      {:then { default: Screen }}
        <svelte:boundary {failed} onerror={(error) => console.error(error)}>
          <Screen path={parts.slice(1)} />
        </svelte:boundary>
      {:catch}
        {@render failed()}
      {/await}
    {:else}
      <NotFound />
    {/if}
  {/key}
</main>
<SiteFooter />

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
  }
</style>
