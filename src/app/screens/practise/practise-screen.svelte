<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../../route';
  import { addressOf } from '../../state/address';
  import { toPutRight } from '../../state/to-put-right';
  import '../class/class.css';
  import { PuttingRight, session } from './activities.svelte';
  import LessonPage from './lesson/lesson-page.svelte';
  import { progress } from './progress.svelte';
  import RecheckPage from './recheck-page.svelte';
  import RoundPage from './round-page.svelte';
  import StartPage from './start-page.svelte';

  let { path }: ScreenProps = $props();

  void progress.load();

  // `#/practise/<id>` opens a belief's lesson, for the Catalogue and for a teacher to share.
  $effect.pre(() => {
    const [id, handed] = [path.join('/'), toPutRight.next];
    toPutRight.next = undefined;
    untrack(() => {
      if (handed) session.putRight(handed.id, handed.attempt);
      else if (id) session.putRight(id);
    });
  });

  function leave() {
    session.activity = undefined;
    if (path.length > 0) location.replace(addressOf('practise'));
  }
</script>

<div class="page stack loose">
  {#key session.activity}
    {#if session.activity instanceof PuttingRight}
      <LessonPage activity={session.activity} onleave={leave} />
    {:else if session.activity}
      <RecheckPage recheck={session.activity} onleave={leave} />
    {:else if session.round}
      <RoundPage round={session.round} />
    {:else}
      <StartPage />
    {/if}
  {/key}
</div>

<style>
  .page {
    max-width: 44rem;
    margin-inline: auto;
  }
</style>
