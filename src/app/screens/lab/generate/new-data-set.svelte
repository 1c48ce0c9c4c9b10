<script lang="ts">
  import { InputError } from '../../../../domain/input-error';
  import type { QuestionSource } from '../../../../lab/generating';
  import {
    VARIANTS,
    WEIGHTS,
    type Engine,
    type Variant,
  } from '../../../../methods/mistake/data-set';
  import { withLab } from '../../../bridge/lab';
  import { settings } from '../../../state/settings.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import ChoiceField from '../parts/choice-field.svelte';
  import { engineChoices, topicChoices } from '../parts/choices';
  import NumberField from '../parts/number-field.svelte';
  import { overview } from '../parts/overview.svelte';
  import { generating } from './generating.svelte';

  const FILE_HINT = 'Eedi’s layout, or anything that Quiz reads.';
  const EEDI_HINT = 'Its train.csv. The rows that Evaluate scores are left out.';

  /** `drawn`, `file`, `eedi`, or a class's id. */
  let from = $state('drawn');
  let topic = $state('Fractions');
  let file = $state.raw<File>();
  let count = $state(10);
  const form = $state({
    engine: 'rules' as Engine,
    variant: VARIANTS[0] as Variant,
    seed: 1,
    temperature: 0,
  });
  const needsFile = $derived(from === 'file' || from === 'eedi');
  const weights = $derived(WEIGHTS[form.variant]);
  const classes = $derived(overview.value?.classes ?? []);
  const sources = $derived<[string, string][]>([
    ['drawn', 'Whywrong’s generators'],
    ['file', 'A file'],
    ['eedi', 'Eedi’s training rows'],
    ...classes.map(({ id, name }): [string, string] => [id, `Class: ${name}`]),
  ]);

  function named(): [QuestionSource, string] {
    if (from === 'drawn') return [{ kind: 'drawn', topic }, topic || 'Every topic'];
    if (from !== 'file' && from !== 'eedi')
      return [{ kind: 'class', id: from }, classes.find(({ id }) => id === from)?.name ?? ''];
    if (!file) throw new InputError('Choose a file of questions first.');
    return [{ kind: from, file }, file.name.replace(/\.\w+$/, '')];
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (generating.chore.status) return;
    const isOpen = await generating.open(() => {
      const [source, name] = named();
      return withLab((lab) =>
        lab.createDataSet(source, count, { ...form, ...settings.reading, name, round: 0 }),
      );
    });
    if (isOpen) await generating.fill();
  }
  /** The rules can finish between the two clicks of a double click. */
  function onclick(event: MouseEvent) {
    if (event.detail > 1) event.preventDefault();
  }
</script>

<form class="card stack" {onsubmit}>
  <h2>New data set</h2>
  <div class="fields">
    <ChoiceField label="Questions from" bind:value={from} choices={sources} />
    {#if from === 'drawn'}
      <ChoiceField label="Topic" bind:value={topic} choices={topicChoices()} />
    {:else if needsFile}
      <FileButton onfiles={([picked]) => (file = picked)}>Choose a file</FileButton>
    {/if}
  </div>
  {#if needsFile}
    <p class="muted small">{file?.name ?? (from === 'eedi' ? EEDI_HINT : FILE_HINT)}</p>
  {/if}
  <div class="fields">
    <ChoiceField label="Roles played by" bind:value={form.engine} choices={engineChoices()} />
    <ChoiceField
      label="Weighting"
      bind:value={form.variant}
      choices={VARIANTS.map((one) => [one, one])}
    />
  </div>
  <p class="muted small">
    {#if form.variant === 'exact'}
      Not in the paper. A belief comes with its working, and is kept only if the engine runs that
      working to the proposed answer.
    {:else}
      A record has weight {weights.cycle} if the student gives the proposed answer back,
      {weights.correct} if they are right, and {weights.other} otherwise.
    {/if}
  </p>
  <div class="fields">
    <NumberField label="Most questions" bind:value={count} min={1} max={2000} />
    <NumberField label="Seed" bind:value={form.seed} min={0} max={2 ** 32 - 1} />
    <NumberField label="Temperature" bind:value={form.temperature} min={0} max={2} step="any" />
  </div>
  <div class="cluster">
    <button class="button primary" {onclick}>Generate</button>
    {#if !overview.value?.model}<a class="small" href="#/device">Add a language model</a>{/if}
  </div>
</form>
