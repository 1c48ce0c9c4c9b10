<script lang="ts">
  import { totalBytes } from '../../../adapters/model-files/model-file';
  import type { ModelSpec } from '../../../domain/model-spec';
  import Icon from '../../components/icon.svelte';
  import Notice from '../../components/notice.svelte';
  import TaskProgress from '../../components/task-progress.svelte';
  import { device } from './device.svelte';
  import { formatBytes } from './format-bytes';
  import { actionsFor } from './model-actions.svelte';
  import ModelButtons from './model-buttons.svelte';

  let { spec, about }: { spec: ModelSpec; about: string } = $props();
  const id = $props.id();

  const actions = $derived(actionsFor(spec));
  const { task, offer } = $derived(actions);
  const stored = $derived(device.stored(spec.id));
  const snapshot = $derived(device.snapshot.value);
  const recommended = $derived(snapshot?.advice.recommended?.id === spec.id);
  const inUse = $derived(
    stored?.whole && (spec.kind === 'embedding' || snapshot?.chosen === spec.id),
  );
</script>

<div class="row stack tight" role="group" aria-labelledby={id}>
  <div class="top">
    <div class="about">
      <div class="cluster">
        <h3 {id}>{spec.name}</h3>
        {#if inUse}<span class="tag good">In use</span>
        {:else if recommended}<span class="tag">Recommended</span>{/if}
      </div>
      <p class="muted small">{about}</p>
      <p class="small state" role="status">
        {#if stored && !task.status}
          {const size = $derived(formatBytes(totalBytes(stored.files)))}
          {#if !stored.whole}
            Not finished: {formatBytes(stored.storedBytes)} of {size} stored
          {:else if device.offline[spec.kind]}
            <span class="ready"><Icon name="tick" /> Ready offline</span> · {size}
          {:else}
            Stored · {size}
          {/if}
        {:else if offer}
          This download is {formatBytes(totalBytes(offer.plan.files))}.
        {/if}
      </p>
    </div>
    {#if !task.status}
      <div class="cluster"><ModelButtons {spec} {actions} {inUse} {recommended} /></div>
    {/if}
  </div>
  {#if task.status}
    <TaskProgress status={task.status} detail={actions.detail} oncancel={() => task.cancel()} />
  {:else if task.error}
    <Notice tone="error" title="That did not work">
      <p>{task.error}</p>
      <p class="small">Check still works, with the rules and whatever else is stored.</p>
    </Notice>
  {/if}
</div>

<style>
  .row {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  .about {
    flex: 1 1 15rem;
    min-width: 0;
  }

  h3 {
    overflow-wrap: anywhere;
  }

  .tag {
    padding-inline: var(--space-2);
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 650;
  }

  .tag.good {
    background: var(--good-wash);
    color: var(--good);
  }

  .state {
    font-weight: 600;
  }

  .ready {
    color: var(--good);
  }
</style>
