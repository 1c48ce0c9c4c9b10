<script lang="ts">
  import { onMount } from 'svelte';
  import type { ImportPreview } from '../../../../classroom/class-import';
  import { placeOfLetter } from '../../../../formats/quiz/quiz';
  import { UNKNOWN_LAYOUT } from '../../../../formats/results/column-roles';
  import ErasureWarning from '../../../components/backup/erasure-warning.svelte';
  import Busy from '../../../components/busy.svelte';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import { savedClasses } from '../saved-classes.svelte';
  import ColumnList from './column-list.svelte';
  import { importing } from './import-session.svelte';
  import MissingDetails from './missing-details.svelte';
  import NearMatches from './near-matches.svelte';
  import SampleTable from './sample-table.svelte';
  import SkippedList from './skipped-list.svelte';

  let { preview }: { preview: ImportPreview } = $props();

  const isPython = $derived(preview.subject === 'python');
  const classes = $derived(savedClasses.value?.classes.filter(({ simulated }) => !simulated) ?? []);
  const unasked = $derived(
    // Letters with a key can be marked as they are.
    importing.questions.filter(
      ({ question, correct = '' }) =>
        question.trim() === '' && placeOfLetter(correct) === undefined,
    ).length,
  );

  onMount(() => void savedClasses.load());

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (unasked === 0 && !importing.task.status) void importing.save();
  }
</script>

<div class="stack loose">
  <PageHeading title="Check the import">
    {preview.layout}: {counted(preview.pupils, 'pupil')},
    {counted(importing.questions.length, isPython ? 'exercise' : 'question')} and
    {counted(preview.answers, isPython ? 'program' : 'answer')}. Nothing is saved yet.
  </PageHeading>

  {#if preview.addedBefore}
    <Notice tone="slip" title="You have added this file before">
      <p>{preview.addedBefore}</p>
    </Notice>
  {/if}
  {#each new Set([...(importing.warnings.value ?? []), ...preview.notes]) as note (note)}
    <Notice tone="slip" title={note} />
  {/each}
  {#if !isPython && importing.quizzes.length > 0}
    <label class="field card">
      Are these the answers to a quiz that you made here?
      <select class="input" bind:value={() => importing.quizId, (id) => importing.chooseQuiz(id)}>
        <option value="">No</option>
        {#each importing.quizzes as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    </label>
  {/if}
  {#if importing.incomplete.length > 0}<MissingDetails {preview} />{/if}

  <form class="card stack" aria-label="Save the import" onsubmit={submit}>
    <div class="fields">
      {#if classes.length > 0}
        <label class="field">
          Add to
          <select class="input" bind:value={importing.classId} onchange={() => importing.refresh()}>
            <option value="">A new class</option>
            {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      {#if !importing.classId}
        <label class="field">
          Class name<input class="input" placeholder="My class" bind:value={importing.className} />
        </label>
      {/if}
      <label class="field">Title<input class="input" bind:value={importing.title} /></label>
      {#if preview.sheets}
        <label class="field">
          Sheet
          <select
            class="input"
            value={preview.sheets.chosen}
            onchange={(event) => importing.readSheet(event.currentTarget.value)}
          >
            {#each preview.sheets.names as name (name)}<option>{name}</option>{/each}
          </select>
        </label>
      {/if}
      {#if preview.hasRepeats}
        <label class="field">
          Attempts to count
          <select
            class="input"
            bind:value={importing.attempts}
            onchange={() => importing.refresh()}
          >
            <option value="first">Each pupil’s first</option>
            <option value="last">Each pupil’s last</option>
            <option value="all">All of them</option>
            <option value="apart">They are different pupils with one name</option>
          </select>
        </label>
      {/if}
    </div>
    {#if importing.classId}
      <p class="muted" role="status">
        Already in this class: {preview.matched} of {counted(preview.pupils, 'pupil')}. The rest
        will be added, and you can merge two pupils later.
      </p>
    {/if}
    {#if preview.near.length > 0}<NearMatches near={preview.near} />{/if}
    {#if importing.task.error}
      <Notice tone="error" title="That did not work"><p>{importing.task.error}</p></Notice>
    {/if}
    <ErasureWarning />
    <div class="cluster">
      <button class="button primary" disabled={unasked > 0}>
        {preview.addedBefore ? 'Save it a second time' : 'Save and see the results'}
      </button>
      <button class="button" type="button" onclick={() => importing.discard()}>Cancel</button>
      {#if importing.task.status}
        <Busy label={importing.task.status.label} />
      {:else if unasked > 0}
        <p class="muted">{counted(unasked, 'question')} still to fill in.</p>
      {/if}
    </div>
  </form>

  <SampleTable {preview} />
  {#if preview.columns}<ColumnList
      columns={preview.columns}
      isUnknown={preview.layout === UNKNOWN_LAYOUT}
    />{/if}
  <SkippedList skipped={preview.skipped} unit={isPython ? 'file or row' : 'row'} />
</div>
