<script lang="ts">
  import ConfirmDialog from '../../components/confirm-dialog.svelte';
  import { drafting } from './quiz-session.svelte';

  const FORMATS = [
    ['gift', 'GIFT'],
    ['moodle-xml', 'Moodle XML'],
    ['qti', 'Canvas (QTI)'],
    ['kahoot', 'Kahoot'],
  ] as const;

  let confirm: ConfirmDialog;

  async function remove() {
    const request = {
      title: 'Delete this quiz?',
      detail: 'This cannot be undone.',
      action: 'Delete the quiz',
    };
    if (await confirm.ask(request)) await drafting.delete();
  }
</script>

<section class="card stack" aria-label="This quiz">
  <div class="fields">
    <label class="field">
      Title<input class="input" bind:value={drafting.title} onchange={() => drafting.save()} />
    </label>
    <button class="button" disabled={!!drafting.unsaved} onclick={() => drafting.open()}>
      Close
    </button>
    <button class="button" onclick={remove}>Delete</button>
  </div>
  <div class="cluster">
    <button class="button primary" onclick={() => print()}>Print, with a key</button>
    <span class="muted">or export for</span>
    {#each FORMATS as [format, label] (format)}
      <button
        class="button small"
        aria-label="Export for {label}"
        onclick={() => drafting.export(format)}
      >
        {label}
      </button>
    {/each}
  </div>
  <ConfirmDialog bind:this={confirm} />
</section>
