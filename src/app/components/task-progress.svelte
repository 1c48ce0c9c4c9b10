<script lang="ts">
  import type { Status } from '../state/task.svelte';

  interface Props {
    status: Status;
    /** Changes too often to be read aloud. */
    detail?: string;
    oncancel: () => void;
  }

  let { status, detail, oncancel }: Props = $props();
  const id = $props.id();
</script>

<div class="task screen-only">
  <div class="stack tight">
    <p class="small">
      <span {id} role="status">{status.label}…</span>
      {#if detail}<span class="muted">{detail}</span>{/if}
    </p>
    {#if status.fraction === undefined}
      <progress aria-labelledby={id}></progress>
    {:else}
      <progress aria-labelledby={id} value={status.fraction}></progress>
    {/if}
  </div>
  <button class="button small" type="button" aria-describedby={id} onclick={oncancel}>
    Cancel
  </button>
</div>

<style>
  .task {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-4);
  }

  progress {
    width: 100%;
    height: 0.5rem;
    overflow: hidden;
    border: 0;
    border-radius: 1rem;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress[value]::-moz-progress-bar {
    background: var(--accent);
  }

  progress:indeterminate::-moz-progress-bar {
    background: none;
  }

  progress:indeterminate {
    background: linear-gradient(var(--accent) 0 0) 50% / 25% no-repeat var(--line);
    animation: slide 1.4s ease-in-out infinite alternate;
  }

  @keyframes slide {
    from {
      background-position-x: 0%;
    }

    to {
      background-position-x: 100%;
    }
  }

  @media (forced-colors: active) {
    progress {
      appearance: auto;
    }
  }
</style>
