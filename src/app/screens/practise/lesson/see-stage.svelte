<script lang="ts">
  import type { Lesson } from '../../../../practise/lesson';
  import Notice from '../../../components/notice.svelte';
  import PathComparison from '../../../components/path-comparison.svelte';
  import PictureView from '../../../components/picture/picture-view.svelte';
  import SetAnswer from '../../../components/set-answer.svelte';
  import SetQuestion from '../../../components/set-question.svelte';
  import { takeFocus } from '../../../components/take-focus';
  import Sentence from '../../class/parts/sentence.svelte';

  let { lesson, predicted, onnext }: { lesson: Lesson; predicted?: number; onnext: () => void } =
    $props();

  const { belief, prediction, isOwn } = $derived(lesson);
  const { question, answer, expected, steps, working, picture } = $derived(lesson.example);
  const opening = $derived(predicted === prediction.right ? 'You saw it' : 'Here is the surprise');
</script>

<section class="card stack">
  <h2 {@attach takeFocus}>{opening}: {prediction.options[prediction.right]?.toLowerCase()}</h2>
  <div class="asked">
    <SetQuestion question={picture ? { ...question, figure: undefined } : question} />
  </div>
  {#if picture}
    <PictureView {picture} />
  {:else}
    <p class="cluster">
      <span>
        {isOwn ? 'Your way gives' : 'They answered'}
        <SetAnswer text={answer} {question} />
      </span>
      <span>The answer is <SetAnswer text={expected} {question} /></span>
    </p>
  {/if}
  <p>
    <span class="eyebrow">That is what you get if you think…</span><br /><strong>
      “<Sentence text={belief.belief} />”
    </strong>
  </p>
  {#if steps.length > 0}
    <PathComparison
      {steps}
      {working}
      revealed={false}
      wrongLabel={isOwn ? 'Your way' : 'Their way'}
    />
  {/if}
  {#if belief.feedback}
    <Notice tone="good" title="What is true instead">
      <p><Sentence text={belief.feedback} /></p>
    </Notice>
  {/if}
  <p><button class="button primary" onclick={onnext}>Next</button></p>
</section>

<style>
  .asked {
    --question-size: var(--text-large);
  }
</style>
