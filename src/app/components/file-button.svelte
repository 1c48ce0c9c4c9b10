<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Only types that iOS knows. It greys out others, such as `.ipynb` and `.jsonl`. */
    accept?: string;
    folder?: boolean;
    multiple?: boolean;
    primary?: boolean;
    disabled?: boolean;
    onfiles: (files: [File, ...File[]]) => void;
    children: Snippet;
  }

  let { accept, folder, multiple, primary, disabled, onfiles, children }: Props = $props();
  let input: HTMLInputElement;

  function picked() {
    const [first, ...rest] = input.files ?? [];
    // So that picking the same file again still counts as a change.
    input.value = '';
    if (first) onfiles([first, ...rest]);
  }
</script>

<button class={['button', { primary }]} type="button" {disabled} onclick={() => input.click()}>
  {@render children()}
</button>
<input
  bind:this={input}
  type="file"
  hidden
  {accept}
  {multiple}
  webkitdirectory={folder}
  onchange={picked}
/>
