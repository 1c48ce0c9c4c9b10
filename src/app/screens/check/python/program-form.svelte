<script lang="ts">
  import { tick } from 'svelte';
  import { hasTests } from '../../../../domain/mining';
  import CodeEditor from '../../../components/code/code-editor.svelte';
  import CodeField from '../../../components/code/code-field.svelte';
  import ModeChoice from '../../../components/code/mode-choice.svelte';
  import TestingFields from '../../../components/code/testing-fields.svelte';
  import Notice from '../../../components/notice.svelte';
  import { IS_SINGLE_FILE } from '../../../state/single-file';
  import FileButton from '../../../components/file-button.svelte';
  import { session } from './python-session.svelte';

  let { oncheck }: { oncheck: (alwaysRun: boolean) => void } = $props();

  let editor = $state<CodeEditor>();
  let isOver = $state(false);

  const draft = $derived(session.drafts[session.selected]);
  const isMany = $derived(session.drafts.length > 1);

  /** In the capture phase, or the editor would paste the file's raw text. */
  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    isOver = event.type === 'dragover';
    if (event.type === 'drop') void session.open([...event.dataTransfer.files]);
  }

  async function thenFocus(change: () => void) {
    change();
    await tick();
    editor?.focus();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    oncheck(false);
  }
</script>

<form
  class={['card', 'stack', { over: isOver }]}
  aria-label="Your programs"
  onsubmit={submit}
  ondragovercapture={drag}
  ondragleavecapture={drag}
  ondropcapture={drag}
>
  <div class="cluster head">
    {#if isMany}
      <div class="cluster" role="group" aria-label="Program to edit">
        {#each session.drafts as { name }, index (index)}
          <button
            type="button"
            class="button small"
            aria-pressed={index === session.selected}
            onclick={() => (session.selected = index)}
          >
            {name}
          </button>
        {/each}
      </div>
    {:else}
      <h2>Your code</h2>
    {/if}
  </div>

  {#if draft}
    {#key draft}
      <div class="stack tight">
        <CodeEditor bind:this={editor} bind:code={draft.code} label="Your code" />
      </div>
      <details>
        <summary>
          Task and tests <span class="muted">({hasTests(draft) ? 'added' : 'optional'})</span>
        </summary>
        <TestingFields exercise={draft} onchange={(part) => Object.assign(draft, part)} />
      </details>
      {#if /\binput\s*\(/.test(draft.code) && !draft.cases && !IS_SINGLE_FILE}
        <CodeField
          bind:value={draft.input}
          label="What to type in"
          hint="One line for each time the program asks."
        />
      {/if}
    {/key}
  {/if}
  {#if isMany}<ModeChoice bind:mode={session.mode} />{/if}

  {#if session.refusals.length > 0}
    <Notice tone="error" title="Some files were not opened">
      {#each session.refusals as refusal, index (index)}<p>{refusal}</p>{/each}
    </Notice>
  {/if}

  <div class="cluster">
    <button class="button primary">Check my code</button>
    {#if !IS_SINGLE_FILE}<button class="button" type="button" onclick={() => oncheck(true)}>
        Check and run
      </button>{/if}
    <FileButton multiple onfiles={(files) => session.open(files)}>Open files</FileButton>
  </div>
  {#if IS_SINGLE_FILE}<p class="muted small">
      This single file reads your code, but cannot run it or its tests.
    </p>{/if}
  <div class="cluster more screen-only">
    <button class="button small" type="button" onclick={() => thenFocus(() => session.add())}>
      Add another program
    </button>
    {#if isMany}
      <button
        class="button small"
        type="button"
        onclick={() => thenFocus(() => session.removeSelected())}
      >
        Remove this one
      </button>
    {/if}
    <button class="button small" type="button" onclick={() => thenFocus(() => session.start())}>
      Start again
    </button>
  </div>
</form>

<style>
  .over {
    outline: 3px dashed var(--accent);
    background: var(--accent-wash);
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }

  [aria-pressed] {
    overflow-wrap: anywhere;
  }

  summary {
    font-weight: 600;
  }

  details[open] summary {
    margin-bottom: var(--space-3);
  }

  .more {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
