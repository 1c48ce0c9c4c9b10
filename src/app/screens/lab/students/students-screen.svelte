<script lang="ts">
  import type { ScreenProps } from '../../../route';
  import LabPage from '../parts/lab-page.svelte';
  import HiddenBelief from './hidden-belief.svelte';
  import WatchStudent from './watch-student.svelte';

  let { path }: ScreenProps = $props();

  // `#/lab/students/<topic>/<number>` gives everyone who opens it the same hidden student.
  const shared = $derived.by(() => {
    const [topic = '', number = ''] = path;
    return path.length === 2 && /^\d{1,4}$/.test(number)
      ? { topic, number: Number(number) }
      : undefined;
  });
</script>

<LabPage
  path={shared ? [] : path}
  title="Simulated students"
  lead="Give a student a belief and watch them work. Or turn it round, and find a belief from the answers alone."
>
  <div class="pair">
    {#if !shared}<WatchStudent />{/if}
    <HiddenBelief {shared} />
  </div>
</LabPage>
