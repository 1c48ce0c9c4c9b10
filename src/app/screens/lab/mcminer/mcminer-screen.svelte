<script lang="ts">
  import { onMount } from 'svelte';
  import Notice from '../../../components/notice.svelte';
  import PageHeading from '../../../components/page-heading.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import TwoColumns from '../../../components/two-columns.svelte';
  import type { ScreenProps } from '../../../route';
  import NotFound from '../../not-found/not-found-screen.svelte';
  import BenchmarkForm from './benchmark-form.svelte';
  import BenchmarkResults from './benchmark-results.svelte';
  import { session } from './benchmark-session.svelte';

  let { path }: ScreenProps = $props();

  const { task } = session;

  onMount(() => void session.lookForModel());
</script>

{#if path.length > 0}
  <NotFound />
{:else}
  <div class="stack loose">
    <PageHeading title="Python benchmark">
      Simulate students by writing misconceptions into correct programs, then see how many a miner
      finds again.
    </PageHeading>
    <TwoColumns widths="22rem minmax(0, 1fr)">
      <BenchmarkForm />
      <section class="stack" aria-label="Results">
        {#if task.error}<Notice tone="error" title="That did not work">
            <p>{task.error}</p>
          </Notice>{/if}
        {#if task.status}
          <div class="card">
            <TaskProgress status={task.status} oncancel={() => task.cancel()} />
          </div>
        {:else if session.result}
          <BenchmarkResults result={session.result} />
        {:else}
          <div class="card stack">
            <h2>How it works</h2>
            <p>
              <strong>McInject</strong> gives each simulated student one belief and four to eight problems.
              Some students get no belief at all.
            </p>
            <p>
              <strong>McMiner</strong> is shown only a student’s programs, and names a belief or says
              that there is none.
            </p>
            <p class="muted">
              The settings are ready to try. The same seed always builds the same students.
            </p>
          </div>
        {/if}
      </section>
    </TwoColumns>
  </div>
{/if}
