<script lang="ts">
  import type { GivenChoice } from '../../../formats/quiz/hand-in';
  import type { PaperQuestion } from '../../../formats/quiz/paper';
  import { reviewAnswer } from '../../../quiz/review-answer';
  import CodeLines from '../../components/code/code-lines.svelte';
  import Prose from '../../components/maths/prose.svelte';
  import Notice from '../../components/notice.svelte';
  import { settings } from '../../state/settings.svelte';
  import Sentence from '../class/parts/sentence.svelte';
  import OptionText from '../quiz/option-text.svelte';

  interface Props {
    question: PaperQuestion;
    place: number;
    answer: GivenChoice;
  }

  let { question, place, answer }: Props = $props();

  const OUTCOMES = {
    right: { tone: 'good', title: 'Right' },
    'same-value': { tone: 'good', title: 'The right value' },
    wrong: { tone: 'slip', title: 'Not this time' },
    blank: { tone: 'info', title: 'You left this one' },
    unmarked: { tone: 'info', title: 'Your teacher will mark this one' },
  } as const;

  const given = $derived(typeof answer === 'number' ? question.options?.[answer] : answer);
  const { outcome, feedback } = $derived(reviewAnswer(question, given ?? '', settings.reading));
  const isOutput = $derived(question.code !== undefined);
</script>

<li class="card stack tight">
  <h3><span class="muted">{place + 1}.</span> <Prose text={question.stem} /></h3>
  {#if question.code !== undefined}<CodeLines code={question.code} label="Program" />{/if}
  {#if given}<p>You answered <strong><OptionText text={given} {isOutput} /></strong></p>{/if}
  <Notice {...OUTCOMES[outcome]}>
    {#if feedback}<p><Sentence text={feedback} /></p>{/if}
    {#if outcome !== 'right' && question.review}
      <p>The answer is <strong><OptionText text={question.review.key} {isOutput} /></strong></p>
    {/if}
  </Notice>
</li>
