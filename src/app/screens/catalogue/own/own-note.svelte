<script lang="ts">
  import type { CatalogueEntry } from '../../../../domain/catalogue-entry';
  import { LONGEST_TEXT } from '../../../../formats/department/department';
  import Notice from '../../../components/notice.svelte';
  import { DepartmentChange } from '../department-change.svelte';
  import EntryText from '../entry-text.svelte';

  let { entry }: { entry: CatalogueEntry } = $props();

  const saving = new DepartmentChange<void>();
  /** Set while it is being written. */
  let draft = $state<string>();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await saving.make((department) => department.saveNote(entry.id, draft ?? '')))
      draft = undefined;
  }
</script>

{#if draft === undefined}
  {#if entry.ownNote}
    <Notice tone="tip" title="Our note">
      <p><EntryText subject={entry.subject} text={entry.ownNote} /></p>
    </Notice>
  {/if}
  <p class="screen-only">
    <button class="button small" onclick={() => (draft = entry.ownNote ?? '')}>
      {entry.ownNote ? 'Edit our note' : 'Add a teaching note'}
    </button>
  </p>
{:else}
  <form class="card stack" onsubmit={save}>
    <label class="field">
      Our note
      <textarea
        class="input"
        rows="3"
        maxlength={LONGEST_TEXT}
        bind:value={draft}
        {@attach (box) => box.focus()}></textarea>
    </label>
    {#if saving.error}<Notice tone="error" title="It was not saved">
        <p>{saving.error}</p>
      </Notice>{/if}
    <div class="cluster">
      <button class="button primary">Save the note</button>
      <button class="button" type="button" onclick={() => (draft = undefined)}>Cancel</button>
    </div>
  </form>
{/if}
