<script lang="ts">
  import Icon from '../../components/icon.svelte';
  import { device, type Snapshot } from './device.svelte';
  import { formatBytes } from './format-bytes';

  let { snapshot }: { snapshot: Snapshot } = $props();

  const NO_POLICY = {
    name: 'Blocking other sites',
    able: false,
    why: 'Whywrong contacts none, but this server does not send the headers that make the browser enforce it.',
  };

  const offline = $derived(
    device.offline.app
      ? { able: true, why: 'The app is stored, and opens with no network.' }
      : {
          able: false,
          why: 'The app is not stored. That needs https or localhost, and site data.',
        },
  );

  const abilities = $derived([
    { name: 'Rules', able: true, why: 'They need no download.' },
    { name: 'Matching model', ...snapshot.advice.embedding },
    { name: 'Language models on the graphics card', ...snapshot.advice.gpu },
    { name: 'Language models on the processor', ...snapshot.advice.cpu },
    ...(device.offline.app === undefined ? [] : [{ name: 'Working offline', ...offline }]),
    ...(snapshot.hasPolicy ? [] : [NO_POLICY]),
  ]);
</script>

<section class="card stack" aria-labelledby="abilities">
  <h2 id="abilities">What this browser can run</h2>
  <ul class="stack">
    {#each abilities as { name, able, why } (name)}
      <li>
        <span class={['mark', { able }]}><Icon name={able ? 'tick' : 'alert'} /></span>
        <div>
          <p class="name">{name}<span class="spoken-only">: {able ? 'yes' : 'no'}</span></p>
          <p class="muted small">{why}</p>
        </div>
      </li>
    {/each}
  </ul>
  {#if snapshot.usedBytes !== undefined}
    <p class="storage muted small">
      Whywrong is using {formatBytes(snapshot.usedBytes)} on this device.
      {#if !snapshot.persistent}The browser may clear it if space runs low.{/if}
    </p>
  {/if}
</section>

<style>
  li {
    display: flex;
    gap: var(--space-3);
  }

  .mark {
    color: var(--slip);
  }

  .mark.able {
    color: var(--good);
  }

  .name {
    font-weight: 650;
  }

  .storage {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
