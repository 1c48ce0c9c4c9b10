<script lang="ts">
  import type { CheckedLine } from '../../../../domain/working';
  import Icon, { type IconName } from '../../../components/icon.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import LineFindings from './line-findings.svelte';
  import LineMaths from './line-maths.svelte';

  let { line, number }: { line: CheckedLine; number: number } = $props();

  const STANDINGS: Record<string, { label: string; icon?: IconName }> = {
    start: { label: 'Start' },
    note: { label: 'Note' },
    aside: { label: 'True', icon: 'tick' },
    given: { label: 'Taken on trust' },
    step: { label: 'Follows', icon: 'tick' },
    unhelpful: { label: 'Long way round', icon: 'redraw' },
    incorrect: { label: 'Slip', icon: 'search' },
    unreadable: { label: 'Cannot read', icon: 'info' },
  };

  const kind = $derived(['sound', 'blank'].includes(line.verdict) ? line.role : line.verdict);
  const standing = $derived(STANDINGS[kind]);
</script>

<li class={kind} data-verdict={line.verdict} data-class={line.classified?.class}>
  <span class="number muted small" aria-hidden="true">{number}</span>
  <div class="cluster">
    {#if line.pieces.length > 0}
      <LineMaths pieces={line.pieces} />
    {:else if line.readAs}
      <span class="typed">{line.readAs}</span>
    {/if}
    {#if line.note}<span class="muted">{line.note}</span>{/if}
    <span class="standing small">
      {#if standing?.icon}<Icon name={standing.icon} />{/if}
      {standing?.label}
    </span>
  </div>
  {#if line.message}
    <div class="why stack">
      <p>
        <Prose text={line.message} />
        {#if kind === 'unreadable'}I have skipped this line.{/if}
      </p>
      <LineFindings findings={line.findings} />
    </div>
  {/if}
</li>

<style>
  li {
    --tone: var(--muted);
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  .step,
  .aside {
    --tone: var(--good);
  }

  .note {
    border-color: transparent;
  }

  .incorrect {
    --tone: var(--slip);
    border-color: var(--slip-line);
    background: var(--slip-wash);
  }

  .unhelpful {
    --tone: var(--accent);
    background: var(--accent-wash);
  }

  .unreadable {
    border-style: dashed;
    background: var(--sunken);
  }

  .typed {
    font-size: var(--text-large);
  }

  .standing {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    margin-left: auto;
    color: var(--tone);
    font-weight: 700;
  }

  .why {
    grid-column: 1 / -1;
    padding-bottom: var(--space-2);

    @media (min-width: 30rem) {
      grid-column: 2;
    }
  }
</style>
