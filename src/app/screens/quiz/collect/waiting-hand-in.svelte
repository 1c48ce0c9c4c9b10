<!-- @component A hand-in that was read, but that only the teacher can place. -->
<script lang="ts">
  import type { CollectSession, Waiting } from './collect-session.svelte';

  let { collecting, waiting }: { collecting: CollectSession; waiting: Waiting } = $props();

  const NEW = 'new';

  let chosen = $state<number | typeof NEW>();
  let typedName = $state('');

  const signed = $derived(waiting.handIn.name);
  const owner = $derived(chosen ?? (collecting.rows.length === 0 ? NEW : undefined));
  const newName = $derived(typedName.trim() || signed);
  const hasAnswers = (answers: (string | null)[]) => answers.some((one) => one !== null);

  function describe(): string {
    if (waiting.kind === 'unknown') {
      return signed ? `Who is "${signed}"?` : 'Whose code is this? Their name is not on the list.';
    }
    const name = collecting.nameOf(waiting.pupil);
    return waiting.kind === 'given-twice'
      ? `This was taken already, for ${name}.`
      : `${name} already has answers, and these are another set.`;
  }

  function settle(event: SubmitEvent) {
    event.preventDefault();
    if (typeof owner === 'number') void collecting.settle(waiting, { pupil: owner });
    else if (owner === NEW && newName) void collecting.settle(waiting, { name: newName });
  }
</script>

<form class="stack tight" aria-label={describe()} onsubmit={settle}>
  <p><strong>{describe()}</strong></p>
  <div class="fields">
    <label class="field">
      These answers belong to
      <select class="input" required bind:value={() => owner, (value) => (chosen = value)}>
        <option value={undefined} disabled>Choose a pupil</option>
        <option value={NEW}>A pupil who is not on the list</option>
        {#each collecting.rows as { pupil, name, answers } (pupil)}
          <option value={pupil}>
            {name}{hasAnswers(answers) ? ' (replace their answers)' : ''}
          </option>
        {/each}
      </select>
    </label>
    {#if owner === NEW}
      <label class="field">
        Their name
        <input class="input" required={!signed} placeholder={signed} bind:value={typedName} />
      </label>
    {/if}
    <button class="button primary">Take them</button>
    <button class="button" type="button" onclick={() => collecting.dismiss(waiting)}>
      Leave them out
    </button>
  </div>
</form>

<style>
  form {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--slip-line);
    border-radius: var(--radius);
  }
</style>
