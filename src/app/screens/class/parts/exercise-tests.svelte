<!-- @component How a saved exercise is tested. Saving a change marks its programs again. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { hasTests, type Exercise } from '../../../../domain/mining';
  import TestingFields from '../../../components/code/testing-fields.svelte';
  import { session } from '../class-session.svelte';
  import { describeTesting } from './testing-words';

  let { place }: { place: number } = $props();

  const saved = $derived(session.view?.exercises[place]);
  /** Set while it is being edited. */
  let draft = $state.raw<Exercise>();
  let opener = $state<HTMLElement>();

  async function close() {
    draft = undefined;
    await tick();
    opener?.focus();
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const sitting = session.view?.sitting;
    if (!draft || !saved || sitting === undefined) return;
    const edit = { kind: 'tests', sitting, exercise: place } as const;
    const undo = { label: 'The tests were changed.', edit: { ...edit, task: saved } };
    if (!(await session.edit({ ...edit, task: draft }))) return;
    session.undo = undo;
    await close();
  }
</script>

{#if draft}
  <form class="stack screen-only" aria-label="Tests for {saved?.label}" onsubmit={save}>
    <TestingFields exercise={draft} onchange={(part) => (draft = { ...draft, ...part })} />
    <div class="cluster">
      <button class="button primary">Save and mark again</button>
      <button class="button" type="button" onclick={close}>Cancel</button>
    </div>
  </form>
{:else if saved}
  <p class="cluster">
    <span class="muted">{describeTesting(saved)}</span>
    <button class="button small screen-only" onclick={() => (draft = saved)} bind:this={opener}>
      {hasTests(saved) ? 'Edit the tests' : 'Add tests'}<span class="spoken-only">
        for {saved.label}
      </span>
    </button>
  </p>
{/if}
