<script lang="ts">
  import Busy from '../components/busy.svelte';
  import Notice from '../components/notice.svelte';
  import type { Route } from '../route';
  import NotFound from '../screens/not-found/not-found-screen.svelte';

  let { route, path }: { route?: Route; path: string[] } = $props();

  const loading = $derived(route?.load());
</script>

{#snippet failed()}
  <Notice tone="error" title="This screen did not load">
    <p>Check your connection, then reload the page.</p>
    <p><button class="button" onclick={() => location.reload()}>Reload</button></p>
  </Notice>
{/snippet}

{#key route}
  {#if loading}
    {#await loading}
      <Busy label="Loading" />
    {:then { default: Screen }}
      <svelte:boundary {failed} onerror={(error) => console.error(error)}>
        <Screen {path} />
      </svelte:boundary>
    {:catch}
      {@render failed()}
    {/await}
  {:else}
    <NotFound />
  {/if}
{/key}
