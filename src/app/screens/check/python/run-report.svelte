<script lang="ts">
  import type { NoteKind, ProgramReport } from '../../../../domain/mining';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import ProgramOutput from '../../../components/code/program-output.svelte';
  import Icon from '../../../components/icon.svelte';
  import Notice from '../../../components/notice.svelte';
  import type { Draft } from './python-session.svelte';

  let { draft, report, isNamed }: { draft: Draft; report: ProgramReport; isNamed: boolean } =
    $props();

  const TITLES: Record<NoteKind, string> = {
    'curly-quotes': 'Curly quotes',
    'odd-character': 'An unusual character',
    indentation: 'An indentation error',
    'python-2': 'An older kind of Python',
    syntax: 'A syntax error',
    raised: 'It stopped with an error',
    stopped: 'It had to be stopped',
    'needs-input': 'It needs input',
    'missing-package': 'A package is missing',
    tests: 'A problem with the tests',
  };

  const tests = $derived(report.run?.tests ?? []);
  const passed = $derived(tests.filter((test) => test.passed).length);
  const summary = $derived.by(() => {
    if (tests.length > 0)
      return `${passed} of ${tests.length} ${tests.length === 1 ? 'test passes' : 'tests pass'}`;
    return report.run ? 'What happened when it ran' : 'Before it can run';
  });
</script>

<div class="card stack">
  <div>
    {#if isNamed}<p class="eyebrow">{draft.name}</p>{/if}
    <h2>{summary}</h2>
  </div>
  {#each report.notes as { kind, message, line }, index (index)}
    <Notice
      tone={kind === 'needs-input' || kind === 'missing-package' ? 'info' : 'slip'}
      title={TITLES[kind]}
    >
      <p>{message}</p>
      {#if kind === 'needs-input'}<p>
          Fill in “What to type in”, then choose “Check and run”.
        </p>{/if}
    </Notice>
    {#if line}<CodeLines
        code={draft.code}
        label="Around line {line}"
        marked={[line]}
        excerpt
      />{/if}
  {/each}
  {#if report.run && (report.run.output || tests.length + report.notes.length === 0)}
    <ProgramOutput text={report.run.output} label="What your program printed" />
  {/if}
  {#if tests.length > 0}
    <details>
      <summary>See each test</summary>
      <ul class="stack tight">
        {#each tests as test, index (index)}
          <li class={{ passed: test.passed }}>
            <Icon name={test.passed ? 'tick' : 'alert'} />
            <span>
              <span class="spoken-only">{test.passed ? 'Passes:' : 'Fails:'}</span>
              <code>{test.source}</code>
              {#if test.message && test.message !== 'AssertionError'}<span class="why muted small">
                  {test.message}
                </span>{/if}
            </span>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</div>

<style>
  details[open] summary {
    margin-bottom: var(--space-2);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    color: var(--slip);
  }

  .passed {
    color: var(--good);
  }

  code {
    color: var(--ink);
    font:
      0.875rem / 1.4 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  .why {
    display: block;
  }
</style>
