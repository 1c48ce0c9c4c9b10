<script lang="ts">
  import { tick } from 'svelte';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import TwoColumns from '../../../components/two-columns.svelte';
  import type { ScreenProps } from '../../../route';
  import NotFound from '../../not-found/not-found-screen.svelte';
  import ProgramForm from './program-form.svelte';
  import PythonExamples from './python-examples.svelte';
  import PythonResults from './python-results.svelte';
  import { session, type Draft } from './python-session.svelte';

  let { path }: ScreenProps = $props();
  let results = $state<HTMLElement>();

  async function check(alwaysRun: boolean) {
    const checking = session.check(alwaysRun);
    await tick();
    results?.scrollIntoView({ block: 'nearest' });
    if (await checking) results?.focus({ preventScroll: true });
  }

  function tryExample(programs: Partial<Draft>[]) {
    session.start(programs);
    void check(false);
  }
</script>

{#if path.length > 0}
  <NotFound />
{:else}
  <div class="stack loose">
    <PageHeading title="Check my Python">
      Paste a program, or drop in files. If it rests on a mistaken idea, you will see where.
    </PageHeading>
    <TwoColumns widths="minmax(0, 1fr) minmax(0, 1fr)">
      <ProgramForm oncheck={check} />
      <section class="stack" bind:this={results} tabindex="-1" aria-label="What was found">
        {#if session.task.status}
          <div class="card">
            <TaskProgress status={session.task.status} oncancel={() => session.task.cancel()} />
          </div>
        {:else if session.task.error}
          <Notice tone="error" title="I could not check that"><p>{session.task.error}</p></Notice>
        {:else if session.isEdited}
          <Notice tone="info" title="You have made a change">
            <p>Choose “Check my code” to see what it does now.</p>
          </Notice>
        {:else if session.checked}
          <PythonResults checked={session.checked} />
        {:else}
          <PythonExamples ontry={tryExample} />
        {/if}
      </section>
    </TwoColumns>
  </div>
{/if}
