<script lang="ts">
  import { scoreTable } from '../../../../bench/mistake/measures';
  import Notice from '../../../components/notice.svelte';
  import type { ScreenProps } from '../../../route';
  import FileButton from '../../../components/file-button.svelte';
  import ChoiceField from '../parts/choice-field.svelte';
  import { engineChoices, topicChoices } from '../parts/choices';
  import LabPage from '../parts/lab-page.svelte';
  import NumberField from '../parts/number-field.svelte';
  import { overview, titleOf } from '../parts/overview.svelte';
  import TaskState from '../parts/task-state.svelte';
  import TextTable from '../parts/text-table.svelte';
  import { evaluating } from './evaluating.svelte';

  let { path }: ScreenProps = $props();

  const { form, task } = evaluating;
  const tuned = $derived(
    (overview.value?.tunings ?? []).map((tuning) => {
      const variant = overview.value?.dataSets.find(({ id }) => id === tuning.dataSetId)?.variant;
      return [tuning.id, `${titleOf(tuning)} (${variant})`] as const;
    }),
  );

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const chosen = [...tuned, ...engineChoices()].find(
      ([id]) => id === (form.tuningId || form.engine),
    );
    void evaluating.run(chosen?.[1] ?? form.engine);
  }
</script>

<LabPage
  {path}
  title="Evaluate"
  lead="MISTAKE’s tests of solving, simulation, inference and distractors, beside the figures that its paper reports."
>
  <form class="card stack" {onsubmit}>
    <div class="fields">
      <ChoiceField
        label="Questions from"
        bind:value={evaluating.source}
        choices={[
          ['drawn', 'Whywrong’s generators'],
          ['eedi', 'Eedi’s files'],
        ]}
      />
      {#if evaluating.source === 'drawn'}
        <ChoiceField label="Topic" bind:value={form.topic} choices={topicChoices()} />
      {:else}
        <FileButton multiple accept=".csv" onfiles={(files) => (evaluating.files = files)}>
          Choose both files
        </FileButton>
      {/if}
      <ChoiceField label="Roles played by" bind:value={form.engine} choices={engineChoices()} />
      <ChoiceField label="Adapters" bind:value={form.tuningId} choices={[['', 'None'], ...tuned]} />
    </div>
    <p class="muted small">
      {#if evaluating.source === 'drawn'}
        The rules label these questions. Use them to compare models and rounds.
      {:else}
        {evaluating.files.map(({ name }) => name).join(', ') ||
          'train.csv and misconception_mapping.csv. They stay on this device.'}
      {/if}
    </p>
    <div class="fields">
      <NumberField label="Most questions" bind:value={form.count} min={1} max={2000} />
      <NumberField label="Seeds" bind:value={form.seeds} min={1} max={100} />
      <NumberField label="Temperature" bind:value={form.temperature} min={0} max={2} step="any" />
      <button class="button primary">Run the evaluation</button>
    </div>
    <TaskState {task} failure="The evaluation stopped" />
  </form>
  {#each evaluating.results as result, place (result)}
    <section class="card stack">
      <h2>{result.title}</h2>
      <p class="muted">{result.detail}</p>
      {#if !result.isOnEedi}
        <Notice tone="info" title="These scores do not compare with the paper’s">
          <p>
            The rules wrote and labelled these questions, so the rules get full marks. To compare
            with the paper, take the questions from Eedi’s files.
          </p>
        </Notice>
      {/if}
      <TextTable
        label="Scores of run {evaluating.results.length - place}"
        rows={scoreTable(result.scores)}
      />
      <p class="muted small">
        Mean ± standard error over seeds, with counts summed over them. Distractors are scored by
        precision. The last five columns are the paper’s figures on Eedi.
      </p>
    </section>
  {/each}
</LabPage>
