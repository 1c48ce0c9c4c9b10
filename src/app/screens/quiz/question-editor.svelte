<script lang="ts">
  import { optionLetter, type QuizOption, type QuizQuestion } from '../../../formats/quiz/quiz';
  import BeliefPicker, { beliefNamed } from '../../components/belief-picker.svelte';
  import { drafting, type Item } from './quiz-session.svelte';

  let { item, ondone }: { item: Item; ondone: () => void } = $props();

  const MOST_OPTIONS = 6;

  const group = $props.id();
  const question = $derived(item.question);

  const change = (part: Partial<QuizQuestion>) =>
    drafting.change(item.key, { ...question, ...part });
  const changeOption = (place: number, part: Partial<QuizOption>) =>
    change({
      options: question.options.map((option, index) =>
        index === place ? { ...option, ...part } : option,
      ),
    });

  function setBelief(place: number, words: string) {
    const { feedback, ...named } = beliefNamed(words) ?? { id: '', belief: '' };
    const belief = named.id ? { id: named.id, belief: words } : undefined;
    // The old feedback was about the old belief.
    changeOption(place, { belief, tagged: belief && true, feedback });
  }

  function chooseRight(place: number) {
    // The right answer reveals no misconception, and must not be sent out with the feedback for one.
    const options = question.options.map((option, index) =>
      index === place ? { text: option.text, isCorrect: true } : { ...option, isCorrect: false },
    );
    change({ options });
  }
</script>

<div class="stack">
  <label class="field">
    The question
    <input
      class="input"
      value={question.stem}
      oninput={(event) =>
        change({ stem: event.currentTarget.value, target: undefined, task: undefined })}
    />
  </label>
  {#if question.code === undefined}
    <label class="tick">
      <input
        type="checkbox"
        checked={question.typed}
        onchange={(event) => change({ typed: event.currentTarget.checked || undefined })}
      />
      Pupils write their answer, and see no options
    </label>
  {/if}
  {#if question.code !== undefined}
    <label class="field">
      The program
      <textarea
        class="input code"
        rows="6"
        spellcheck="false"
        value={question.code}
        oninput={(event) => change({ code: event.currentTarget.value })}></textarea>
    </label>
  {/if}
  {#each question.options as option, place (place)}
    {const name = $derived(`option ${optionLetter(place)}`)}
    <div class="fields">
      <label class="field short">
        Option {optionLetter(place)}
        <span class="grows" data-text={option.text}>
          <textarea
            class="input"
            rows="1"
            spellcheck="false"
            value={option.text}
            oninput={(event) => changeOption(place, { text: event.currentTarget.value })}
          ></textarea>
        </span>
      </label>
      {#if !option.isCorrect}
        <BeliefPicker
          label="Misconception behind {optionLetter(place)}"
          subject={question.code === undefined ? 'maths' : 'python'}
          bind:value={() => option.belief?.belief ?? '', (words) => setBelief(place, words)}
        />
      {/if}
      <label class="field long">
        <span>Feedback<span class="spoken-only"> on {name}</span></span>
        <input
          class="input"
          value={option.feedback ?? ''}
          oninput={(event) => changeOption(place, { feedback: event.currentTarget.value })}
        />
      </label>
      <label class="tick">
        <input
          type="radio"
          name={group}
          checked={option.isCorrect}
          onchange={() => chooseRight(place)}
        />
        <span>Right<span class="spoken-only">: {name}</span></span>
      </label>
      <button
        class="button small"
        aria-label="Remove {name}"
        onclick={() => change({ options: question.options.toSpliced(place, 1) })}
      >
        Remove
      </button>
    </div>
  {/each}
  <div class="cluster">
    <button class="button primary" onclick={ondone}>Done</button>
    {#if question.options.length < MOST_OPTIONS}
      <button
        class="button"
        onclick={() => change({ options: [...question.options, { text: '', isCorrect: false }] })}
      >
        Add an option
      </button>
    {/if}
    {#if question.code === undefined}
      <button class="button" onclick={() => drafting.rebuild(item)}>Write the options again</button>
    {/if}
  </div>
</div>

<style>
  .short {
    flex-basis: 7rem;
  }

  .long {
    flex-grow: 3;
  }

  .grows {
    font-weight: normal;
  }

  .code {
    font-family: ui-monospace, monospace;
  }
</style>
