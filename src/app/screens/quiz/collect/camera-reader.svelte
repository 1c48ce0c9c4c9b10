<!-- @component Reads QR codes, one after another, for as long as it is on screen. No frame is kept. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import Notice from '../../../components/notice.svelte';
  import { qrCodeIn } from './read-picture';

  let { onread }: { onread: (text: string) => void } = $props();

  const BETWEEN_FRAMES_MS = 120;
  const FRAME_WIDTH = 960;
  /** A code that is held in view counts once. Out of view for this long, it counts again. */
  const FORGET_AFTER_MS = 3000;
  const REASONS: Partial<Record<string, string>> = {
    NotAllowedError: 'The browser was not allowed to use it. Allow the camera for this site.',
    NotFoundError: 'This device has no camera.',
    NotReadableError: 'Another program is using it.',
    TypeError: 'A browser offers it only to a site on https.',
  };

  let facingMode = $state('environment');
  let problem = $state<string>();
  let last = { text: '', seen: 0 };

  async function look(video: HTMLVideoElement) {
    const size = { width: video.videoWidth, height: video.videoHeight };
    const text = await qrCodeIn(video, size, FRAME_WIDTH);
    if (text === undefined) return;
    const isNew = text !== last.text || performance.now() - last.seen > FORGET_AFTER_MS;
    last = { text, seen: performance.now() };
    if (isNew) onread(text);
  }

  async function film(video: HTMLVideoElement, facing: string, signal: AbortSignal) {
    const wanted = { facingMode: facing, width: { ideal: 1280 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    video.srcObject = stream;
    try {
      while (!signal.aborted) {
        await look(video);
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
      }
    } finally {
      for (const track of stream.getTracks()) track.stop();
    }
  }

  const camera: Attachment<HTMLVideoElement> = (video) => {
    const filming = new AbortController();
    film(video, facingMode, filming.signal).catch((error: Error) => {
      problem = REASONS[error.name] ?? 'It did not start.';
    });
    return () => filming.abort();
  };
</script>

{#if problem}
  <Notice tone="error" title="The camera cannot be used">
    <p>{problem} You can still type codes, or add files and photos.</p>
  </Notice>
{:else}
  <div class="cluster">
    <video autoplay muted playsinline aria-label="What the camera sees" {@attach camera}></video>
    <div class="stack tight">
      <p class="muted">Hold each pupil’s QR code in view, one after another.</p>
      <p>
        <button
          class="button small"
          onclick={() => (facingMode = facingMode === 'user' ? 'environment' : 'user')}
        >
          Use the other camera
        </button>
      </p>
    </div>
  </div>
{/if}

<style>
  video {
    width: min(100%, 22rem);
    aspect-ratio: 4 / 3;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
