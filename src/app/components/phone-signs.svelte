<!-- @component On a phone, the row of signs under the box that was last typed in. -->
<script lang="ts" module>
  // It stays when the box loses focus: if it went, the button below would move from under a finger.
  let latest = $state.raw<HTMLTextAreaElement>();

  export function offerSigns({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    if (matchMedia('(pointer: coarse), (max-width: 30rem)').matches) latest = currentTarget;
  }
</script>

<script lang="ts">
  let { box }: { box?: HTMLTextAreaElement } = $props();
</script>

{#if box && box === latest}
  {#await import('./sign-row.svelte') then { default: SignRow }}
    <SignRow {box} />
  {:catch}
    <!-- The keyboard still has every sign. -->
  {/await}
{/if}
