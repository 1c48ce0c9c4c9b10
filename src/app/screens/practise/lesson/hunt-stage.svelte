<script lang="ts">
  import type { Hunt } from '../../../../practise/lesson';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import PathComparison from '../../../components/path-comparison.svelte';
  import SetAnswer from '../../../components/set-answer.svelte';
  import SetQuestion from '../../../components/set-question.svelte';
  import { takeFocus } from '../../../components/take-focus';

  let { hunt, onnext }: { hunt: Hunt; onnext: () => void } = $props();

  const { question, expected, steps, working } = $derived(hunt.example);
  const areLines = $derived(hunt.options.every((option) => !option.question));
  let tried = $state.raw<number[]>([]);

  const isFound = $derived(tried.includes(hunt.right));
  const miss = $derived.by(() => {
    const last = tried.at(-1);
    if (last === undefined) return '';
    if (!areLines) return `Answer ${last + 1} is right. Try another.`;
    return last < hunt.right
      ? `Line ${last + 1} is fine. Look further down.`
      : `It had gone wrong before line ${last + 1}. Look higher up.`;
  });
</script>

<section class="card stack">
  <h2 {@attach takeFocus}>Spot someone else’s slip</h2>
  {#if areLines || isFound}<SetQuestion {question} />{/if}
  {#if isFound}
    <div {@attach takeFocus}>
      <Notice tone="good" title="You found it">
        <p>The answer should be <SetAnswer text={expected} {question} /></p>
      </Notice>
    </div>
    {#if steps.length > 0}<PathComparison {steps} {working} revealed wrongLabel="Their way" />{/if}
    <p><button class="button primary" onclick={onnext}>Next</button></p>
  {:else}
    <p id="hunt">
      {areLines
        ? 'Here is their working. Which is the first line to go wrong?'
        : 'Here is their homework. Which answer is wrong?'}
    </p>
    <ol class="divided" aria-labelledby="hunt">
      {#each hunt.options as { text, question: asked }, index (index)}
        <li class="stack tight">
          {#if asked}<SetQuestion question={asked} />{/if}
          <button
            class={['tile', { tried: tried.includes(index) }]}
            onclick={() => (tried = [...tried, index])}
          >
            <span class="muted small">{asked ? 'Answer' : 'Line'} {index + 1}</span>
            {#if asked}<SetAnswer {text} question={asked} />{:else}<Prose {text} />{/if}
          </button>
        </li>
      {/each}
    </ol>
    <p class="miss" role="status">{miss}</p>
  {/if}
</section>

<style>
  ol {
    --question-size: 1rem;
  }

  .tile {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding-block: var(--space-2);
    border-color: var(--control-line);
    font-size: var(--text-large);
  }

  .muted {
    flex: none;
  }

  .tried {
    border-style: dashed;
    background: var(--sunken);
  }

  .miss {
    color: var(--slip);
    font-weight: 600;
  }
</style>
