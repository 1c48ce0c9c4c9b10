<script lang="ts">
  import type { FileGroup } from '../../../hosting/file-groups';
  import { askServiceWorker } from '../../bridge/offline';
  import Busy from '../../components/busy.svelte';
  import Notice from '../../components/notice.svelte';
  import { device } from './device.svelte';
  import { LARGE_PARTS } from './large-parts';

  const storing = $state<Partial<Record<FileGroup, boolean>>>({});
  let failed = $state<string>();

  async function store(group: FileGroup, name: string) {
    failed = undefined;
    storing[group] = true;
    device.offline[group] = await askServiceWorker({ action: 'keep', group });
    storing[group] = false;
    if (!device.offline[group]) failed = name;
    await device.refresh();
  }

  const missing = $derived(LARGE_PARTS.filter(({ group }) => device.offline[group] === false));

  const storeEverything = () => Promise.all(missing.map(({ group, name }) => store(group, name)));
</script>

<section class="card stack" aria-labelledby="offline-parts">
  <div class="stack tight">
    <h2 id="offline-parts">Before you go offline</h2>
    <p class="muted">
      Every screen is stored. These larger parts are stored when you ask or use them.
    </p>
  </div>
  {#if missing.length > 0}
    <p><button class="button primary" onclick={storeEverything}>Store everything</button></p>
  {/if}
  {#each LARGE_PARTS as { group, name, about } (group)}
    <div class="part" role="group" aria-labelledby="part-{group}">
      <div>
        <h3 id="part-{group}">{name}</h3>
        <p class="muted small">{about}</p>
      </div>
      {#if storing[group]}
        <Busy label="Storing" />
      {:else if device.offline[group]}
        <p class="stored small" role="status">Stored</p>
      {:else if device.offline[group] === false}
        <button class="button" onclick={() => store(group, name)}>Store</button>
      {/if}
    </div>
  {/each}
  {#if failed}
    <Notice tone="error" title="{failed} could not be stored">
      <p>Check your connection and free space, then try again.</p>
    </Notice>
  {/if}
</section>

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }

  .stored {
    color: var(--good);
    font-weight: 650;
  }
</style>
