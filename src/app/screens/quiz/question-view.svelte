<script lang="ts">
  import { optionLetter, type QuizQuestion } from '../../../formats/quiz/quiz';
  import Icon from '../../components/icon.svelte';
  import Prose from '../../components/maths/prose.svelte';
  import CodeLines from '../../components/code/code-lines.svelte';
  import TaskFigure from '../../components/picture/task-figure.svelte';
  import QuestionPicture from '../../components/question-picture.svelte';
  import Sentence from '../class/parts/sentence.svelte';
  import OptionText from './option-text.svelte';

  let { question, showsKey = false }: { question: QuizQuestion; showsKey?: boolean } = $props();
</script>

<div class="stack tight">
  <p class="stem"><Prose text={question.stem} /></p>
  <QuestionPicture picture={question.picture} />
  {#if question.target && !question.picture}<TaskFigure task={question.task} />{/if}
  {#if question.code !== undefined}<CodeLines code={question.code} label="Program" />{/if}
  {#if question.typed}
    <p class={showsKey ? 'muted small' : 'answer-line'}>
      {showsKey ? 'Pupils write their answer, and see none of these.' : 'Answer'}
    </p>
  {/if}
  <ul class={{ showsKey }}>
    {#each question.typed && !showsKey ? [] : question.options as { text, isCorrect, belief }, index (index)}
      <li class={{ isRight: showsKey && isCorrect }}>
        {#if !question.typed}<strong>{optionLetter(index)}</strong>{/if}
        <span class="text"><OptionText {text} isOutput={question.code !== undefined} /></span>
        {#if showsKey && isCorrect}
          <span class="why small"><Icon name="tick" /> The right answer</span>
        {:else if showsKey && belief}
          <span class="why small muted">If they think: <Sentence text={belief.belief} /></span>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .stem {
    font-size: var(--text-large);
    font-weight: 600;
  }

  ul:not(.showsKey) {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
  }

  .showsKey .text {
    min-width: 7rem;
    max-width: 100%;
  }

  .answer-line {
    width: 20rem;
    margin-top: var(--space-5);
    border-bottom: 1px solid;
  }

  .why {
    flex: 1 1 14rem;
  }

  .isRight {
    background: var(--good-wash);
  }

  .isRight .why {
    color: var(--good);
    font-weight: 650;
  }
</style>
