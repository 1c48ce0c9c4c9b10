<script lang="ts">
  import type { ScreenProps } from '../../../route';
  import LabPage from '../parts/lab-page.svelte';
  import HiddenBelief from './hidden-belief.svelte';
  import WatchStudent from './watch-student.svelte';

  let { path }: ScreenProps = $props();
</script>

<LabPage
  {path}
  title="Simulated students"
  lead="Give a student a belief and watch them work. Or turn it round, and find a belief from the answers alone."
>
  <div class="pair">
    <WatchStudent />
    <HiddenBelief />
  </div>
</LabPage>
