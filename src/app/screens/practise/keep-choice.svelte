<script lang="ts">
  import Notice from '../../components/notice.svelte';
  import { IS_SINGLE_FILE } from '../../state/single-file';
  import { session } from './activities.svelte';
  import { progress } from './progress.svelte';

  let wasForgotten = $state(false);

  async function forget() {
    wasForgotten = await progress.forget();
    if (wasForgotten) session.clear();
  }
</script>

<section class="card stack tight screen-only" aria-labelledby="come-back">
  <h2 id="come-back">Come back later</h2>
  <p class="muted" role="status">
    {#if IS_SINGLE_FILE}
      This copy of Whywrong forgets your progress when it is closed.
    {:else if progress.isKept}
      Your progress is kept on this device. Each idea that you clear is checked again after three
      days, and three weeks after that.
    {:else}
      {wasForgotten ? 'Your progress has been forgotten.' : 'Nothing is saved.'} If this device is your
      own, it can remember what you have cleared, and check later that it has stuck.
    {/if}
  </p>
  <div class="cluster">
    {#if !progress.isKept && !IS_SINGLE_FILE}
      <button class="button" onclick={() => progress.keep()}>Remember my progress</button>
    {/if}
    {#if progress.isKept || progress.standings.length > 0}
      <button class="button" onclick={forget}>Forget my progress</button>
    {/if}
  </div>
  {#if progress.problem}
    <Notice tone="error" title="Your saved progress could not be changed">
      <p>{progress.problem}</p>
    </Notice>
  {/if}
</section>
