<!-- @component Starts a class from a pasted list of names. -->
<script lang="ts">
  import { withClassroom } from '../../../bridge/classroom';
  import ErasureWarning from '../../../components/backup/erasure-warning.svelte';
  import Notice from '../../../components/notice.svelte';
  import { askToPersist } from '../../../state/browser-storage';
  import { Task } from '../../../state/task.svelte';

  let { onstarted }: { onstarted: (classId: string) => void } = $props();

  const task = new Task();
  let name = $state('');
  let names = $state('');

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (task.status) return;
    void task.run('Saving', async () => {
      const title = name.trim() || 'My class';
      onstarted(await withClassroom((worker) => worker.startClass(title, names)));
      askToPersist();
    });
  }
</script>

<form class="stack" aria-label="A new class" onsubmit={start}>
  <label class="field">
    Class name<input class="input" placeholder="My class" autocomplete="off" bind:value={name} />
  </label>
  <label class="field">
    Pupils’ names, one on each line
    <textarea class="input" rows="6" autocomplete="off" bind:value={names}></textarea>
  </label>
  {#if task.error}<Notice tone="error" title="That did not work"><p>{task.error}</p></Notice>{/if}
  <ErasureWarning />
  <p><button class="button primary">Start the class</button></p>
</form>
