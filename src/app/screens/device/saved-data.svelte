<script lang="ts">
  import { deleteEverything } from '../../bridge/fresh-start';
  import BackupCard from '../../components/backup/backup-card.svelte';
  import DoneNotice from '../../components/backup/done-notice.svelte';
  import { hasJust, startAfresh } from '../../components/backup/fresh-outcome';
  import Busy from '../../components/busy.svelte';
  import ConfirmDialog from '../../components/confirm-dialog.svelte';
  import Notice from '../../components/notice.svelte';
  import { Task } from '../../state/task.svelte';

  const task = new Task();
  const isDeleted = hasJust('whywrong-deleted');
  let confirm: ConfirmDialog;

  async function wipe() {
    const detail =
      'Every class, quiz, setting and model that Whywrong has saved here will go. This cannot be undone.';
    if (!(await confirm.ask({ title: 'Delete everything?', detail, action: 'Delete it all' })))
      return;
    await task.run('Deleting', async () => {
      await deleteEverything();
      startAfresh('whywrong-deleted');
    });
  }
</script>

<BackupCard />
<section class="card stack" aria-labelledby="saved-data">
  <div class="stack tight">
    <h2 id="saved-data">Saved data</h2>
    <p class="muted">Classes and quizzes stay here until they are deleted.</p>
  </div>
  <p><button class="button" disabled={!!task.status} onclick={wipe}>Delete everything</button></p>
  {#if task.status}
    <Busy label={task.status.label} />
  {:else if task.error}
    <Notice tone="error" title="That did not work"><p>{task.error}</p></Notice>
  {:else if isDeleted}
    <DoneNotice title="Everything was deleted." />
  {/if}
  <ConfirmDialog bind:this={confirm} />
</section>
