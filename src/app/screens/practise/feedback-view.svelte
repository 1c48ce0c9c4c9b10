<!-- @component What came of one answer in practice. Every wrong one gets the right working. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prose from '../../components/maths/prose.svelte';
  import Notice from '../../components/notice.svelte';
  import PathComparison from '../../components/path-comparison.svelte';
  import PictureView from '../../components/picture/picture-view.svelte';
  import SetAnswer from '../../components/set-answer.svelte';
  import SetQuestion from '../../components/set-question.svelte';
  import StepList from '../../components/step-list.svelte';
  import { takeFocus } from '../../components/take-focus';
  import Sentence from '../class/parts/sentence.svelte';
  import type { Answered } from './asking.svelte';

  interface Props {
    answered: Answered;
    /** What to remember, for a wrong answer that no belief explains. */
    reminder?: string;
    children: Snippet;
  }

  let { answered, reminder, children }: Props = $props();

  const { diagnosis, matches, picture, reply } = $derived(answered);
  const { question } = $derived(reply);
  const finding = $derived(diagnosis.findings.find(({ id }) => id === matches[0]));
  const advice = $derived(finding?.feedback ?? reminder);
  const title = $derived.by(() => {
    if (diagnosis.verdict === 'correct') return 'That’s right';
    return diagnosis.verdict === 'blank' ? 'Here is how it goes' : 'Not quite yet';
  });
</script>

<section class="card stack" aria-labelledby="feedback">
  <h2 id="feedback" class={{ right: diagnosis.verdict === 'correct' }} {@attach takeFocus}>
    {title}
  </h2>
  {#if diagnosis.verdict !== 'correct'}
    <div class="asked">
      <SetQuestion question={picture ? { ...question, figure: undefined } : question} />
    </div>
    <p class="cluster">
      {#if reply.answer}<span>You answered <SetAnswer text={reply.answer} {question} /></span>{/if}
      <span>The answer is <SetAnswer text={diagnosis.expected ?? ''} {question} /></span>
    </p>
    {#if finding}
      <p>
        <span class="eyebrow">This is what you get if you think…</span><br />“<Sentence
          text={finding.belief}
        />”
      </p>
    {:else if diagnosis.senseCheck ?? diagnosis.difference}
      <p><Prose text={diagnosis.senseCheck ?? diagnosis.difference ?? ''} /></p>
    {/if}
    {#if picture}<PictureView {picture} />{/if}
    {#if finding && finding.steps.length > 0}
      <PathComparison
        steps={finding.steps}
        working={diagnosis.working}
        revealed
        wrongLabel="Your way"
      />
    {:else if diagnosis.working.length > 0}
      <div role="group" aria-label="A right way"><StepList steps={diagnosis.working} /></div>
    {/if}
    {#if advice}<Notice tone="tip" title="Remember"><p><Sentence text={advice} /></p></Notice>{/if}
  {:else if reply.wasHelped}
    <p>Now try one on your own.</p>
  {/if}
  {@render children()}
</section>

<style>
  .right {
    color: var(--good);
  }

  .asked {
    --question-size: 1rem;
  }
</style>
