<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { LONGEST_NAME } from '../../../formats/quiz/hand-in';
  import type { Paper } from '../../../formats/quiz/paper';
  import ConfirmDialog from '../../components/confirm-dialog.svelte';
  import { counted } from '../../components/counted';
  import Icon from '../../components/icon.svelte';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import { settings } from '../../state/settings.svelte';
  import HandInCard from './hand-in-card.svelte';
  import PaperQuestion from './paper-question.svelte';
  import { PupilWork } from './pupil-work.svelte';
  import QuestionReview from './question-review.svelte';

  let { paper }: { paper: Paper } = $props();

  const work = new PupilWork(untrack(() => paper));
  const { stage, name, answers } = $derived(work.now);
  const showsDiagnosis = $derived(paper.questions.some(({ review }) => review));

  let top: HTMLElement;
  let confirm: ConfirmDialog;

  // Numbers are written as the teacher's device wrote them.
  $effect(() => {
    if (paper.decimal) settings.reading = { decimal: paper.decimal };
  });

  async function goTo(next: typeof stage) {
    work.change({ stage: next });
    await tick();
    top.focus();
    scrollTo(0, 0);
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (name.trim()) void goTo('questions');
  }

  async function finish() {
    const gaps = [...answers.keys()].filter((place) => answers[place] === null);
    const numbers = gaps.map((place) => place + 1).join(', ');
    const detail = [
      gaps.length > 0 ? `You have not answered: ${numbers}.` : '',
      showsDiagnosis ? 'You cannot change your answers afterwards.' : '',
    ]
      .join(' ')
      .trim();
    const request = { title: 'Finish now?', detail, action: 'Yes, finish' };
    if (!detail || (await confirm.ask(request))) await goTo('finished');
  }

  async function clear() {
    const detail = 'Do this only once your teacher has taken them.';
    if (!(await confirm.ask({ title: 'Clear your answers?', detail, action: 'Clear them' })))
      return;
    work.startAgain();
    await goTo('name');
  }
</script>

<svelte:window onbeforeunload={(event) => work.isUnkept && event.preventDefault()} />

<div tabindex="-1" bind:this={top}>
  <PageHeading title={paper.title} tabTitle="Quiz">
    {stage === 'name' ? counted(paper.questions.length, 'question') : name}
  </PageHeading>
</div>
{#if work.isUnkept}<Notice
    tone="slip"
    title="Do not reload this page, or your answers will go"
  />{/if}

{#if stage === 'name'}
  <form class="card stack" onsubmit={start}>
    <label class="field">
      Your name or number
      <input
        class="input"
        required
        autocomplete="off"
        maxlength={LONGEST_NAME}
        value={name}
        oninput={(event) => work.change({ name: event.currentTarget.value })}
      />
    </label>
    <p><button class="button primary">Start <Icon name="forward" /></button></p>
    <p class="muted small">
      <Icon name="lock" /> Your answers stay on this device until you show them to your teacher.
    </p>
  </form>
{:else if stage === 'questions'}
  <ol class="stack">
    {#each paper.questions as question, place (place)}
      <PaperQuestion
        {question}
        {place}
        answer={answers[place] ?? null}
        onanswer={(answer) => work.answer(place, answer)}
      />
    {/each}
  </ol>
  <div class="cluster">
    <button class="button primary" onclick={finish}>Finish</button>
    <button class="button" onclick={() => goTo('name')}>Change my name</button>
  </div>
{:else}
  <HandInCard {paper} {name} {answers} />
  {#if showsDiagnosis}
    <h2>How you did</h2>
    <ol class="stack">
      {#each paper.questions as question, place (place)}
        <QuestionReview {question} {place} answer={answers[place] ?? null} />
      {/each}
    </ol>
  {/if}
  <div class="cluster">
    {#if !showsDiagnosis}
      <button class="button" onclick={() => goTo('questions')}>Change my answers</button>
    {/if}
    <button class="button" onclick={clear}>Clear it for the next pupil</button>
  </div>
{/if}
<ConfirmDialog bind:this={confirm} />
