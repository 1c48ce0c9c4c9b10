<script lang="ts">
  import { onMount } from 'svelte';
  import { applyUpdate, watchForUpdate } from '../bridge/update';
  import SiteBar from './site-bar.svelte';

  // Storing the app fetches every screen, so it waits until the first one is in use.
  const OFFLINE_DELAY_MS = 5000;

  let isReady = $state(false);
  let isWanted = $state(false);

  onMount(() => {
    const delay = navigator.serviceWorker?.controller ? 0 : OFFLINE_DELAY_MS;
    setTimeout(() => watchForUpdate(() => (isReady = true)), delay);
  });

  function update() {
    isWanted = true;
    void applyUpdate().finally(() => (isWanted = false));
  }
</script>

{#if isReady}
  <SiteBar label="Update">
    <p role="status">
      {#if isWanted}
        Whywrong will update as soon as the work that is running has finished.
      {:else}
        A new version is ready. Updating reloads this page, and keeps your saved work and models.
      {/if}
    </p>
    <button class="button small" disabled={isWanted} onclick={update}>Update</button>
  </SiteBar>
{/if}
