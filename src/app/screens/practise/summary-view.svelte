<script lang="ts">
  import type { Summary } from '../../../practise/round';
  import { counted } from '../../components/counted';
  import Notice from '../../components/notice.svelte';
  import SetAnswer from '../../components/set-answer.svelte';
  import SetQuestion from '../../components/set-question.svelte';
  import { takeFocus } from '../../components/take-focus';
  import Sentence from '../class/parts/sentence.svelte';
  import { session } from './activities.svelte';
  import AnswerReview from './answer-review.svelte';
  import KeepChoice from './keep-choice.svelte';

  let { summary }: { summary: Summary } = $props();

  const { gaps, topics, avoided, answers } = $derived(summary);
  const right = $derived(answers.filter(({ isRight, wasHelped }) => isRight && !wasHelped).length);
  const secure = $derived(topics.filter(({ isSecure }) => isSecure));
  const others = $derived(topics.filter(({ isSecure }) => !isSecure));
  const list = new Intl.ListFormat('en-GB');
</script>

<section class="card stack" aria-labelledby="how-you-did">
  <h2 id="how-you-did" {@attach takeFocus}>How you did</h2>
  {#if right > 0}
    <p>You got {right} of {answers.length} right on your own.</p>
  {:else}
    <p>These were hard, and that is fine: now you know where to start.</p>
  {/if}
  {#if secure.length > 0}
    <Notice tone="good" title="Looking secure">
      <p>{list.format(secure.map(({ topic }) => topic))}: you got every question right.</p>
    </Notice>
  {:else if avoided.length > 0}
    <Notice tone="good" title="Looking secure">
      <p>
        You stepped round {counted(avoided.length, 'trap')} that many people fall into. You know this:
      </p>
      <p><Sentence text={avoided[0]?.feedback ?? ''} /></p>
    </Notice>
  {/if}
  {#if right > 0 && topics.length > 1 && others.length > 0}
    <p class="muted small">
      {others.map((one) => `${one.topic}: ${one.right} of ${one.asked}`).join('. ')}.
    </p>
  {/if}
  {#if gaps.length === 0}
    <p>
      No mistaken idea showed in your answers.
      {#if right < answers.length}Go through the ones below that you missed, a step at a time.{/if}
    </p>
  {/if}
</section>

{#each gaps as { belief, isShown, example } (belief.id)}
  <section class="card stack gap" aria-labelledby="gap-{belief.id}">
    <h2 id="gap-{belief.id}">
      <span class="eyebrow">
        {isShown
          ? 'Your answers fit this idea more than once. Lots of people think…'
          : 'Worth checking, though it may have been a slip. Some people think…'}
      </span>
      “<Sentence text={belief.belief} />”
    </h2>
    {#if example}
      <div class="stack tight example">
        <SetQuestion question={example.question} />
        <p>You answered <SetAnswer text={example.answer} question={example.question} /></p>
      </div>
    {/if}
    {#if session.round?.cleared.includes(belief.id)}
      <Notice tone="good" title="You have cleared this" />
    {:else}
      <p>
        <button
          class={['button', { primary: isShown }]}
          aria-describedby="gap-{belief.id}"
          onclick={() => session.putRight(belief.id, example)}
        >
          Put it right
        </button>
      </p>
    {/if}
  </section>
{/each}

<details class="card" open={gaps.length === 0 && right < answers.length}>
  <summary>All of your answers</summary>
  <ol class="divided">
    {#each answers as answer, index (index)}<li><AnswerReview {answer} /></li>{/each}
  </ol>
</details>

<p><button class="button" onclick={() => session.clear()}>Choose other topics</button></p>
<KeepChoice />

<style>
  .gap {
    border-color: var(--slip-line);
  }

  h2 span.eyebrow {
    display: block;
    margin-bottom: var(--space-1);
  }

  .example,
  ol {
    --question-size: 1rem;
  }

  summary {
    font-weight: 700;
  }

  ol {
    margin-top: var(--space-4);
  }
</style>
