<script lang="ts">
  import type { ClassView } from '../../../classroom/class-views';
  import { counted } from '../../components/counted';
  import BackLink from '../../components/back-link.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import { addressOf } from '../../state/address';
  import { session } from './class-session.svelte';
  import { importing } from './import/import-session.svelte';

  let { view }: { view: ClassView } = $props();

  const sitting = $derived(view.sittings.find(({ id }) => id === view.sitting));

  function remember() {
    history.replaceState({ hideNames: session.hideNames }, '');
  }

  $effect(remember);
</script>

<svelte:window onhashchange={remember} />

<div class="stack tight heading">
  <BackLink href={addressOf('class')} label="All classes" />
  <div class="cluster spread">
    <PageHeading title={view.name} tabTitle="Class">
      {#if view.simulated}<strong class="simulated">
          Simulated: these pupils are not real
        </strong>{/if}
      {#if sitting && view.report}
        {sitting.title}: {counted(view.report.pupils.length, 'pupil')},
        {counted(sitting.answers, view.report.subject === 'python' ? 'program' : 'answer')}
      {/if}
    </PageHeading>
    <div class="cluster screen-only">
      <label class="tick">
        <input type="checkbox" bind:checked={session.hideNames} onchange={() => session.reload()} />
        Hide names
      </label>
      {#if view.sittings.length > 1}
        <select
          class="input"
          aria-label="Quiz to show"
          value={view.sitting}
          onchange={(event) => session.showSitting(event.currentTarget.value)}
        >
          {#each view.sittings as { id, title } (id)}<option value={id}>{title}</option>{/each}
        </select>
      {/if}
      {#if !view.simulated}
        <a class="button" href={addressOf('class')} onclick={() => (importing.classId = view.id)}>
          Add a quiz
        </a>
      {/if}
    </div>
  </div>
</div>

<style>
  select {
    width: auto;
    max-width: 14rem;
  }

  .simulated {
    display: inline-block;
    margin-inline-end: var(--space-2);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--slip-wash);
    color: var(--slip);
    font-size: var(--text-small);
  }

  /* Pupils' sheets go home, so the class's own heading stays off them. */
  @media print {
    :global(main:has(.pupil-sheet)) .heading {
      display: none;
    }
  }
</style>
