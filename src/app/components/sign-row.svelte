<!-- @component Buttons for the signs that a phone's keyboard hides. They type into `box`. -->
<script lang="ts">
  let { box }: { box: HTMLTextAreaElement } = $props();

  const SIGNS = [
    { name: 'Fraction', face: 'a/b', types: '/' },
    { name: 'Power', face: 'xⁿ', types: '^' },
    { name: 'Square root', types: '√' },
    { name: 'Open bracket', types: '(' },
    { name: 'Close bracket', types: ')' },
    { name: 'Pi', types: 'π' },
    { name: 'Per cent', types: '%' },
    { name: 'Plus', types: '+' },
    { name: 'Minus', face: '−', types: '-' },
    { name: 'Times', types: '×' },
    { name: 'Divide', types: '÷' },
    { name: 'Equals', types: '=' },
    { name: 'Less than', types: '<' },
    { name: 'More than', types: '>' },
  ];

  function type(sign: string) {
    box.setRangeText(sign, box.selectionStart, box.selectionEnd, 'end');
    box.dispatchEvent(new Event('input', { bubbles: true }));
    box.focus();
  }
</script>

<div class="screen-only" role="group" aria-label="Signs">
  {#each SIGNS as { name, types, face = types } (name)}
    <!-- A tap leaves the focus in the box, so that the keyboard stays open. -->
    <button
      class="button"
      type="button"
      aria-label="{name} {face}"
      onmousedown={(event) => event.preventDefault()}
      onclick={() => type(types)}
    >
      {face}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--space-1);
  }

  button {
    min-height: 2.5rem;
    padding: 0;
  }
</style>
