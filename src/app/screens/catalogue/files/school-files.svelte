<script lang="ts" module>
  import type { SchoolFile, SchoolSummary } from '../../../../device/school-data';
  import { Task } from '../../../state/task.svelte';

  // Learning goes on while another screen is open.
  const task = new Task();
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { modelsJob, withModels } from '../../../bridge/models';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import { known } from '../../../state/known-beliefs.svelte';
  import { Latest } from '../../../state/latest.svelte';
  import FileButton from '../../../components/file-button.svelte';

  const KINDS = [
    {
      kind: 'catalogue',
      title: 'Your catalogue',
      unit: 'misconception',
      hint: 'A CSV file with the columns id and belief, or in Eedi’s layout.',
    },
    {
      kind: 'answers',
      title: 'Your labelled answers',
      unit: 'answer',
      hint: 'A CSV file with the columns question, answer and misconception, or in Eedi’s layout.',
    },
  ] as const;

  const summary = new Latest<SchoolSummary>();
  const refresh = () => summary.run(() => withModels((models) => models.schoolSummary()));
  const unmatched = $derived(summary.value?.answers?.unmatched);
  const error = $derived(task.error ?? summary.error);

  function change(label: string, write: () => Promise<void>) {
    void task.run(label, async (controls) => {
      await write();
      await Promise.all([refresh(), known.load()]);
      await modelsJob((models, port) => models.prepare(port), controls);
    });
  }

  const add = (kind: SchoolFile, file: File) =>
    change(`Reading ${file.name}`, () =>
      withModels((models) => models.importSchoolFile(kind, file)),
    );
  const remove = (kind: SchoolFile) =>
    change('Removing', () => withModels((models) => models.removeSchoolFile(kind)));

  onMount(() => void refresh());
</script>

<section class="card stack" aria-labelledby="school-files">
  <div class="stack tight">
    <h2 id="school-files">Your school’s misconceptions</h2>
    <p class="muted">
      Add your own list, and wrong answers whose cause you know. Your list shows in the Catalogue,
      suggestions use your labels, and the files stay on this device.
    </p>
  </div>
  {#each KINDS as { kind, title, unit, hint } (kind)}
    {const file = $derived(summary.value?.[kind])}
    <div class="row" role="group" aria-labelledby="school-{kind}">
      <div class="about">
        <h3 id="school-{kind}">{title}</h3>
        <p class="muted small">{hint}</p>
        <p class="small state" role="status">
          {#if file}{counted(file.count, unit)} from {file.fileName}{/if}
          {#if kind === 'answers' && unmatched}
            · {counted(unmatched, unit)} left out, with a misconception that is in no catalogue
          {/if}
        </p>
      </div>
      <div class="cluster">
        <FileButton accept=".csv,.tsv,.txt" onfiles={([picked]) => add(kind, picked)}>
          {file ? 'Replace' : 'Import'}
        </FileButton>
        {#if file}<button class="button" onclick={() => remove(kind)}>Remove</button>{/if}
      </div>
    </div>
  {/each}
  {#if task.status}
    <TaskProgress status={task.status} oncancel={() => task.cancel()} />
  {:else if error}
    <Notice tone="error" title="That did not work"><p>{error}</p></Notice>
  {/if}
</section>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1 1 15rem;
    min-width: 0;
  }

  .state {
    font-weight: 600;
  }
</style>
