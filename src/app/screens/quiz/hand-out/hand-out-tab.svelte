<script lang="ts">
  import { packPaper, paperOf } from '../../../../formats/quiz/paper';
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import Icon from '../../../components/icon.svelte';
  import { offerFile } from '../../../components/offer-file';
  import { addressOf } from '../../../state/address';
  import { settings } from '../../../state/settings.svelte';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import { PAPER_SLOT } from '../../sit/paper-slot';
  import { mayGiveOut } from '../give-out';
  import { drafting } from '../quiz-session.svelte';
  import QuizLink from './quiz-link.svelte';

  let confirm: ConfirmDialog;
  let showsDiagnosis = $state(false);
  let showsLink = $state(false);

  const packed = $derived(
    packPaper(paperOf(drafting.quiz, { showsDiagnosis, decimal: settings.reading.decimal })),
  );

  async function approved(): Promise<boolean> {
    if (!(await mayGiveOut(confirm, 'Hand out'))) return false;
    drafting.markGivenOut();
    return true;
  }

  async function saveFile() {
    if (!(await approved())) return;
    await drafting.task.run('Making the file', async () => {
      const { default: page } = await import('virtual:pupil-page');
      offerFile(`${drafting.quiz.title}.html`, new Blob([page.replace(PAPER_SLOT, packed)]));
    });
  }
</script>

<section class="card stack" aria-labelledby="hand-out">
  <div class="stack tight">
    <h2 id="hand-out">Hand it out to pupils’ devices</h2>
    <p class="muted">
      Each pupil gives their name or number, answers, and ends on a code to hand in. You take those
      under <a href={addressOf('quiz', drafting.id, 'answers')}>Enter answers</a>.
    </p>
  </div>
  <div class="stack tight">
    <label class="tick">
      <input type="checkbox" aria-describedby="key-hint" bind:checked={showsDiagnosis} />
      Show pupils their diagnosis at the end
    </label>
    <p id="key-hint" class="muted small">
      {showsDiagnosis
        ? 'The answers then travel with the quiz, and a determined pupil could find them.'
        : 'The answers stay on this device.'}
    </p>
  </div>
  <div class="cluster">
    {#if !IS_SINGLE_FILE}
      <button class="button primary" onclick={async () => (showsLink = await approved())}>
        Show the link and QR code
      </button>
    {/if}
    <button class={['button', { primary: IS_SINGLE_FILE }]} onclick={saveFile}>
      Save as one file
    </button>
  </div>
  <p class="muted small">
    <Icon name="lock" /> It holds no pupil’s data. The file opens in any browser, with no network.
  </p>
  <ConfirmDialog bind:this={confirm} />
</section>
{#if showsLink}<QuizLink {packed} />{/if}
