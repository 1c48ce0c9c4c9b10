<script lang="ts">
  import type { Help } from '../../../practise/coach';
  import type { PractiseQuestion } from '../../../practise/source';
  import Notice from '../../components/notice.svelte';
  import SetAnswer from '../../components/set-answer.svelte';
  import StepByStep from '../../components/step-by-step.svelte';
  import { takeFocus } from '../../components/take-focus';
  import Sentence from '../class/parts/sentence.svelte';

  interface Props {
    help: Help;
    question: PractiseQuestion;
    /** Set once the question has been answered. */
    isReview?: boolean;
  }

  let { help, question, isReview = false }: Props = $props();

  let hints = $state(1);
</script>

<div class="stack tight" role="group" aria-label="Help" {@attach takeFocus}>
  {#if help.working.length > 1}
    {#if help.hint}<Notice tone="tip" title="Remember">
        <p><Sentence text={help.hint} /></p>
      </Notice>{/if}
    <StepByStep working={help.working}>
      {#if !isReview}<p>That is all of it. Now give your answer.</p>{/if}
    </StepByStep>
  {:else}
    <div class="stack tight" aria-live="polite">
      <Notice tone="tip" title="Take it slowly">
        <p>
          {question.code === undefined
            ? 'Read it again. Is there anything that can be done to it at all?'
            : 'Go through one line at a time, and write down every value as it changes.'}
        </p>
      </Notice>
      {#if hints > 1 && help.hint}
        <Notice tone="tip" title="Remember"><p><Sentence text={help.hint} /></p></Notice>
      {/if}
      {#if hints > 2}<p>The answer is <SetAnswer text={help.expected} {question} /></p>{/if}
    </div>
    {#if hints <= 2}
      <p>
        <button class="button small" onclick={() => hints++}>
          {hints === 1 ? 'Give me another hint' : 'Show the answer'}
        </button>
      </p>
    {/if}
  {/if}
</div>
