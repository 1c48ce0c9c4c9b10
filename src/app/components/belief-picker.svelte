<!-- @component A box that finds a belief as the teacher types, or takes a new one in their words. -->
<script lang="ts" module>
  import type { CatalogueEntry, Subject } from '../../domain/catalogue-entry';
  import { idFor } from '../../formats/department/department';
  import { known } from '../state/known-beliefs.svelte';

  export type NamedBelief = Pick<CatalogueEntry, 'id' | 'belief'> & { feedback?: string };

  /** The known belief with these words, or else a new one. */
  export function beliefNamed(words: string): NamedBelief | undefined {
    const belief = words.trim();
    const entry = known.value?.entries.find((one) => one.belief === belief);
    if (entry) return { id: entry.id, belief, feedback: entry.feedback || undefined };
    return belief ? { id: idFor('own', belief), belief } : undefined;
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { LONGEST_TEXT } from '../../formats/department/department';

  interface Props {
    value: string;
    label: string;
    subject: Subject;
    takesFocus?: boolean;
    /** When one is chosen from the list. */
    onpick?: () => void;
  }

  let { value = $bindable(), label, subject, takesFocus, onpick }: Props = $props();

  const MOST_SHOWN = 6;

  const id = $props.id();
  let isOpen = $state(false);
  let active = $state(-1);
  const options = $derived(
    isOpen
      ? known
          .matching(value)
          .filter((one) => one.subject === subject && (value.trim() || one.source === 'own'))
          .slice(0, MOST_SHOWN)
      : [],
  );

  onMount(() => void (known.busy || known.load()));

  function pick({ belief }: CatalogueEntry) {
    value = belief;
    isOpen = false;
    active = -1;
    onpick?.();
  }

  function pressed(event: KeyboardEvent) {
    const option = options[active];
    if (event.key === 'ArrowDown') {
      isOpen = true;
      active = Math.min(active + 1, options.length - 1);
    } else if (event.key === 'ArrowUp') active = Math.max(active - 1, -1);
    else if (event.key === 'Enter' && option) pick(option);
    else if (event.key === 'Escape' && options.length > 0) isOpen = false;
    else return;
    event.preventDefault();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    class="input"
    role="combobox"
    aria-autocomplete="list"
    aria-controls="{id}-list"
    aria-expanded={options.length > 0}
    aria-activedescendant={options[active] && `${id}-${active}`}
    autocomplete="off"
    maxlength={LONGEST_TEXT}
    placeholder="Search, or write your own"
    bind:value
    oninput={() => ([isOpen, active] = [true, -1])}
    onfocus={() => (isOpen = value === '')}
    onblur={() => (isOpen = false)}
    onkeydown={pressed}
    {@attach (box) => void (takesFocus && box.focus())}
  />
  <ul
    id="{id}-list"
    role="listbox"
    aria-label="Matching misconceptions"
    hidden={options.length === 0}
  >
    {#each options as option, place (option.id)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the box has the keys) -->
      <li
        id="{id}-{place}"
        role="option"
        aria-selected={place === active}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => pick(option)}
      >
        {option.belief}
      </li>
    {/each}
  </ul>
</div>

<style>
  .field {
    position: relative;
    flex-grow: 3;
  }

  ul {
    position: absolute;
    z-index: 2;
    top: 100%;
    width: 100%;
    padding: var(--space-1);
    border: 1px solid var(--control-line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  li {
    padding: var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-small);
    cursor: pointer;
  }

  li:is(:hover, [aria-selected='true']) {
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
  }
</style>
