<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Preview } from '../../domain/diagnosis';
  import { withRules } from '../bridge/rules';
  import { Latest } from '../state/latest.svelte';
  import { settings } from '../state/settings.svelte';
  import PhoneSigns, { offerSigns } from './phone-signs.svelte';
  import ReadAs from './read-as.svelte';

  interface Props {
    label: string;
    value: string;
    /** The question that this box answers. Without one, the box holds a question. */
    answers?: string;
    /** Set when the box holds the calculation behind a question. */
    isMethod?: boolean;
    /** Shown in place of the preview while the box is empty. */
    hint?: string;
    /** Set where something else has taken the place of this text's reading. */
    hidesReading?: boolean;
    /** Why the text was not accepted. */
    problem?: string;
    oninput?: () => void;
    /** Shown under the preview. */
    after?: Snippet<[Preview]>;
  }

  let {
    label,
    value = $bindable(),
    answers,
    isMethod,
    hint,
    hidesReading,
    problem,
    oninput,
    after,
  }: Props = $props();

  // Long enough that a screen reader is not interrupted at every key.
  const PAUSE_MS = 120;

  const id = $props.id();
  const preview = new Latest<Preview>();
  let box = $state<HTMLTextAreaElement>();

  export function focus(): void {
    box?.focus();
  }

  export function hasFocus(): boolean {
    return document.activeElement === box;
  }

  $effect(() => {
    const [text, question, reading] = [value, answers, settings.reading];
    const read = () =>
      withRules((rules) => {
        if (question !== undefined) return rules.previewAnswer(text, question, reading);
        return isMethod ? rules.previewMethod(text, reading) : rules.previewQuestion(text, reading);
      });
    if (text.trim() === '' || hidesReading) return preview.clear();
    const timer = setTimeout(() => preview.run(read), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function submitOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box?.form?.requestSubmit();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <!-- Spell checking is off because some browsers send the text to a server for it. -->
  <div class="grows" data-text={value}>
    <textarea
      {id}
      class="input"
      rows="1"
      bind:this={box}
      bind:value
      {oninput}
      onfocus={offerSigns}
      onkeydown={submitOnEnter}
      aria-describedby="{id}-reading"
      aria-invalid={problem !== undefined}
      autocapitalize="off"
      autocomplete="off"
      enterkeyhint="go"
      spellcheck="false"></textarea>
  </div>
  <PhoneSigns {box} />
  <div id="{id}-reading" class="reading muted small screen-only" aria-live="polite">
    {#if problem ?? preview.error}
      <span class="problem">{problem ?? preview.error}</span>
    {:else if preview.value?.kind === 'read'}
      <ReadAs instruction={preview.value.instruction} readings={preview.value.readings} />
    {:else if preview.value?.kind === 'unreadable'}
      {preview.value.reason}
    {:else if !hidesReading}
      {hint}
    {/if}
  </div>
  {#if preview.value}{@render after?.(preview.value)}{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .grows {
    font-size: var(--text-large);
    font-weight: normal;
  }

  /* Room for a fraction, so that the form does not jump as the student types. */
  .reading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 2.6rem;
  }

  .problem {
    color: var(--error);
    font-weight: 600;
  }
</style>
