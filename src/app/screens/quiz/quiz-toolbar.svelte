<script lang="ts">
  import { tick } from 'svelte';
  import type { QuizFormat } from '../../../quiz/export-quiz';
  import ConfirmDialog from '../../components/confirm-dialog.svelte';
  import { addressOf } from '../../state/address';
  import { mayGiveOut } from './give-out';
  import { drafting } from './quiz-session.svelte';

  const FORMATS = [
    ['gift', 'GIFT'],
    ['moodle-xml', 'Moodle XML'],
    ['qti', 'Canvas (QTI)'],
    ['kahoot', 'Kahoot'],
    ['whywrong', 'Whywrong'],
  ] as const;

  let confirm: ConfirmDialog;

  async function remove() {
    const request = {
      title: 'Delete this quiz?',
      detail: 'Any answers to it stay with their class. This cannot be undone.',
      action: 'Delete the quiz',
    };
    if ((await confirm.ask(request)) && (await drafting.delete())) close();
  }

  function close() {
    drafting.open();
    location.replace(addressOf('quiz'));
  }

  async function printPaper() {
    if (!(await mayGiveOut(confirm, 'Print'))) return;
    drafting.markGivenOut();
    await tick();
    print();
  }

  async function exportAs(format: QuizFormat) {
    if (await mayGiveOut(confirm, 'Export')) await drafting.export(format);
  }
</script>

<section class="card stack" aria-label="This quiz">
  <div class="fields">
    <label class="field">
      Title<input class="input" bind:value={drafting.title} onchange={() => drafting.save()} />
    </label>
    <button class="button" disabled={!!drafting.unsaved} onclick={close}> Close </button>
    <button class="button" onclick={remove}>Delete</button>
  </div>
  <div class="cluster">
    <button class="button primary" onclick={printPaper}>Print, with a key</button>
    <span class="muted">or export for</span>
    {#each FORMATS as [format, label] (format)}
      <button class="button small" aria-label="Export for {label}" onclick={() => exportAs(format)}>
        {label}
      </button>
    {/each}
  </div>
  <ConfirmDialog bind:this={confirm} />
</section>
