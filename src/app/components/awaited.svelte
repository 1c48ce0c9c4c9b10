<!-- @component The busy and error states of something that the tutor is working out. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Busy from './busy.svelte';
  import Notice from './notice.svelte';
  import type { Latest } from '../state/latest.svelte';

  interface Props {
    latest: Latest<Value>;
    label: string;
    onretry: () => void;
    children: Snippet<[Value]>;
  }

  let { latest, label, onretry, children }: Props = $props();
</script>

{#if latest.error}
  <Notice tone="error" title="That did not work">
    <p>{latest.error}</p>
    <p><button class="button small" onclick={onretry}>Try again</button></p>
  </Notice>
{:else if latest.value === undefined}
  <Busy {label} />
{:else}
  {#key latest.value}{@render children(latest.value)}{/key}
{/if}
