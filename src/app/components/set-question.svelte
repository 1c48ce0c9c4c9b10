<!-- @component A question that the tutor set, with its program or its figure. -->
<script lang="ts">
  import type { PractiseQuestion } from '../../practise/source';
  import CodeLines from './code/code-lines.svelte';
  import Prose from './maths/prose.svelte';
  import PictureView from './picture/picture-view.svelte';

  let { question }: { question: PractiseQuestion } = $props();
</script>

<div class="stack tight" data-question={question.text}>
  <p><Prose text={question.text} /></p>
  {#if question.code !== undefined}<CodeLines code={question.code} label="Program" />{/if}
  {#if question.figure}<PictureView picture={question.figure} isFigure />{/if}
</div>

<style>
  p {
    font-size: var(--question-size, var(--text-maths));
  }
</style>
