<script lang="ts">
  interface Props {
    value: string;
    label: string;
    hint?: string;
    placeholder?: string;
    /** For words, not code. */
    prose?: boolean;
  }

  let { value = $bindable(), label, hint, placeholder, prose = false }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <textarea
    {id}
    class={['input', { code: !prose }]}
    rows={prose ? 2 : 3}
    {placeholder}
    spellcheck="false"
    autocapitalize="off"
    aria-describedby={hint && `${id}-hint`}
    bind:value></textarea>
  {#if hint}<p id="{id}-hint" class="muted small">{hint}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    gap: var(--space-1);
  }

  textarea {
    resize: vertical;
  }

  .code,
  .code::placeholder {
    font:
      0.875rem / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
</style>
