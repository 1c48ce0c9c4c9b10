<script lang="ts">
  interface Props {
    code: string;
    label: string;
    /** The lines to pick out, from 1. */
    marked?: number[];
    tone?: 'slip' | 'good';
    /** Shows only the marked lines and their neighbours. */
    excerpt?: boolean;
  }

  let { code, label, marked = [], tone = 'slip', excerpt = false }: Props = $props();

  const MOST_MARKED = 12;

  const lines = $derived.by(() => {
    const all = code
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((text, index) => ({ text, number: index + 1 }));
    const first = marked.slice(0, MOST_MARKED);
    return excerpt
      ? all.filter(({ number }) => first.some((line) => Math.abs(line - number) <= 1))
      : all;
  });
</script>

<div class="code {tone}" role="group" aria-label={label}>
  {#each lines as { text, number }, index (number)}
    {const isMarked = $derived(marked.includes(number))}
    <div
      class={[
        'line',
        { marked: isMarked, gap: index > 0 && lines[index - 1]?.number !== number - 1 },
      ]}
    >
      <span class="number">
        {#if isMarked}<span class="spoken-only">Marked line</span>{/if}{number}
      </span>
      <code style:--indent="{Math.max(0, text.search(/\S/))}ch">{text}</code>
    </div>
  {/each}
</div>

<style>
  .code {
    --tone: var(--slip);
    --wash: var(--slip-wash);
    overflow: hidden;
    padding-block: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font:
      0.875rem / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  .good {
    --tone: var(--good);
    --wash: var(--good-wash);
  }

  .line {
    position: relative;
    display: grid;
    grid-template-columns: 2.25em minmax(0, 1fr);
    gap: var(--space-3);
    padding-right: var(--space-3);
    border-left: 3px solid transparent;
  }

  .marked {
    border-left-color: var(--tone);
    background: var(--wash);
  }

  .gap {
    margin-top: var(--space-1);
    border-top: 1px dashed var(--control-line);
  }

  .number {
    color: var(--muted);
    text-align: right;
    user-select: none;
  }

  /* A long line wraps at its own indent, since indents mean something in Python. */
  code {
    padding-left: min(var(--indent), 20ch);
    text-indent: calc(-1 * min(var(--indent), 20ch));
    font: inherit;
    tab-size: 4;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
