<script lang="ts">
  import { InputError } from '../../../domain/input-error';
  import { withBackup } from '../../bridge/backup';
  import { backupState } from '../../state/backup-state.svelte';
  import { Task } from '../../state/task.svelte';
  import Busy from '../busy.svelte';
  import ConfirmDialog from '../confirm-dialog.svelte';
  import FileButton from '../file-button.svelte';
  import Notice from '../notice.svelte';
  import DoneNotice from './done-notice.svelte';
  import { hasJust, startAfresh } from './fresh-outcome';

  const id = $props.id();
  const task = new Task();
  let confirm: ConfirmDialog;
  let done = $state(hasJust('whywrong-restored') ? 'The backup was restored.' : '');
  let passphrase = $state(backupState.passphrase);
  let repeated = $state(backupState.passphrase);
  /** A backup that is waiting for its passphrase. */
  let locked = $state.raw<File>();
  let tried = $state('');

  function run(label: string, work: () => Promise<void>) {
    done = '';
    return task.run(label, work);
  }

  function backUp(event: SubmitEvent) {
    event.preventDefault();
    void run('Making the backup', async () => {
      if (passphrase && passphrase !== repeated)
        throw new InputError('The two passphrases differ.');
      backupState.passphrase = passphrase;
      await backupState.backUp();
      done = 'The backup is in your downloads. Keep a copy away from this device.';
    });
  }

  async function open(file: File) {
    [locked, tried] = [undefined, ''];
    await run('Opening', async () => {
      if (await withBackup((backup) => backup.needsPassphrase(file))) locked = file;
    });
    if (!locked && !task.error) await restore(file);
  }

  async function unlock(event: SubmitEvent, file: File) {
    event.preventDefault();
    let zip: Blob | undefined;
    await run('Unlocking', async () => {
      zip = await withBackup((backup) => backup.unlock(file, tried));
    });
    if (zip) await restore(new File([zip], file.name));
  }

  async function restore(file: File) {
    const detail = `Everything that Whywrong has saved here will be replaced by what is in ${file.name}.`;
    const request = { title: 'Restore this backup?', detail, action: 'Replace everything' };
    if (!(await confirm.ask(request))) return;
    await run('Restoring', async () => {
      await withBackup((backup) => backup.restore(file));
      backupState.noteBackup();
      startAfresh('whywrong-restored');
    });
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="stack tight">
    <h2 {id}>Backups</h2>
    <p class="muted">
      One file holds every class, quiz, setting and data set, but not downloaded models. It has
      pupils’ names in it, so give it a passphrase if others could get at it.
    </p>
  </div>
  <form class="stack tight" onsubmit={backUp}>
    <div class="fields">
      <label class="field">
        Passphrase for a new backup, if you want one
        <input class="input" type="password" autocomplete="new-password" bind:value={passphrase} />
      </label>
      {#if passphrase}
        <label class="field">
          The same again
          <input class="input" type="password" autocomplete="new-password" bind:value={repeated} />
        </label>
      {/if}
    </div>
    {#if passphrase}
      <p class="muted small">Use several words. Without them, nobody can open the backup.</p>
    {/if}
    <p><button class="button" disabled={!!task.status}>Download a backup</button></p>
  </form>
  <div class="restore">
    <FileButton disabled={!!task.status} onfiles={([file]) => open(file)}>
      Restore a backup
    </FileButton>
  </div>
  {#if locked}
    <form class="fields" onsubmit={(event) => locked && unlock(event, locked)}>
      <label class="field">
        The passphrase of {locked.name}
        <input
          class="input"
          type="password"
          autocomplete="off"
          required
          bind:value={tried}
          {@attach (box) => box.focus()}
        />
      </label>
      <button class="button primary" disabled={!!task.status}>Unlock it</button>
    </form>
  {/if}
  {#if task.status}
    <Busy label={task.status.label} />
  {:else if task.error}
    <Notice tone="error" title="That did not work"><p>{task.error}</p></Notice>
  {:else if done}
    <DoneNotice title={done} />
  {/if}
  <ConfirmDialog bind:this={confirm} />
</section>

<style>
  .restore {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
