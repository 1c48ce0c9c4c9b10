<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import type { ScreenProps } from '../../../routes';
  import LabPage from '../parts/lab-page.svelte';
  import { overview } from '../parts/overview.svelte';
  import RoundsCard from './rounds-card.svelte';
  import TuneCard from './tune-card.svelte';

  let { path }: ScreenProps = $props();

  const { model, dataSets = [], tunings = [] } = $derived({ ...overview.value });
</script>

<LabPage
  {path}
  title="Update"
  lead="Tune a student adapter and an inference adapter on a data set, on this device. They then generate the next round."
>
  {#if dataSets.length === 0}
    <Notice tone="info" title="First, make a data set">
      <p>
        The rules can <a href="#/lab/generate">generate one</a> in a moment, with exact working.
      </p>
    </Notice>
  {/if}
  {#if !model?.isTunable}
    <Notice tone="info" title="Tuning needs a small GGUF model">
      <p>
        <a href="#/device">Add one on the Device screen</a>, such as SmolLM2-135M-Instruct at Q8_0.
        For a larger model, export a data set for TRL or mlx-lm instead.
      </p>
    </Notice>
  {:else if dataSets.length > 0}
    <TuneCard modelName={model.name} {dataSets} />
  {/if}
  {#if tunings.length > 0}<RoundsCard {dataSets} {tunings} />{/if}
</LabPage>
