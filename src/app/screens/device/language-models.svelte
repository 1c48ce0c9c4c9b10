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

  const graphics = $derived(
    gpuOffers(advice.f16).map(({ spec, memoryMb }) => ({
      spec,
      about: `Runs on the graphics card, in ${formatBytes(memoryMb * 1e6)} of its memory.`,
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
      When no rule explains an answer, it names a possible misconception, then tests whether a
      student who held it would give that answer. Check uses one at a time.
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
  {#if recommended}<OtherModel {advice} />{/if}
</section>
