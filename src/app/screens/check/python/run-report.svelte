<script lang="ts">
  import { hasStarted, type NoteKind, type ProgramReport } from '../../../../domain/mining';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import CodeProse from '../../../components/code/code-prose.svelte';
  import ProgramOutput from '../../../components/code/program-output.svelte';
  import RepairView from '../../../components/code/repair-view.svelte';
  import StepThrough from '../../../components/code/step-through.svelte';
  import Icon from '../../../components/icon.svelte';
  import Notice from '../../../components/notice.svelte';
  import { programOf, type Draft } from './python-session.svelte';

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
  const { cause, repair } = $derived(report);
  const failure = $derived(tests[report.run?.smallestFailure ?? -1]);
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
  {#if cause?.kind === 'repair' && repair}
    <Notice tone="slip" title="Look at line {repair.lines.join(' and line ')}">
      <p>
        A small change there makes every test pass. It is a fix, not a mistaken idea that I know,
        and it may only fit the tests.
      </p>
    </Notice>
    <CodeLines code={draft.code} label="The lines to look at" marked={repair.lines} excerpt />
    <details>
      <summary>Show the change</summary>
      <div class="stack tight">
        <p><CodeProse text="{repair.pattern}." /></p>
        <RepairView code={draft.code} {repair} />
      </div>
    </details>
  {/if}
  {#each report.notes as { kind, message, line }, index (index)}
    <Notice
      tone={kind === 'needs-input' || kind === 'missing-package' ? 'info' : 'slip'}
      title={TITLES[kind]}
    >
      <p><CodeProse text={message} /></p>
      {#if kind === 'needs-input'}<p>
          Fill in “What to type in”, then choose “Check and run”.
        </p>{/if}
    </Notice>
    {#if line && !(cause?.kind === 'repair' && repair?.lines.includes(line))}<CodeLines
        code={draft.code}
        label="Around line {line}"
        marked={[line]}
        excerpt
      />{/if}
  {/each}
  {#if failure && report.notes.length === 0}
    <div class="stack tight">
      <h3>The smallest test that fails</h3>
      <p><code>{failure.source}</code></p>
      {#if failure.expected !== undefined && failure.got !== undefined}
        <div class="results">
          <div class="stack tight">
            <p class="eyebrow">Expected</p>
            <ProgramOutput text={failure.expected} label="Expected" />
          </div>
          <div class="stack tight">
            <p class="eyebrow">What came out</p>
            <ProgramOutput text={failure.got} label="What came out" />
          </div>
        </div>
      {:else if failure.message && failure.message !== 'AssertionError'}
        <p class="muted">{failure.message}</p>
      {/if}
    </div>
  {/if}
  {#if report.run && (report.run.output || tests.length + report.notes.length === 0)}
    <ProgramOutput text={report.run.output} label="What your program printed" />
  {/if}
  {#if cause && hasStarted(report)}
    <StepThrough
      program={programOf(draft)}
      test={report.run?.smallestFailure}
      about={failure?.source}
    />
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
                  <CodeProse text={test.message} />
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

  .results {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: var(--space-3);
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
