<script lang="ts">
  import CodeProse from '../../../components/code/code-prose.svelte';
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import Notice from '../../../components/notice.svelte';
  import { addressOf } from '../../../state/address';
  import { known } from '../../../state/known-beliefs.svelte';
  import { DepartmentChange } from '../department-change.svelte';
  import PatternPreview from './pattern-preview.svelte';

  let { id }: { id: string } = $props();

  let confirm: ConfirmDialog;
  const deleting = new DepartmentChange<void>();
  const own = $derived(known.value?.beliefs.find((belief) => belief.id === id));

  async function remove() {
    const detail =
      'Answers in the question bank will lose this label. Saved quizzes, and your decisions in Class, keep its words.';
    if (!(await confirm.ask({ title: 'Delete this misconception?', detail, action: 'Delete it' })))
      return;
    await deleting.make(async (department) => {
      await department.deleteBelief(id);
      location.replace(addressOf('catalogue'));
    });
  }
</script>

{#if own?.pattern}
  <section class="card stack">
    <h2>See it at work</h2>
    <PatternPreview pattern={own.pattern} />
  </section>
{:else if own?.subject === 'maths'}
  <Notice tone="info" title="It has no question pattern">
    <p>
      It is found on the answers that you label. Give it a pattern, and it is found with any
      numbers.
    </p>
  </Notice>
{:else if own?.repairs?.length}
  <section class="card stack tight">
    <h2>How it is found</h2>
    <p>In Class, wherever one of these changes makes a program pass its tests:</p>
    <ul>
      {#each own.repairs as repair (repair)}<li><CodeProse text="{repair}." /></li>{/each}
    </ul>
  </section>
{/if}
<div class="cluster screen-only">
  <a class="button" href={addressOf('catalogue', 'edit', id)}>Edit</a>
  <button class="button" onclick={remove}>Delete</button>
</div>
{#if deleting.error}<Notice tone="error" title="It was not deleted">
    <p>{deleting.error}</p>
  </Notice>{/if}
<ConfirmDialog bind:this={confirm} />
