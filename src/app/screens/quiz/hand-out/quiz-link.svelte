<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import QrCode from '../../../components/qr-code.svelte';

  import { addressOf, SIT_ADDRESS } from '../../../state/address';

  let { packed }: { packed: string } = $props();

  const link = $derived(location.origin + location.pathname + addressOf(SIT_ADDRESS, packed));
  const isOnlyHere = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

  let box: HTMLInputElement;
  let copied = $state<string>();

  async function copy() {
    // Where the browser will not copy, the link is at least selected.
    box.select();
    await navigator.clipboard?.writeText(link).then(
      () => (copied = link),
      () => {},
    );
  }
</script>

<section class="card stack" aria-label="The link">
  {#if isOnlyHere}
    <Notice tone="slip" title="This link works only on this computer">
      <p>Open Whywrong from your school’s server to make a link, or give pupils the file.</p>
    </Notice>
  {/if}
  <div class="fields">
    <label class="field">
      Link for pupils<input class="input" readonly value={link} bind:this={box} />
    </label>
    <button class="button" onclick={copy}>Copy</button>
    <span class="muted" role="status">{copied === link ? 'Copied' : ''}</span>
  </div>
  <div class="code">
    <QrCode text={link} label="QR code of the link">
      {#snippet tooLong()}
        <Notice tone="info" title="This quiz is too long for a QR code">
          <p>Send the link or the file. Without the diagnosis it is shorter.</p>
        </Notice>
      {/snippet}
    </QrCode>
  </div>
</section>

<style>
  .code {
    justify-self: center;
    width: min(100%, 80vh);
  }
</style>
