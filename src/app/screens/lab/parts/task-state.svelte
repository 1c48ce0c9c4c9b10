<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import type { Task } from '../../../state/task.svelte';

  let { task, failure }: { task: Task; failure: string } = $props();
</script>

{#if task.status}<TaskProgress status={task.status} oncancel={() => task.cancel()} />{/if}
{#if task.error}<Notice tone="error" title={failure}><p>{task.error}</p></Notice>{/if}
