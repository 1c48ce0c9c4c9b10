<script lang="ts">
  import { untrack } from 'svelte';
  import type { BankQuestion, Tag } from '../../../../formats/department/department';
  import BeliefPicker, { beliefNamed } from '../../../components/belief-picker.svelte';
  import Notice from '../../../components/notice.svelte';
  import QuestionPicture from '../../../components/question-picture.svelte';
  import { known } from '../../../state/known-beliefs.svelte';
  import { Latest } from '../../../state/latest.svelte';
  import { settings } from '../../../state/settings.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import { DepartmentChange } from '../department-change.svelte';
  import { smallCopyOf } from './read-picture';

  let { saved, ondone }: { saved?: BankQuestion; ondone: () => void } = $props();

  const wordsFor = ({ belief }: Tag) =>
    known.value?.entries.find(({ id }) => id === belief.id)?.belief ?? belief.belief;

  const start: BankQuestion = untrack(() => saved) ?? {
    kind: 'question',
    id: '',
    question: '',
    tags: [],
  };
  const draft = $state(structuredClone(start));
  const rows = $state<{ answer: string; words: string; note?: string }[]>(
    start.tags.map((tag) => ({ answer: tag.answer, words: wordsFor(tag), note: tag.note })),
  );
  const saving = new DepartmentChange<void>();
  const picturing = new Latest<unknown>();
  const error = $derived(picturing.error ?? saving.error);

  function addPicture(file: File) {
    void picturing.run(
      async () => (draft.picture = { data: await smallCopyOf(file), description: '' }),
    );
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    picturing.clear();
    const tags = rows.map(({ answer, words, note }): Tag => {
      const { id = '', belief = '' } = beliefNamed(words) ?? {};
      return { answer, belief: { id, belief }, note };
    });
    const question = $state.snapshot({ ...draft, tags });
    if (await saving.make((department) => department.saveQuestion(question, settings.reading)))
      ondone();
  }
</script>

<form class="card stack" aria-label="A question for the bank" onsubmit={save}>
  <label class="field">
    The question
    <textarea
      class="input"
      rows="2"
      required
      bind:value={draft.question}
      {@attach (box) => box.focus()}></textarea>
  </label>
  <div class="fields">
    <label class="field">The right answer<input class="input" bind:value={draft.correct} /></label>
    <label class="field">
      Or its method<input class="input" placeholder="Such as 80 × 0.85" bind:value={draft.method} />
    </label>
  </div>
  <QuestionPicture picture={draft.picture} />
  <div class="fields">
    {#if draft.picture}
      <label class="field">
        What the picture shows, for those who cannot see it
        <input class="input" bind:value={draft.picture.description} />
      </label>
      <button class="button" type="button" onclick={() => (draft.picture = undefined)}>
        Remove the picture
      </button>
    {:else}
      <FileButton accept="image/*" onfiles={([file]) => addPicture(file)}>Add a picture</FileButton>
    {/if}
  </div>
  {#each rows as row, place (row)}
    <div class="fields">
      <label class="field">
        Wrong answer {place + 1}<input class="input" required bind:value={row.answer} />
      </label>
      <BeliefPicker
        label="Misconception behind answer {place + 1}"
        subject="maths"
        bind:value={row.words}
      />
      <button
        class="button"
        type="button"
        aria-label="Remove answer {place + 1}"
        onclick={() => rows.splice(place, 1)}
      >
        Remove
      </button>
    </div>
  {/each}
  <p>
    <button class="button" type="button" onclick={() => rows.push({ answer: '', words: '' })}>
      Add a wrong answer
    </button>
  </p>
  <label class="field">Note<input class="input" bind:value={draft.note} /></label>
  {#if error}<Notice tone="error" title="That did not work"><p>{error}</p></Notice>{/if}
  <div class="cluster">
    <button class="button primary">Save the question</button>
    <button class="button" type="button" onclick={ondone}>Cancel</button>
  </div>
</form>
