<script lang="ts">
  import Awaited from '../../../components/awaited.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import SetAnswer from '../../../components/set-answer.svelte';
  import SetQuestion from '../../../components/set-question.svelte';
  import StepByStep from '../../../components/step-by-step.svelte';
  import { takeFocus } from '../../../components/take-focus';
  import { STAGES, type PuttingRight } from '../activities.svelte';
  import DrillStage from './drill-stage.svelte';
  import HuntStage from './hunt-stage.svelte';
  import NoQuestions from './no-questions.svelte';
  import SeeStage from './see-stage.svelte';

  let { activity, onleave }: { activity: PuttingRight; onleave: () => void } = $props();

  const stage = $derived(STAGES[activity.stage]);
  // A program has no lines of working to go through.
  const stages = $derived(
    STAGES.filter(
      (name) =>
        name !== 'The right way' || (activity.lesson.value?.example.working.length ?? 0) > 1,
    ),
  );

  const goTo = (name?: (typeof STAGES)[number]) =>
    activity.goTo(STAGES.indexOf(name ?? 'Practise'));
  const goOn = () => goTo(stages[stages.findIndex((name) => name === stage) + 1]);

  function predict(option: number) {
    activity.predicted = option;
    goOn();
  }
</script>

<PageHeading title="Put it right" />
<Awaited latest={activity.lesson} label="Getting it ready" onretry={() => activity.start()}>
  {#snippet children(lesson)}
    {#if !lesson}
      <NoQuestions id={activity.id} {onleave} />
    {:else}
      {const { question, answer, working } = $derived(lesson.example)}
      <ol class="stages" aria-label="Stages">
        {#each stages as name (name)}
          <li
            class={{ done: STAGES.indexOf(name) <= activity.stage }}
            aria-current={name === stage ? 'step' : undefined}
          >
            {name}
          </li>
        {/each}
      </ol>
      {#if stage === 'Predict'}
        <section class="card stack">
          <h2 {@attach takeFocus}>First, make a prediction</h2>
          <SetQuestion {question} />
          <p>
            {lesson.isOwn ? 'Your way gives' : 'Someone answers'}
            <SetAnswer text={answer} {question} />
          </p>
          <p id="predict">Without working it out, what do you think of that answer?</p>
          <div class="cluster" role="group" aria-labelledby="predict">
            {#each lesson.prediction.options as option, index (option)}
              <button class="button option" onclick={() => predict(index)}>{option}</button>
            {/each}
          </div>
        </section>
      {:else if stage === 'See why'}
        <SeeStage {lesson} predicted={activity.predicted} onnext={goOn} />
      {:else if stage === 'The right way'}
        <section class="card stack">
          <h2 {@attach takeFocus}>Now the right way, one step at a time</h2>
          <StepByStep {working}>
            <p><button class="button primary" onclick={goOn}>Next</button></p>
          </StepByStep>
        </section>
      {:else if stage === 'Spot the slip'}
        <HuntStage hunt={lesson.hunt} onnext={goOn} />
      {:else if activity.drill}
        <DrillStage {activity} drill={activity.drill} belief={lesson.belief} {onleave} />
      {/if}
    {/if}
  {/snippet}
</Awaited>
{#if !activity.isCleared && activity.lesson.value !== null}
  <div class="cluster spread">
    <button class="button small" onclick={onleave}>Leave it for now</button>
    {#if activity.lesson.value && stage !== 'Practise'}
      <button class="button small" onclick={() => goTo('Practise')}>Skip to practice</button>
    {/if}
  </div>
{/if}

<style>
  .stages {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
    margin-block: calc(-1 * var(--space-2));
    color: var(--muted);
    font-size: clamp(0.75rem, 3vw, var(--text-small));
    line-height: 1.2;
  }

  li {
    padding-top: var(--space-1);
    border-top: 4px solid var(--line);
  }

  .done {
    border-color: var(--accent);
  }

  [aria-current] {
    color: var(--accent);
    font-weight: 700;
  }

  .option {
    flex: 1 1 8rem;
    border-color: var(--accent);
  }
</style>
