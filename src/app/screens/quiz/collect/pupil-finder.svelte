<!-- @component For a pile of papers that is not in the order of the list. -->
<script lang="ts">
  import type { SheetRow } from '../../../../classroom/quiz/collecting';

  let { rows, onfound }: { rows: SheetRow[]; onfound: (place: number) => void } = $props();

  let box: HTMLInputElement;
  let sought = $state('');

  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const found = $derived.by(() => {
    const start = plain(sought);
    if (!start) return undefined;
    const fitting = rows.filter(
      ({ name, number }) => String(number) === start || ` ${plain(name)}`.includes(` ${start}`),
    );
    return fitting.find(({ answers }) => answers.includes(null)) ?? fitting[0];
  });

  export function focus(): void {
    box.focus();
  }

  function go(event: SubmitEvent) {
    event.preventDefault();
    if (!found) return;
    onfound(rows.indexOf(found));
    sought = '';
  }
</script>

<form class="cluster" onsubmit={go}>
  <label for="find-pupil">Find a pupil</label>
  <input id="find-pupil" class="input" autocomplete="off" bind:this={box} bind:value={sought} />
  <span class="muted" role="status">
    {#if found}Press Enter for {found.name}{:else if sought.trim()}Nobody has that name{/if}
  </span>
</form>

<style>
  .input {
    width: 11rem;
    min-height: 2.25rem;
    padding-block: 0;
  }
</style>
