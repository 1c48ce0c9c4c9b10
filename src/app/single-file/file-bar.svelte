<script lang="ts">
  import SiteBar from '../shell/site-bar.svelte';
  import { addressOf } from '../state/address';
  import { backupState } from '../state/backup-state.svelte';
  import { Task } from '../state/task.svelte';

  const task = new Task();
  const save = () => task.run('Making the backup', () => backupState.backUp());
</script>

<svelte:window onbeforeunload={(event) => backupState.isBehind && event.preventDefault()} />

<SiteBar label="About this file" urgent={backupState.isBehind}>
  <p role="status">
    {#if task.error}
      The backup was not made. {task.error}
    {:else if backupState.isBehind}
      Your changes will be lost when this page closes, unless you save a backup.
    {:else}
      This single file keeps nothing once it is closed.
      <a href={addressOf('device')}>Restore a backup, or see what needs a server</a>
    {/if}
  </p>
  {#if backupState.isBehind}
    <button class="button small" disabled={!!task.status} onclick={save}>Save a backup</button>
  {/if}
</SiteBar>
