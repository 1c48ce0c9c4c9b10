<script lang="ts">
  import { onMount } from 'svelte';
  import { canRegister, startServiceWorker } from '../bridge/offline';
  import { applyUpdate, watchForUpdate } from '../bridge/update';
  import { offlineState } from '../state/offline-state.svelte';
  import SiteBar from './site-bar.svelte';

  // Storing the app fetches every screen, so it waits until the first one is in use.
  const OFFLINE_DELAY_MS = 5000;

  let isReady = $state(false);
  let isWanted = $state(false);

  onMount(() => {
    if (!canRegister()) return;
    const isStored = navigator.serviceWorker.controller !== null;
    offlineState.now = isStored ? 'ready' : 'storing';
    setTimeout(store, isStored ? 0 : OFFLINE_DELAY_MS);
  });

  async function store() {
    void watchForUpdate(() => (isReady = true));
    const worker = (await startServiceWorker()) ?? navigator.serviceWorker.controller;
    offlineState.now = worker ? 'ready' : 'failed';
  }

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
