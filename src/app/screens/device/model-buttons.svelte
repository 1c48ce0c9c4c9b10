<script lang="ts">
  import type { ModelSpec } from '../../../domain/model-spec';
  import { device } from './device.svelte';
  import FileButton from '../../components/file-button.svelte';
  import type { ModelActions } from './model-actions.svelte';

  interface Props {
    spec: ModelSpec;
    actions: ModelActions;
    inUse?: boolean;
    recommended: boolean;
  }

  let { spec, actions, inUse, recommended }: Props = $props();
  let deleting = $state(false);

  const stored = $derived(device.stored(spec.id));
  const primary = $derived(recommended || spec.kind === 'embedding');

  function fromFolder(files: File[]) {
    const chosen = files.map((file) => ({ path: file.webkitRelativePath, file }));
    void actions.get({ kind: 'folder', files: chosen });
  }

  function fromFile([file]: [File, ...File[]]) {
    void actions.get({ kind: 'folder', files: [{ path: file.name, file }] });
  }
</script>

{#if deleting}
  <button class="button" onclick={() => actions.remove()}>Yes, delete it</button>
  <button class="button" onclick={() => (deleting = false)}>Keep it</button>
{:else if actions.offer}
  <button class="button primary" onclick={() => actions.accept()}>Start the download</button>
  <button class="button" onclick={() => (actions.offer = undefined)}>Not now</button>
{:else}
  {#if stored?.whole}
    {#if !inUse}
      <button class="button" onclick={() => actions.use()}>Use</button>
    {:else if spec.kind !== 'embedding'}
      <button class="button" onclick={() => actions.stopUsing()}>Stop using</button>
    {/if}
    {#if device.offline.app && device.offline[spec.kind] === false}
      <button class="button" onclick={() => actions.keepOffline()}>Keep for offline use</button>
    {/if}
  {:else if !spec.repository}
    <FileButton onfiles={fromFile}>Choose the file again</FileButton>
  {:else if device.origin === 'folder'}
    <FileButton folder {primary} onfiles={fromFolder}>Choose folder</FileButton>
  {:else}
    {const origin = $derived({ kind: device.origin })}
    <button class={['button', { primary }]} onclick={() => actions.get(origin)}>
      {stored?.storedBytes ? 'Resume' : 'Download'}
    </button>
  {/if}
  {#if stored}<button class="button" onclick={() => (deleting = true)}>Delete</button>{/if}
{/if}
