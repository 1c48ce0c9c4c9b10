<script lang="ts">
  import PhoneSigns, { offerSigns } from '../../../components/phone-signs.svelte';
  import DecimalSetting from '../answer/decimal-setting.svelte';
  import { session } from './working-session.svelte';

  let { oncheck, onclear }: { oncheck: () => void; onclear: () => void } = $props();

  const id = $props.id();
  let box = $state<HTMLTextAreaElement>();

  const rows = $derived(Math.min(16, Math.max(6, session.text.split('\n').length + 1)));
  const questionRows = $derived(Math.min(8, 1 + Math.ceil(session.question.length / 32)));

  export function focus(): void {
    box?.focus();
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    oncheck();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onsubmit(event);
  }
</script>

<form class="card stack" {onsubmit}>
  <div class="stack tight">
    <label for="{id}-question">The question <span class="muted small">(optional)</span></label>
    <textarea
      id="{id}-question"
      class="input"
      rows={questionRows}
      bind:value={session.question}
      oninput={() => session.changed()}
      {onkeydown}
      aria-describedby="{id}-question-hint"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"></textarea>
    <p id="{id}-question-hint" class="small muted">
      If I can work it out, I check your start and your answer too.
    </p>
  </div>
  <div class="stack tight">
    <label for={id}>Your working</label>
    <textarea
      {id}
      class="input lines"
      {rows}
      bind:this={box}
      onfocus={offerSigns}
      bind:value={session.text}
      oninput={() => session.changed()}
      {onkeydown}
      aria-describedby="{id}-hint"
      aria-invalid={session.problem ? 'true' : undefined}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"></textarea>
    <PhoneSigns {box} />
    <p id="{id}-hint" class={['small', session.problem ? 'problem' : 'muted']} aria-live="polite">
      {session.problem ?? 'Units and notes are fine too.'}
    </p>
  </div>
  <div class="cluster">
    <button class="button primary">Check my working</button>
    {#if session.text || session.question}<button class="button" type="button" onclick={onclear}>
        Clear
      </button>{/if}
  </div>
  <DecimalSetting onchange={() => session.changed()} />
</form>

<style>
  textarea {
    resize: vertical;
  }

  .lines {
    font-size: var(--text-large);
    line-height: 1.7;
  }

  .primary {
    flex: 1;
  }

  .problem {
    color: var(--error);
  }
</style>
