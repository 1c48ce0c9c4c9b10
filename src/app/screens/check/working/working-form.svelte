<script lang="ts">
  import DecimalSetting from '../answer/decimal-setting.svelte';
  import { session } from './working-session.svelte';

  let { oncheck, onclear }: { oncheck: () => void; onclear: () => void } = $props();

  const id = $props.id();
  let box: HTMLTextAreaElement;

  const rows = $derived(Math.min(16, Math.max(6, session.text.split('\n').length + 1)));

  export function focus(): void {
    box.focus();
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
    <label for={id}>Your working</label>
    <textarea
      {id}
      class="input"
      {rows}
      bind:this={box}
      bind:value={session.text}
      oninput={() => session.changed()}
      {onkeydown}
      aria-describedby="{id}-hint"
      aria-invalid={session.problem ? 'true' : undefined}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"></textarea>
    <p id="{id}-hint" class={['small', session.problem ? 'problem' : 'muted']} aria-live="polite">
      {session.problem ??
        'Start with the question, in words or in symbols. Units and notes are fine too.'}
    </p>
  </div>
  <div class="cluster">
    <button class="button primary">Check my working</button>
    {#if session.text}<button class="button" type="button" onclick={onclear}>Clear</button>{/if}
  </div>
  <DecimalSetting onchange={() => session.changed()} />
</form>

<style>
  textarea {
    font-size: var(--text-large);
    line-height: 1.7;
    resize: vertical;
  }

  .primary {
    flex: 1;
  }

  .problem {
    color: var(--error);
  }
</style>
