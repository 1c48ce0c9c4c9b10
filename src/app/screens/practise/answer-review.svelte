<script lang="ts">
  import { untrack } from 'svelte';
  import type { Summary } from '../../../practise/round';
  import Icon from '../../components/icon.svelte';
  import SetAnswer from '../../components/set-answer.svelte';
  import SetQuestion from '../../components/set-question.svelte';
  import { Asking } from './asking.svelte';
  import HelpView from './help-view.svelte';

  let { answer }: { answer: Summary['answers'][number] } = $props();

  const { question, isRight, wasHelped, expected } = untrack(() => answer);
  const asking = new Asking(question);
</script>

<div class="stack tight">
  <SetQuestion {question} />
  {#if isRight}
    <p class="right">
      <Icon name="tick" /> Right{wasHelped ? ', with help' : ''}: <SetAnswer
        text={answer.answer}
        {question}
      />
    </p>
  {:else}
    <p class="cluster">
      {#if answer.answer}<span>
          You answered <SetAnswer text={answer.answer} {question} />
        </span>{/if}
      <span>The answer is <SetAnswer text={expected} {question} /></span>
    </p>
    {#if asking.help}
      <HelpView help={asking.help} {question} isReview />
    {:else}
      <p><button class="button small" onclick={() => asking.askForHelp()}>Go through it</button></p>
    {/if}
    {#if asking.problem}<p role="alert">{asking.problem}</p>{/if}
  {/if}
</div>

<style>
  .right {
    color: var(--good);
  }
</style>
