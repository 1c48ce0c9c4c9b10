<script lang="ts">
  import { untrack } from 'svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import type { ScreenProps } from '../../route';
  import { addressOf } from '../../state/address';
  import '../class/class.css';
  import CollectTab from './collect/collect-tab.svelte';
  import HandOutTab from './hand-out/hand-out-tab.svelte';
  import Projector from './project/projector.svelte';
  import QuestionsTab from './questions-tab.svelte';
  import QuizMessages from './quiz-messages.svelte';
  import { drafting } from './quiz-session.svelte';

  let { path }: ScreenProps = $props();

  const TABS = {
    '': 'Questions',
    'hand-out': 'Hand out',
    answers: 'Enter answers',
    project: 'Project',
  };

  const isOpen = $derived(drafting.items.length > 0);
  const tab = $derived(isOpen && path[0] === drafting.id ? (path[1] ?? '') : '');
  const addressOfTab = (name: string) => addressOf('quiz', drafting.id, ...(name ? [name] : []));

  $effect(() => {
    const [id] = path;
    if (id) untrack(() => drafting.openSaved(id));
  });

  // So that a reload comes back to this quiz. It is not a new page, so the focus stays where it is.
  $effect(() => {
    if (isOpen && tab === '' && !drafting.task.status)
      history.replaceState(history.state, '', addressOfTab(''));
  });
</script>

<svelte:window onbeforeunload={(event) => drafting.unsaved && event.preventDefault()} />

<div class="stack loose">
  <div class="stack screen-only">
    {#if tab}
      <PageHeading title={drafting.quiz.title} tabTitle="Quiz" />
    {:else}
      <PageHeading title="Make a quiz">
        Questions in which each wrong answer tells you what the pupil believes.
      </PageHeading>
    {/if}
    {#if isOpen}
      <nav class="tabs" aria-label="This quiz">
        {#each Object.entries(TABS) as [name, label] (name)}
          <a href={addressOfTab(name)} aria-current={name === tab ? 'page' : undefined}>{label}</a>
        {/each}
      </nav>
    {/if}
  </div>
  {#if tab === 'hand-out'}
    <QuizMessages /><HandOutTab />
  {:else if tab === 'answers'}
    <QuizMessages /><CollectTab classId={path[2]} />
  {:else if tab === 'project'}
    <Projector questions={drafting.quiz.questions} />
  {:else}
    <QuestionsTab />
  {/if}
</div>
