<script lang="ts">
  import { withBackup } from '../../bridge/backup';
  import { deleteEverything, reloadApp } from '../../bridge/fresh-start';
  import Busy from '../../components/busy.svelte';
  import ConfirmDialog from '../../components/confirm-dialog.svelte';
  import Notice from '../../components/notice.svelte';
  import { Task } from '../../state/task.svelte';
  import FileButton from './file-button.svelte';
  import { offerBackup } from './offer-backup';

  let { onbackup = offerBackup }: { onbackup?: () => Promise<void> } = $props();

  const OUTCOME = 'whywrong-saved-data';

  const task = new Task();
  let confirm: ConfirmDialog;
  let outcome = $state(takeOutcome());

  // The history entry carries the message across the reload.
  function takeOutcome(): string | undefined {
    const message = history.state?.[OUTCOME];
    if (message) history.replaceState(null, '');
    return message;
  }

  function startAfresh(message: string) {
    history.replaceState({ [OUTCOME]: message }, '');
    reloadApp();
  }

  function run(label: string, work: () => Promise<void>) {
    outcome = undefined;
    return task.run(label, work);
  }

  const backUp = () => run('Making the backup', onbackup);

  async function restore(file: File) {
    const detail = `Everything that Whywrong has saved here will be replaced by what is in ${file.name}.`;
    if (
      !(await confirm.ask({ title: 'Restore this backup?', detail, action: 'Replace everything' }))
    )
      return;
    await run('Restoring', async () => {
      await withBackup((backup) => backup.restore(file));
      startAfresh('The backup was restored.');
    });
  }

  async function wipe() {
    const detail =
      'Every class, quiz, setting and model that Whywrong has saved here will go. This cannot be undone.';
    if (!(await confirm.ask({ title: 'Delete everything?', detail, action: 'Delete it all' })))
      return;
    await run('Deleting', async () => {
      await deleteEverything();
      startAfresh('Everything was deleted.');
    });
  }
</script>

<section class="card stack" aria-labelledby="saved-data">
  <div class="stack tight">
    <h2 id="saved-data">Saved data</h2>
    <p class="muted">
      One backup file holds every class, quiz, setting and data set, but not downloaded models. It
      has pupils’ names in it and no password, so keep it safe. Check and Practise save nothing that
      a student types.
    </p>
  </div>
  <div class="cluster">
    <button class="button" disabled={!!task.status} onclick={backUp}>Download a backup</button>
    <FileButton accept=".zip" disabled={!!task.status} onfiles={([file]) => restore(file)}>
      Restore a backup
    </FileButton>
    <button class="button" disabled={!!task.status} onclick={wipe}>Delete everything</button>
  </div>
  {#if task.status}
    <Busy label={task.status.label} />
  {:else if task.error}
    <Notice tone="error" title="That did not work"><p>{task.error}</p></Notice>
  {:else if outcome}
    <div role="status" tabindex="-1" {@attach (element) => element.focus()}>
      <Notice tone="good" title={outcome} />
    </div>
  {/if}
  <ConfirmDialog bind:this={confirm} />
</section>
