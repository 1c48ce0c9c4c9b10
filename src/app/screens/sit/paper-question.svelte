<script lang="ts">
  import { LONGEST_ANSWER, type GivenChoice } from '../../../formats/quiz/hand-in';
  import type { PaperQuestion } from '../../../formats/quiz/paper';
  import { optionLetter } from '../../../formats/quiz/quiz';
  import CodeLines from '../../components/code/code-lines.svelte';
  import Prose from '../../components/maths/prose.svelte';
  import QuestionPicture from '../../components/question-picture.svelte';
  import OptionText from '../quiz/option-text.svelte';

  interface Props {
    question: PaperQuestion;
    place: number;
    answer: GivenChoice;
    onanswer: (answer: GivenChoice) => void;
  }

  let { question, place, answer, onanswer }: Props = $props();

  const id = $props.id();
</script>

<li class="card">
  <div class="stack tight" role={question.options ? 'radiogroup' : 'group'} aria-labelledby={id}>
    <h2 {id}><span class="muted">{place + 1}.</span> <Prose text={question.stem} /></h2>
    <QuestionPicture picture={question.picture} />
    {#if question.code !== undefined}<CodeLines code={question.code} label="Program" />{/if}
    {#each question.options ?? [] as text, index (index)}
      <label class="tick option">
        <input type="radio" name={id} checked={answer === index} onchange={() => onanswer(index)} />
        <strong>{optionLetter(index)}</strong>
        <span><OptionText {text} isOutput={question.code !== undefined} /></span>
      </label>
    {:else}
      <input
        class="input"
        aria-label="Your answer to question {place + 1}"
        placeholder="Your answer"
        autocomplete="off"
        autocapitalize="off"
        maxlength={LONGEST_ANSWER}
        value={answer ?? ''}
        oninput={(event) => onanswer(event.currentTarget.value || null)}
      />
    {/each}
  </div>
</li>

<style>
  .option {
    gap: var(--space-3);
    min-height: 3rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-large);
    font-weight: 400;
    cursor: pointer;
  }

  .option span {
    min-width: 0;
  }

  .option:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
