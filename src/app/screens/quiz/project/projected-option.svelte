<script lang="ts">
  import { optionLetter, type QuizOption, type QuizQuestion } from '../../../../formats/quiz/quiz';
  import Icon from '../../../components/icon.svelte';
  import Sentence from '../../class/parts/sentence.svelte';
  import OptionText from '../option-text.svelte';

  interface Props {
    question: QuizQuestion;
    index: number;
    isRevealed: boolean;
    hands: number | undefined;
    /** The hands for all of the options. */
    total: number;
  }

  let { question, index, isRevealed, hands = $bindable(), total }: Props = $props();

  const { text, isCorrect, belief } = $derived(question.options[index] as QuizOption);
  const letter = $derived(optionLetter(index));
</script>

<li class={['stack tight', { isRight: isRevealed && isCorrect }]}>
  <div class="cluster spread">
    <p class="option">
      <strong>{letter}</strong>
      <span><OptionText {text} isOutput={question.code !== undefined} /></span>
    </p>
    <div class="tally">
      <input
        class="input"
        type="number"
        min="0"
        max="999"
        placeholder="0"
        aria-label="Hands for {letter}"
        bind:value={hands}
      />
      <button
        class="button"
        aria-label="One more hand for {letter}"
        onclick={() => (hands = (hands ?? 0) + 1)}
      >
        +
      </button>
    </div>
  </div>
  <div class="bar" style:--share={total > 0 ? (hands ?? 0) / total : 0}></div>
  {#if isRevealed && isCorrect}
    <p class="why"><Icon name="tick" /> The right answer</p>
  {:else if isRevealed && belief}
    <p class="why">
      <span class="muted">Some people think:</span>
      <Sentence text={belief.belief} />
    </p>
  {/if}
</li>

<style>
  li {
    padding: var(--space-3) var(--space-4);
    border: 2px solid var(--line);
    border-radius: var(--radius-large);
  }

  .option {
    display: flex;
    flex: 1 1 8rem;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    font-size: var(--large);
  }

  strong {
    color: var(--accent);
  }

  .tally {
    display: flex;
    gap: var(--space-1);
  }

  .tally .input {
    width: 3.6em;
    padding-inline: var(--space-1);
    font-size: calc(var(--large) * 0.7);
    text-align: center;
  }

  .bar {
    width: calc(var(--share) * 100%);
    height: 0.6rem;
    border-radius: var(--radius);
    background: var(--accent);
  }

  .why {
    font-size: max(1rem, var(--large) * 0.55);
  }

  .isRight {
    border-color: var(--good);
    background: var(--good-wash);
  }

  .isRight .why {
    color: var(--good);
    font-weight: 700;
  }
</style>
