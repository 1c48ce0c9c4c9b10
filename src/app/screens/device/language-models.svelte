<script lang="ts">
  import type { Advice } from '../../../adapters/device/advise';
  import { CPU_OFFERS, gpuOffers, TUNABLE_OFFER } from '../../../adapters/device/offered-models';
  import Notice from '../../components/notice.svelte';
  import { device } from './device.svelte';
  import { formatBytes } from './format-bytes';
  import ModelRow from './model-row.svelte';
  import OtherModel from './other-model.svelte';

  let { advice }: { advice: Advice } = $props();

  const PROCESSOR = [
    { spec: CPU_OFFERS.small, about: 'Runs on the processor. Less slow, and less able.' },
    { spec: CPU_OFFERS.large, about: 'Runs on the processor. An answer can take several minutes.' },
    { spec: TUNABLE_OFFER, about: 'For tuning in the Lab. It is too poor at maths for Check.' },
  ];

  const offers = $derived(gpuOffers(advice.f16));
  const unfit = $derived(offers.map(({ spec }) => advice.unfit[spec.id]).find(Boolean));
  const graphics = $derived(
    offers
      .filter(({ spec }) => !advice.unfit[spec.id])
      .map(({ spec, memoryMb, isLlama }) => ({
        spec,
        about:
          `Runs on the graphics card, in ${formatBytes(memoryMb * 1e6)} of its memory.` +
          (isLlama ? '' : ' It may be better at maths: score it to find out.'),
      })),
  );

  const rows = $derived.by(() => {
    const stored = device.snapshot.value?.stored.map(({ spec }) => spec) ?? [];
    const others = [...stored, ...device.added]
      .filter(({ kind }) => kind !== 'embedding')
      .map((spec) => ({
        spec,
        about: `Runs on the ${spec.kind === 'gpu' ? 'graphics card' : 'processor'}.`,
      }));
    const all = [
      ...(advice.gpu.able ? graphics : []),
      ...(advice.cpu.able ? PROCESSOR : []),
      ...others,
    ];
    return all.filter(
      (row, index) => all.findIndex(({ spec }) => spec.id === row.spec.id) === index,
    );
  });

  const recommended = $derived(rows.find(({ spec }) => spec.id === advice.recommended?.id));
</script>

<section class="card stack" aria-labelledby="language-models">
  <div class="stack tight">
    <h2 id="language-models">Language model</h2>
    <p class="muted">
      It proposes a calculation for a question that Whywrong cannot read. If it passes the scorecard
      under Self-test, it also offers working for answers that no rule explains. Whywrong checks
      both. One model is used at a time.
    </p>
  </div>
  {#if recommended}
    <Notice tone="tip" title="{recommended.spec.name} suits this device">
      <p>{advice.recommended?.why}</p>
    </Notice>
  {:else}
    <p>This browser cannot run a language model. Everything else works without one.</p>
  {/if}
  {#each rows as { spec, about } (spec.id)}<ModelRow {spec} {about} />{/each}
  {#if advice.gpu.able && unfit}<p class="muted small">
      Larger models are not offered. {unfit}
    </p>{/if}
  {#if recommended}<OtherModel {advice} />{/if}
  {#if advice.gpu.able}
    <p class="muted small">Built with Llama. Each model has its publisher’s own licence.</p>
  {/if}
</section>
