<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import CameraReader from './camera-reader.svelte';
  import type { CollectSession } from './collect-session.svelte';
  import { qrCodeIn } from './read-picture';
  import WaitingHandIn from './waiting-hand-in.svelte';

  let { collecting }: { collecting: CollectSession } = $props();

  const LARGEST_HAND_IN = 200_000;
  const PHOTO_WIDTH = 1400;

  let isFilming = $state(false);
  let code = $state('');
  /** Of the last files that were added, why each that was not taken was not. */
  let refused = $state.raw<string[]>([]);

  async function takeCode(event: SubmitEvent) {
    event.preventDefault();
    if (code.trim() && (await collecting.take(code))) code = '';
  }

  async function textIn(file: File): Promise<string | undefined> {
    if (!file.type.startsWith('image/')) return file.slice(0, LARGEST_HAND_IN).text();
    const picture = await createImageBitmap(file);
    return qrCodeIn(picture, picture, PHOTO_WIDTH);
  }

  async function takeFiles(files: File[]) {
    refused = [];
    for (const file of files) {
      const text = await textIn(file).catch(() => undefined);
      if (text === undefined) collecting.refuse('No hand-in could be made out in it.', file.name);
      if (text !== undefined && (await collecting.take(text, file.name))) continue;
      refused = [...refused, collecting.news?.text ?? file.name];
      collecting.news = undefined;
    }
  }

  function dragged(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void takeFiles([...event.dataTransfer.files]);
  }
</script>

<svelte:window ondragover={dragged} ondrop={dragged} />

<section class="card stack" aria-labelledby="from-devices">
  <h2 id="from-devices">From pupils’ devices</h2>
  <form class="fields" onsubmit={takeCode}>
    <button class="button" type="button" onclick={() => (isFilming = !isFilming)}>
      {isFilming ? 'Stop the camera' : 'Scan with the camera'}
    </button>
    <FileButton multiple onfiles={takeFiles}>Add or drop their files</FileButton>
    <label class="field">
      Or type a hand-in code
      <input class="input" autocomplete="off" autocapitalize="characters" bind:value={code} />
    </label>
    <button class="button">Take it</button>
  </form>
  {#if isFilming}<CameraReader onread={(text) => collecting.take(text)} />{/if}
  <div class="news stack tight" role="status">
    {#if collecting.news}
      <Notice tone={collecting.news.isGood ? 'good' : 'slip'} title={collecting.news.text} />
    {/if}
    {#each refused as reason, place (place)}<Notice tone="slip" title={reason} />{/each}
  </div>
  {#each collecting.waiting as waiting (waiting)}<WaitingHandIn {collecting} {waiting} />{/each}
</section>

<style>
  .news:not(:has(:global(*))) {
    position: absolute;
  }
</style>
