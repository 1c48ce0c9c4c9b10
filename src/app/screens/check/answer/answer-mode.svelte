<script lang="ts">
  import { tick } from 'svelte';
  import { withRules } from '../../../bridge/rules';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import AnswerForm from './answer-form.svelte';
  import { session } from './answer-session.svelte';
  import ExampleList from './example-list.svelte';
  import FollowUpCard from './follow-up-card.svelte';
  import ResultCard from './result-card.svelte';
  import SimilarCard from './similar-card.svelte';

  let form: AnswerForm;
  let results: HTMLElement;

  const checked = $derived(session.checked.value);

  // Starts the worker while the student is still typing. A failure shows at its first real use.
  withRules((rules) => rules.previewQuestion('')).catch(() => {});

  async function check(isStuck = false) {
    const next = await session.check(isStuck);
    await tick();
    if (next === 'result') showResults();
    else if (next) form?.focus(next);
  }

  function showResults() {
    results?.focus({ preventScroll: true });
    const top = results?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) results.scrollIntoView();
  }

  function choose(reading: string) {
    const diagnosis = checked?.marked.diagnosis;
    if (!diagnosis?.questionReadAs) session.answer = reading;
    else if (diagnosis.reading?.source === 'method') session.method = reading;
    else session.question = reading;
    void check(checked?.isStuck);
  }

  async function askForHelp() {
    session.asksForHelp = true;
    session.edited();
    await tick();
    form.focus('method');
  }

  function useMethod(calculation: string) {
    session.method = calculation;
    void check(checked?.isStuck);
  }

  function confirmReading(method: string) {
    session.useModelsMethod(method);
    void check();
  }

  function trySimilar(question: string) {
    session.start(question, '');
    form.focus('answer');
  }

  function tryExample(question: string, answer: string) {
    session.start(question, answer);
    void check();
  }

  function stepThrough(question: string) {
    session.start(question, '');
    void check(true);
  }

  function startAgain() {
    session.start('', '');
    form.focus('question');
  }
</script>

<div class="mode">
  <div class={['form', { 'screen-only': checked }]}>
    <AnswerForm
      bind:this={form}
      oncheck={check}
      onstuck={() => check(true)}
      onclear={startAgain}
      onmisread={askForHelp}
    />
  </div>
  <section class="stack" bind:this={results} tabindex="-1" aria-labelledby="check-outcome">
    {#if session.checked.error}
      <h2 id="check-outcome" class="spoken-only">Not checked</h2>
      <Notice tone="error" title="I could not check that"><p>{session.checked.error}</p></Notice>
    {:else if checked?.isStuck}
      {#await import('./stuck-card.svelte') then { default: StuckCard }}
        {#key checked}
          <StuckCard
            marked={checked.marked}
            headingId="check-outcome"
            onchoose={choose}
            onmisread={askForHelp}
            onmethod={useMethod}
            ontry={trySimilar}
          />
        {/key}
      {:catch}
        <Notice tone="error" title="The steps did not load">
          <p>Reload the page to try again.</p>
        </Notice>
      {/await}
    {:else if checked}
      {#key checked}
        <ResultCard
          marked={checked.marked}
          headingId="check-outcome"
          onchoose={choose}
          onmisread={askForHelp}
          onmethod={useMethod}
        />
        {#if checked.followUp}<FollowUpCard
            followUp={checked.followUp}
            onstuck={stepThrough}
            ondone={startAgain}
          />{/if}
        {#if checked.similar}<SimilarCard question={checked.similar} ontry={trySimilar} />{/if}
        {#if checked.help}
          {#await import('../model/model-help-card.svelte') then { default: ModelHelpCard }}
            <ModelHelpCard help={checked.help} onconfirm={confirmReading} />
          {/await}
        {/if}
      {/key}
    {:else if session.checked.busy}
      <Busy label="Checking" />
    {:else if session.asksForHelp}
      <h2 id="check-outcome" class="spoken-only">Not checked yet</h2>
    {:else}
      <ExampleList headingId="check-outcome" ontry={tryExample} />
    {/if}
  </section>
</div>

<style>
  .mode {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }

  @media screen and (min-width: 58rem) {
    .mode {
      grid-template-columns: 22rem minmax(0, 1fr);
    }
  }

  @media screen and (min-width: 58rem) and (min-height: 38rem) {
    .form {
      position: sticky;
      top: var(--space-4);
    }
  }
</style>
