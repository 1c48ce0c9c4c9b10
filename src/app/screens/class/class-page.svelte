<script lang="ts">
  import { untrack } from 'svelte';
  import PythonMissing from '../../components/code/python-missing.svelte';
  import BackupReminder from '../../components/backup/backup-reminder.svelte';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import TaskProgress from '../../components/task-progress.svelte';
  import { addressOf } from '../../state/address';
  import { settings } from '../../state/settings.svelte';
  import ClassHeader from './class-header.svelte';
  import { session } from './class-session.svelte';
  import DeleteClass from './parts/delete-class.svelte';
  import ProposedReadings from './parts/proposed-readings.svelte';
  import AnswersTab from './tabs/answers-tab.svelte';
  import ChangeTab from './tabs/change-tab.svelte';
  import GroupsTab from './tabs/groups-tab.svelte';
  import HeatMap from './tabs/heat-map.svelte';
  import ManageTab from './tabs/manage-tab.svelte';
  import OverviewTab from './tabs/overview-tab.svelte';
  import PrintTab from './tabs/print-tab.svelte';
  import PupilPage from './tabs/pupil-page.svelte';
  import QuestionsTab from './tabs/questions-tab.svelte';

  let { id, path }: { id: string; path: string[] } = $props();

  const TABS = {
    '': 'Overview',
    map: 'Heat map',
    groups: 'Groups',
    questions: 'By question',
    answers: 'Answers',
    change: 'Change',
    print: 'Print and export',
    manage: 'Manage',
  };

  const tab = $derived(path[0] ?? '');
  const view = $derived(session.view?.id === id ? session.view : undefined);
  const report = $derived(view?.report);
  const sitting = $derived(view?.sitting);
  const status = $derived(session.loading.status);

  // The saved decimal mark may arrive after the class has opened, and it changes the marking.
  $effect(() => {
    if (settings.reading) untrack(() => session.open(id));
  });
</script>

<!-- Another tab may have changed the class. -->
<svelte:window onfocus={() => view && !status && session.reload()} />

<div class="stack loose">
  {#if view}<ClassHeader {view} />{:else}<PageHeading title="Class" />{/if}

  {#if status && (!view || status.fraction !== undefined)}
    <TaskProgress {status} oncancel={() => session.cancel()} />
  {:else if session.loading.error || !view}
    <Notice tone={session.loading.error ? 'error' : 'info'} title="This class is not open">
      <p>{session.loading.error ?? 'Marking was cancelled. Its answers are still saved.'}</p>
      <div class="cluster">
        <button class="button" onclick={() => session.reload()}>Try again</button>
        <a class="button" href={addressOf('class')}>All classes</a>
        <DeleteClass />
      </div>
    </Notice>
  {/if}
  {#if session.problem}<Notice tone="error" title="That did not work">
      <p>{session.problem}</p>
    </Notice>{/if}
  {#if view?.notRun}<PythonMissing reason={view.notRun} />{/if}
  {#if view?.unsaved}
    <Notice tone="error" title="This is not saved">
      <p>
        {view.unsaved} It stays on screen until you close this tab. The workbook can be imported again
        later.
      </p>
      <div class="cluster">
        <button class="button" onclick={() => session.export('xlsx')}>Export it now</button>
        <button class="button" onclick={() => session.edit()}>Try to save again</button>
      </div>
    </Notice>
  {/if}

  {#if view && !session.loading.error}
    {#if sitting}{#key `${id} ${sitting}`}<ProposedReadings {id} {sitting} />{/key}{/if}
    <nav class="tabs screen-only" aria-label="This class">
      {#each Object.entries(TABS) as [name, label] (name)}
        <a
          href={name ? session.address(name) : session.address()}
          aria-current={name === tab ? 'page' : undefined}
        >
          {label}
        </a>
      {/each}
    </nav>
    {#if tab === 'manage'}
      <ManageTab {view} />
    {:else if !report}
      <p class="muted">
        This class has no answers yet. <a href={addressOf('quiz')}>Make a quiz</a> and enter its answers,
        or add a quiz from a file.
      </p>
    {:else if tab === 'map'}
      <HeatMap {report} />
    {:else if tab === 'groups'}
      <GroupsTab {report} />
    {:else if tab === 'answers'}
      <AnswersTab {id} {report} />
    {:else if tab === 'change'}
      <ChangeTab {view} />
    {:else if tab === 'questions'}
      <QuestionsTab {report} />
    {:else if tab === 'print'}
      <PrintTab {report} />
    {:else if tab === 'pupil'}
      <PupilPage pupil={Number(path[1])} {report} />
    {:else}
      <OverviewTab {report} />
    {/if}
  {/if}

  {#if view && !view.simulated}<BackupReminder />{/if}

  <div class="undo screen-only" role="status">
    {#if session.undo}
      {const { label, edit } = $derived(session.undo)}
      <p class="card cluster">
        {label}
        <button class="button small" onclick={() => session.edit(edit)}>Undo</button>
        <button class="button small" onclick={() => (session.undo = undefined)}>Close</button>
      </p>
    {/if}
  </div>
</div>

<style>
  .undo {
    position: sticky;
    bottom: var(--space-4);
    justify-self: center;
  }

  .undo p {
    padding-block: var(--space-2);
    border-color: var(--accent);
  }
</style>
