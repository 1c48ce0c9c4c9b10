<script lang="ts">
  import { onMount } from 'svelte';
  import MathsField from '../../components/maths-field.svelte';
  import SetQuestion from '../../components/set-question.svelte';
  import { takeFocus } from '../../components/take-focus';
  import ReadingChoice from '../check/answer/reading-choice.svelte';
  import type { Answered, Asking } from './asking.svelte';
  import HelpView from './help-view.svelte';

  interface Props {
    asking: Asking;
    title: string;
    action: string;
    onanswered: (answered: Answered) => void;
  }

  let { asking, title, action, onanswered }: Props = $props();

  const id = $props.id();
  const { question } = $derived(asking);
  let heading: HTMLElement;
  let field = $state<{ focus(): void }>();

  onMount(() => {
    takeFocus(heading);
    // A phone's keyboard would cover a figure or a program before it had been read.
    if (!question.figure && question.code === undefined) field?.focus();
  });

  async function give(answer: string) {
    const answered = await asking.submit(answer);
    if (answered) onanswered(answered);
    else if (asking.readings.length === 0) field?.focus();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (asking.answer.trim() !== '') return void give(asking.answer);
    asking.problem = 'Type an answer, or choose “I don’t know”.';
    field?.focus();
  }
</script>

<section class="card stack" aria-labelledby="{id}-title">
  <h2 id="{id}-title" class="eyebrow" bind:this={heading}>{title}</h2>
  <div id="{id}-question"><SetQuestion {question} /></div>
  {#if asking.help}<HelpView help={asking.help} {question} />{/if}
  <form class="stack tight" aria-labelledby="{id}-title {id}-question" {onsubmit}>
    {#if question.choices}
      <div class="choices" role="group" aria-label="Your answer">
        {#each question.choices as choice, index (index)}
          <button class="button" type="button" onclick={() => give(choice)}>{choice}</button>
        {/each}
      </div>
    {:else if question.code === undefined}
      <MathsField
        bind:this={field}
        bind:value={() => asking.answer, (answer) => (asking.answer = answer)}
        answers={question.text}
        label="Your answer"
        hint="Use / for a fraction and ^ for a power"
        problem={asking.problem}
        oninput={() => asking.edited()}
      />
    {:else}
      <label class="field">
        Your answer
        <input
          class="input"
          bind:this={field}
          bind:value={() => asking.answer, (answer) => (asking.answer = answer)}
          oninput={() => asking.edited()}
          aria-describedby="{id}-lines"
          maxlength="500"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
        />
      </label>
      <p id="{id}-lines" class="muted small">
        If it prints several lines, put a space between them.
      </p>
    {/if}
    {#if asking.problem && (question.choices || question.code !== undefined)}
      <p class="problem" role="alert">{asking.problem}</p>
    {/if}
    <div class="stack tight" aria-live="polite">
      {#if asking.readings.length > 0}
        <p>That can be read in more than one way. Which did you mean?</p>
        <ReadingChoice readings={asking.readings} onchoose={give} />
      {/if}
    </div>
    <div class="cluster">
      {#if !question.choices}<button class="button primary">{action}</button>{/if}
      {#if !asking.help}
        <button class="button" type="button" onclick={() => asking.askForHelp()}>I’m stuck</button>
      {/if}
      <button class="button" type="button" onclick={() => give('')}>I don’t know</button>
    </div>
  </form>
</section>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: var(--space-2);
  }

  .choices button {
    min-height: 3.5rem;
    border-color: var(--accent);
    font-size: var(--text-large);
  }

  .primary {
    flex: 1 1 14rem;
  }

  .problem {
    color: var(--error);
    font-weight: 600;
  }
</style>
