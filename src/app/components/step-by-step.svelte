<!-- @component Right working, one line at a time. The student tries each line before it is shown. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Step } from '../../domain/finding';
  import { withRules } from '../bridge/rules';
  import { describeError } from '../state/describe-error';
  import { settings } from '../state/settings.svelte';
  import { guard } from './fork-paths';
  import MathsField from './maths-field.svelte';
  import Prose from './maths/prose.svelte';
  import StepList from './step-list.svelte';

  interface Props {
    working: Step[];
    /** Shown once the last line is. */
    children?: Snippet;
  }

  let { working, children }: Props = $props();

  const PROBLEMS = {
    repeated: 'We have that line already. What comes after it?',
    different: 'That is not the line I have. Try again, or ask to see it.',
    unreadable: 'I cannot read that as maths yet.',
  };

  let shown = $state(1);
  let typed = $state('');
  let problem = $state<string>();
  let remark = $state('');
  let field = $state<MathsField>();
  let whole: HTMLElement;

  const seen = $derived(working.slice(0, shown));
  const next = $derived(working[shown]);
  const hint = $derived(next && guard(next, seen, working).note);
  const isInWords = $derived(/[a-z]{3}|^no$/i.test(next?.maths.replace(/sin|cos|tan/g, '') ?? ''));

  async function moveOn(lines: number, said: string) {
    [shown, remark, typed, problem] = [lines, said, '', undefined];
    await tick();
    if (field && said) field.focus();
    else if (!next) whole.focus({ preventScroll: true });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const at = shown;
    if (typed.trim() === '') return void (problem = 'Have a go, or ask to see it.');
    try {
      const tried = await withRules((rules) => rules.tryStep(working, at, typed, settings.reading));
      if (at !== shown) return;
      if (tried.outcome === 'same') await moveOn(tried.lines, 'Yes, that is it.');
      else if (tried.outcome === 'sound')
        await moveOn(at + 1, 'That works too. Above is how I wrote it.');
      else problem = PROBLEMS[tried.outcome];
    } catch (error) {
      problem = describeError(error);
    }
  }
</script>

<div
  class="stack tight"
  role="group"
  aria-label="One step at a time"
  tabindex="-1"
  bind:this={whole}
>
  <div class="working" aria-live="polite"><StepList steps={seen} /></div>
  <p class="remark" role="status">{remark}</p>
  {#if next}
    <form class="stack tight" {onsubmit}>
      <p aria-live="polite">
        <strong>{shown === working.length - 1 ? 'Last step.' : 'Next step.'}</strong>
        <Prose text={hint && hint !== 'This is the answer.' ? hint : 'What does that come to?'} />
      </p>
      {#if !isInWords}
        <MathsField
          bind:this={field}
          bind:value={typed}
          answers=""
          label="Your next line"
          hint="Try it first. A wrong try costs nothing."
          {problem}
          oninput={() => (problem = undefined)}
        />
      {/if}
      <div class="cluster">
        {#if !isInWords}<button class="button primary">Check this step</button>{/if}
        <button class="button" type="button" onclick={() => moveOn(shown + 1, '')}>
          Show me this step
        </button>
      </div>
    </form>
  {:else}
    {@render children?.()}
  {/if}
</div>

<style>
  .working {
    container-type: inline-size;
    padding: var(--space-2);
    border: 1px solid var(--good-line);
    border-radius: var(--radius);
    background: var(--good-wash);
  }

  .remark {
    color: var(--good);
    font-weight: 650;
  }
</style>
