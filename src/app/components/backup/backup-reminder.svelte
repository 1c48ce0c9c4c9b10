<!-- @component Shows only where the browser may clear saved classes, and there is no recent backup. -->
<script lang="ts">
  import { addressOf } from '../../state/address';
  import { backupState } from '../../state/backup-state.svelte';
  import { isErasedAfterAWeek, isPersistent } from '../../state/browser-storage';
  import { IS_SINGLE_FILE } from '../../state/single-file';
</script>

{#await isPersistent() then isKept}
  {#if !IS_SINGLE_FILE && !backupState.isRecent && (!isKept || isErasedAfterAWeek())}
    <p class="muted small screen-only">
      This browser has not promised to keep your classes, and you have no backup from the last week.
      <a href={addressOf('class', 'backups')}>Make a backup</a>
    </p>
  {/if}
{/await}
