<script lang="ts">
  import { onMount } from 'svelte';
  import type { CatalogueEntry } from '../../../domain/catalogue-entry';
  import type { Illustration } from '../../../explain/illustrate';
  import { withDecimalMark } from '../../../maths/print/decimal-mark';
  import { withRules } from '../../bridge/rules';
  import Icon from '../../components/icon.svelte';
  import MathsField from '../../components/maths-field.svelte';
  import Notice from '../../components/notice.svelte';
  import PathComparison from '../../components/path-comparison.svelte';
  import PictureView from '../../components/picture/picture-view.svelte';
  import { freshSeed } from '../../state/fresh-seed';
  import { Latest } from '../../state/latest.svelte';
  import { settings } from '../../state/settings.svelte';

  let { entry }: { entry: CatalogueEntry } = $props();

  const PAUSE_MS = 200;

  const shown = new Latest<Illustration | null>();
  let question = $state('');
  let timer: ReturnType<typeof setTimeout>;

  onMount(() => {
    const first = entry.examples[0]?.question;
    void (first === undefined ? redraw() : show(withDecimalMark(first, settings.reading)));
    return () => clearTimeout(timer);
  });

  function demonstrate(text: string): Promise<Illustration | null> {
    clearTimeout(timer);
    question = text;
    return withRules((rules) => rules.illustrate(entry.id, { question: text }, settings.reading));
  }

  function show(text: string) {
    return shown.run(() => demonstrate(text));
  }

  function redraw() {
    return shown.run(async () =>
      demonstrate(
        await withRules((rules) => rules.freshQuestion(entry.id, freshSeed(), settings.reading)),
      ),
    );
  }

  function showAfterPause() {
    clearTimeout(timer);
    timer = setTimeout(() => show(question), PAUSE_MS);
  }
</script>

<section class="card stack">
  <div class="cluster head">
    <h2>See it at work</h2>
    <button class="button" onclick={redraw}><Icon name="redraw" /> New example</button>
  </div>
  <MathsField
    bind:value={question}
    label="Change the question"
    hint="Type a question, or ask for a new example."
    oninput={showAfterPause}
  />
  {#if shown.error}
    <Notice tone="error" title="I could not work on that"><p>{shown.error}</p></Notice>
  {:else if shown.value}
    <PathComparison
      steps={shown.value.steps}
      working={shown.value.working}
      revealed
      wrongLabel="With this idea"
    />
    {#if shown.value.picture}<PictureView picture={shown.value.picture} />{/if}
  {:else if shown.value === null && question.trim() !== ''}
    <div role="status">
      <Notice tone="info" title="Nothing goes wrong here">
        <p>Either this idea does no harm on that question, or I cannot work the question out.</p>
      </Notice>
    </div>
  {/if}
</section>

<style>
  .head {
    justify-content: space-between;
  }
</style>
