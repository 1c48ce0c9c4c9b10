<!-- @component One question at a time, for the whole room, with a count of hands for each answer. -->
<script lang="ts">
  import type { QuizQuestion } from '../../../../formats/quiz/quiz';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import Icon from '../../../components/icon.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import TaskFigure from '../../../components/picture/task-figure.svelte';
  import QuestionPicture from '../../../components/question-picture.svelte';
  import ProjectedOption from './projected-option.svelte';

  let { questions }: { questions: QuizQuestion[] } = $props();

  let stage: HTMLElement;
  let place = $state(0);
  let revealed = $state<Record<number, boolean>>({});
  /** By question and option. */
  let hands = $state<Record<string, number | undefined>>({});

  const question = $derived(questions[place] as QuizQuestion);
  const isRevealed = $derived(revealed[place] === true);
  const total = $derived(
    question.options.reduce((sum, _, index) => sum + (hands[`${place} ${index}`] ?? 0), 0),
  );

  function turn(by: number) {
    if (questions[place + by]) place += by;
  }

  /** A presenter's remote sends Page Up and Page Down. */
  function pressed(event: KeyboardEvent) {
    const isTyping = event.target instanceof HTMLInputElement;
    const arrows = isTyping ? {} : { ArrowLeft: -1, ArrowRight: 1 };
    const by = ({ PageUp: -1, PageDown: 1, ...arrows } as Record<string, number>)[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (by > 0 && !isRevealed) revealed[place] = true;
    else turn(by);
  }

  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen();
</script>

<svelte:window onkeydown={pressed} />

<section class="stage card stack loose" aria-label="The projector" bind:this={stage}>
  <div class="stack" aria-live="polite">
    <p class="eyebrow">Question {place + 1} of {questions.length}</p>
    <h2><Prose text={question.stem} /></h2>
    <QuestionPicture picture={question.picture} />
    {#if question.target && !question.picture}<TaskFigure task={question.task} />{/if}
    {#if question.code !== undefined}
      <div class="program"><CodeLines code={question.code} label="Program" /></div>
    {/if}
  </div>
  {#if question.typed && !isRevealed}
    <p class="muted">Write your answer down.</p>
  {:else}
    {#key place}
      <ul>
        {#each question.options.keys() as index (index)}
          <ProjectedOption
            {question}
            {index}
            {isRevealed}
            {total}
            bind:hands={hands[`${place} ${index}`]}
          />
        {/each}
      </ul>
    {/key}
  {/if}
  <div class="cluster spread">
    <div class="cluster">
      <button class="button" aria-disabled={place === 0} onclick={() => turn(-1)}>
        <Icon name="back" /> Back
      </button>
      <button class="button primary" onclick={() => (revealed[place] = !isRevealed)}>
        {isRevealed ? 'Hide the answer' : 'Show the answer'}
      </button>
      <button class="button" aria-disabled={!questions[place + 1]} onclick={() => turn(1)}>
        Next <Icon name="forward" />
      </button>
    </div>
    {#if document.fullscreenEnabled}
      <button class="button" onclick={toggleFullScreen}>Full screen</button>
    {/if}
  </div>
</section>

<style>
  .stage :global(figure) {
    --figure-width: min(34rem, 50vh);
  }

  .stage {
    --large: clamp(1.375rem, 3vw, 3.5rem);
  }

  .stage:fullscreen {
    align-content: space-between;
    overflow: auto;
    padding: 3vw;
    border-radius: 0;
  }

  h2 {
    font-size: calc(var(--large) * 1.3);
  }

  .program :global(.code) {
    font-size: calc(var(--large) * 0.65);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(18rem, 40%), 100%), 1fr));
    gap: var(--space-4);
  }
</style>
