<script lang="ts">
  import type { BankQuestion } from '../../../../formats/department/department';
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import QuestionPicture from '../../../components/question-picture.svelte';
  import ShowMore from '../../../components/show-more.svelte';
  import { known } from '../../../state/known-beliefs.svelte';
  import CatalogueTabs from '../catalogue-tabs.svelte';
  import { DepartmentChange } from '../department-change.svelte';
  import QuestionForm from './question-form.svelte';

  let { questions }: { questions: BankQuestion[] } = $props();

  let confirm: ConfirmDialog;
  let search = $state('');
  /** The id of the question being edited, which is empty for a new one. */
  let editing = $state<string>();
  const deleting = new DepartmentChange<void>();

  const wording = $derived(new Map(known.value?.entries.map(({ id, belief }) => [id, belief])));
  const found = $derived(
    questions
      .filter(({ question }) => question.toLowerCase().includes(search.trim().toLowerCase()))
      .sort((a, b) => a.question.localeCompare(b.question, 'en', { numeric: true })),
  );

  async function remove({ id, question }: BankQuestion) {
    if (
      await confirm.ask({ title: 'Delete this question?', detail: question, action: 'Delete it' })
    )
      await deleting.make((department) => department.deleteQuestion(id));
  }
</script>

<div class="stack loose" translate="no">
  <PageHeading title="Question bank" tabTitle="Catalogue">
    Write a question down once. Every class and quiz then uses its answer and your labels, however
    it is numbered.
  </PageHeading>
  <CatalogueTabs current="bank" />
  {#if editing === ''}
    <QuestionForm ondone={() => (editing = undefined)} />
  {:else}
    <div class="fields screen-only">
      <label class="field">
        Find a question<input class="input" type="search" bind:value={search} />
      </label>
      <button
        class="button primary"
        disabled={editing !== undefined}
        onclick={() => (editing = '')}
      >
        Add a question
      </button>
    </div>
  {/if}
  {#if deleting.error}<Notice tone="error" title="It was not deleted">
      <p>{deleting.error}</p>
    </Notice>{/if}
  <ShowMore items={found} first={40}>
    {#snippet children(shown)}
      {#each shown as one (one.id)}
        {#if editing === one.id}
          <QuestionForm saved={one} ondone={() => (editing = undefined)} />
        {:else}
          <article class="card stack tight">
            <h2><Prose text={one.question} /></h2>
            <QuestionPicture picture={one.picture} />
            {#if one.correct}<p>Right answer: <strong>{one.correct}</strong></p>{/if}
            {#if one.method}<p>Method: {one.method}</p>{/if}
            {#each one.tags as { answer, belief, note }, place (place)}
              <p class="small">
                <strong>{answer}</strong> comes from thinking: “{wording.get(belief.id) ??
                  belief.belief}”
                <span class="muted">{note}</span>
              </p>
            {/each}
            {#if one.note}<p class="muted small">{one.note}</p>{/if}
            <div class="cluster screen-only">
              <button
                class="button small"
                disabled={editing !== undefined}
                onclick={() => (editing = one.id)}
              >
                Edit
              </button>
              <button class="button small" onclick={() => remove(one)}>Delete</button>
            </div>
          </article>
        {/if}
      {:else}
        <p class="muted">
          {#if questions.length > 0}No question has those words.
          {:else}The bank is empty. It also fills as you label answers in Class.{/if}
        </p>
      {/each}
    {/snippet}
  </ShowMore>
  <ConfirmDialog bind:this={confirm} />
</div>

<style>
  h2 {
    font-size: var(--text-large);
  }
</style>
