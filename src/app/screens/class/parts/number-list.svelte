<!-- @component Which pupil each hidden number stands for. -->
<script lang="ts">
  import { withClassroom } from '../../../bridge/classroom';
  import { session } from '../class-session.svelte';

  const list = withClassroom((worker) => worker.nameList(session.view?.id ?? ''));
</script>

<section class="card stack" aria-labelledby="number-list">
  <h2 id="number-list">Who is who: for the teacher only</h2>
  <p class="muted">These numbers stay the same when pupils join or leave.</p>
  {#await list then rows}
    <ul>
      {#each rows as { hidden, name } (hidden)}<li><strong>{hidden}</strong> {name}</li>{/each}
    </ul>
  {:catch}
    <p role="alert">The list did not load. Open the class again.</p>
  {/await}
</section>

<style>
  ul {
    columns: 16rem;
  }
</style>
