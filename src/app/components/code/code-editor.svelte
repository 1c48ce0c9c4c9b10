<script lang="ts">
  import { onMount } from 'svelte';
  import type { Editor } from './code-mirror';

  let { code = $bindable(), label }: { code: string; label: string } = $props();

  let host: HTMLElement;
  let plain = $state<HTMLTextAreaElement>();
  let editor = $state.raw<Editor>();

  // A plain box stands in until CodeMirror arrives, and stays if it never does.
  onMount(() => {
    let isGone = false;
    import('./code-mirror').then(
      ({ createEditor }) => {
        if (isGone) return;
        const hadFocus = document.activeElement === plain;
        editor = createEditor(host, label, code, (typed) => (code = typed));
        if (hadFocus) editor.focus();
      },
      () => {},
    );
    return () => {
      isGone = true;
      editor?.destroy();
    };
  });

  $effect(() => editor?.show(code));

  export function focus() {
    (editor ?? plain)?.focus();
  }
</script>

<div class="editor">
  <div bind:this={host}></div>
  {#if !editor}
    <textarea
      bind:this={plain}
      bind:value={code}
      aria-label={label}
      spellcheck="false"
      autocapitalize="off"></textarea>
  {/if}
</div>
{#if editor}<p class="muted small screen-only">
    Tab indents. To leave the box, press Esc and then Tab.
  </p>{/if}

<style>
  .editor {
    overflow: hidden;
    border: 1px solid var(--control-line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .editor:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  textarea {
    display: block;
    width: 100%;
    height: 13rem;
    padding: var(--space-2) var(--space-3);
    border: 0;
    outline: none;
    background: none;
    font:
      0.9375rem / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
</style>
