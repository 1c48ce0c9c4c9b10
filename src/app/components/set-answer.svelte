<!-- @component An answer to one of the tutor's questions: maths, or what a program prints. -->
<script lang="ts">
  import type { PractiseQuestion } from '../../practise/source';
  import Prose from './maths/prose.svelte';

  let { text, question }: { text: string; question: PractiseQuestion } = $props();

  // Set as maths, a unit would look like letters multiplied together.
  const [, amount, unit = ''] = $derived(/^(.*[\dπ])( [a-z][a-z/²³]*)$/i.exec(text) ?? []);
</script>

{#if question.code === undefined}<strong><Prose text={amount ?? text} />{unit}</strong>{:else}<samp>
    {text}
  </samp>{/if}

<style>
  samp {
    display: inline-block;
    padding: 0.05em 0.4em;
    border-radius: 0.3em;
    background: var(--sunken);
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 0.9em;
    vertical-align: top;
    white-space: pre-wrap;
  }
</style>
