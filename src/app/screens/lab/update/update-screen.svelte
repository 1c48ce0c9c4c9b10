<script lang="ts">
  import { TUNABLE_OFFER } from '../../../../adapters/device/offered-models';
  import Notice from '../../../components/notice.svelte';
  import type { ScreenProps } from '../../../route';
  import LabPage from '../parts/lab-page.svelte';
  import { overview } from '../parts/overview.svelte';
  import LoadCard from './load-card.svelte';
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
    <Notice tone="info" title="Tuning needs a small Llama model">
      <p>
        {#if model}{model.name} cannot be tuned here.{/if}
        On the <a href="#/device">Device screen</a>, get {TUNABLE_OFFER.name} and put it in use. Your
        own GGUF file of SmolLM2 135M, at Q8_0, is quicker. For a larger model, export a data set for
        TRL or mlx-lm instead.
      </p>
    </Notice>
  {:else if dataSets.length > 0}
    <TuneCard modelName={model.name} {dataSets} />
  {/if}
  {#if model?.isTunable && dataSets.length > 0}<LoadCard modelName={model.name} {dataSets} />{/if}
  {#if tunings.length > 0}<RoundsCard {dataSets} {tunings} />{/if}
</LabPage>
