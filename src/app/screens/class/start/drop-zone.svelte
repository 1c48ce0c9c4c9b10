<script lang="ts">
  import Icon from '../../../components/icon.svelte';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import { importing } from '../import/import-session.svelte';
  import { droppedFiles, pickedFiles } from './picked-files';

  let isOver = $state(false);
  let isPasting = $state(false);
  let cells = $state('');

  const read = (files: File[]) => importing.read(pickedFiles(files));
  const readCells = (text: string) => read([new File([text], 'Pasted answers.txt')]);

  function dragged(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = event.type === 'dragover';
    if (event.type === 'drop') void importing.read(droppedFiles(event.dataTransfer));
  }

  function pasted({ clipboardData, target }: ClipboardEvent) {
    const text = clipboardData?.getData('text') ?? '';
    if (text.includes('\n') && !(target instanceof HTMLTextAreaElement)) void readCells(text);
  }
</script>

<!-- The whole window takes a drop, or a near miss would make the browser open the file instead. -->
<svelte:window
  ondragover={dragged}
  ondrop={dragged}
  ondragleave={() => (isOver = false)}
  onpaste={pasted}
/>

<section class={['zone stack', { isOver }]} aria-labelledby="drop">
  <div class="stack tight">
    <h2 id="drop">Drop your export here, just as it came</h2>
    <p class="muted">
      Google Forms, Microsoft Forms, Moodle, Canvas, Kahoot, any table of answers, or a zip or
      folder of Python programs.
    </p>
  </div>
  <div class="cluster">
    <FileButton primary multiple onfiles={read}>Choose a file</FileButton>
    <FileButton folder onfiles={read}>Choose a folder</FileButton>
    <button class="button" aria-expanded={isPasting} onclick={() => (isPasting = !isPasting)}>
      Paste cells
    </button>
  </div>
  {#if isPasting}
    <label class="field">
      Cells from a spreadsheet, with their header row
      <textarea
        class="input"
        rows="6"
        spellcheck="false"
        bind:value={cells}
        {@attach (box) => box.focus()}></textarea>
    </label>
    <p><button class="button primary" onclick={() => readCells(cells)}>Read these cells</button></p>
  {/if}
  {#if importing.task.status}
    <TaskProgress status={importing.task.status} oncancel={() => importing.task.cancel()} />
  {:else if importing.task.error}
    <div class="problem">
      <Notice tone="error" title="That could not be imported"><p>{importing.task.error}</p></Notice>
    </div>
  {/if}
  <p class="muted small">
    <Icon name="lock" /> It is read and kept on this device. Nothing is sent anywhere.
  </p>
</section>

<style>
  .zone {
    padding: clamp(var(--space-5), 5vw, 3.5rem) clamp(var(--space-4), 4vw, var(--space-6));
    border: 2px dashed var(--control-line);
    border-radius: var(--radius-large);
    background: var(--surface);
    text-align: center;
  }

  .isOver {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .cluster {
    justify-content: center;
  }

  .field,
  .problem {
    text-align: start;
  }
</style>
