<script lang="ts">
  import { writeHandIn, type GivenChoice } from '../../../formats/quiz/hand-in';
  import type { Paper } from '../../../formats/quiz/paper';
  import { hasShortCode, writeShortCode } from '../../../formats/quiz/short-code';
  import { offerFile } from '../../components/offer-file';
  import QrCode from '../../components/qr-code.svelte';

  let { paper, name, answers }: { paper: Paper; name: string; answers: GivenChoice[] } = $props();

  const handIn = $derived(writeHandIn(paper, name, answers));
  const save = () => offerFile(`${name.trim()} - ${paper.title}.txt`, new Blob([handIn]));
</script>

<section class="card stack" aria-labelledby="hand-in">
  <h2 id="hand-in">Show this to your teacher</h2>
  <div class="qr">
    <QrCode text={handIn} label="QR code of your answers">
      {#snippet tooLong()}<p>Your answers are too long for a QR code. Save the file.</p>{/snippet}
    </QrCode>
  </div>
  {#if hasShortCode(paper)}
    <p>
      <span class="muted">Or give them this code</span>
      <code>{writeShortCode(paper, name, answers)}</code>
    </p>
  {/if}
  <p><button class="button" onclick={save}>Save my answers as a file</button></p>
  <p class="muted small">Keep this page open until your teacher has them.</p>
</section>

<style>
  section {
    justify-items: center;
    text-align: center;
  }

  .qr {
    width: min(100%, 20rem);
  }

  code {
    display: block;
    font-size: var(--text-title);
    font-weight: 700;
    letter-spacing: 0.04em;
  }
</style>
