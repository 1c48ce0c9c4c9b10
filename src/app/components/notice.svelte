<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './icon.svelte';

  const ICONS = {
    info: 'info',
    tip: 'bulb',
    good: 'tick',
    slip: 'search',
    error: 'alert',
  } as const;

  interface Props {
    tone: keyof typeof ICONS;
    title: string;
    children?: Snippet;
  }

  let { tone, title, children }: Props = $props();
</script>

<div class="notice {tone}" role={tone === 'error' ? 'alert' : undefined}>
  <span class="mark"><Icon name={ICONS[tone]} /></span>
  <div class="body">
    <p class="title">{title}</p>
    {@render children?.()}
  </div>
</div>

<style>
  .notice {
    --tone: var(--accent);
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--accent-wash);
    break-inside: avoid;
  }

  .good {
    --tone: var(--good);
    background: var(--good-wash);
  }

  .slip {
    --tone: var(--slip);
    background: var(--slip-wash);
  }

  .error {
    --tone: var(--error);
    background: var(--error-wash);
  }

  .mark,
  .title {
    color: var(--tone);
    font-weight: 700;
  }

  .body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  @media print {
    .notice {
      border-color: var(--tone);
    }
  }
</style>
