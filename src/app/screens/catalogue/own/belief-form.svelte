<script lang="ts">
  import { untrack } from 'svelte';
  import {
    beliefInWords,
    type OwnBelief,
    type Pattern,
  } from '../../../../formats/department/department';
  import BackLink from '../../../components/back-link.svelte';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import { addressOf } from '../../../state/address';
  import { known } from '../../../state/known-beliefs.svelte';
  import { DepartmentChange } from '../department-change.svelte';
  import PatternFields from './pattern-fields.svelte';

  let { saved }: { saved?: OwnBelief } = $props();

  const listId = $props.id();
  const start = untrack(() => saved) ?? { ...beliefInWords(''), id: '' };
  const draft = $state(structuredClone(start));
  let pattern = $state<Pattern>(
    structuredClone(start.pattern) ?? { question: '', numbers: [], right: '', wrong: '' },
  );
  let isChanged = $state(false);

  const saving = new DepartmentChange<string>();
  const topics = $derived(
    new Set(
      known.value?.entries.filter((one) => one.subject === draft.subject).map((one) => one.topic),
    ),
  );

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const hasPattern =
      draft.subject === 'maths' && (pattern.question + pattern.right + pattern.wrong).trim();
    const belief = $state.snapshot({ ...draft, pattern: hasPattern ? pattern : undefined });
    if (await saving.make((department) => department.saveBelief(belief)))
      location.replace(addressOf('catalogue', saving.value ?? ''));
  }
</script>

<svelte:window onbeforeunload={(event) => isChanged && event.preventDefault()} />

<form class="stack loose" onsubmit={save} oninput={() => (isChanged = true)}>
  <BackLink href={addressOf('catalogue')} label="All misconceptions" />
  <PageHeading
    title={saved ? 'Edit your misconception' : 'Add a misconception'}
    tabTitle="Catalogue"
  />
  <div class="card stack">
    <label class="field">
      What the pupil believes
      <input
        class="input"
        required
        placeholder="A percentage increase is just that percentage of the amount."
        bind:value={draft.belief}
      />
    </label>
    <div class="fields">
      <label class="field">
        Subject
        <select class="input" bind:value={draft.subject}>
          <option value="maths">Maths</option>
          <option value="python">Python</option>
        </select>
      </label>
      <label class="field">
        Topic<input class="input" list={listId} placeholder="Our own" bind:value={draft.topic} />
      </label>
      <datalist id={listId}>
        {#each topics as topic (topic)}<option value={topic}></option>{/each}
      </datalist>
    </div>
    <label class="field">
      Feedback for the pupil: what is true instead
      <textarea class="input" rows="2" bind:value={draft.feedback}></textarea>
    </label>
    <label class="field">
      Teaching note<textarea class="input" rows="2" bind:value={draft.teacherNote}></textarea>
    </label>
    <p class="muted small">
      Printed pupils’ sheets show only the feedback. A pupil who uses this device can read all
      three.
    </p>
  </div>
  {#if draft.subject === 'maths'}
    <section class="card stack" aria-labelledby="pattern">
      <div class="stack tight">
        <h2 id="pattern">A question pattern, if you want one</h2>
        <p class="muted">
          Whywrong will then spot this misconception in questions with this wording and any numbers,
          and write more of them for quizzes and practice.
        </p>
      </div>
      <PatternFields bind:pattern />
    </section>
  {/if}
  {#if saving.error}<Notice tone="error" title="It was not saved">
      <p>{saving.error}</p>
    </Notice>{/if}
  <p><button class="button primary">Save the misconception</button></p>
</form>
