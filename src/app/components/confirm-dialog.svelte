<!-- @component Asks before something that cannot be undone. Call `ask` to open it. -->
<script lang="ts">
  interface Request {
    title: string;
    detail: string;
    /** The button that goes ahead. */
    action: string;
  }

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let request = $state.raw<Request>();
  let answer: (agreed: boolean) => void;

  export function ask(asked: Request): Promise<boolean> {
    request = asked;
    dialog.returnValue = '';
    dialog.showModal();
    return new Promise((resolve) => (answer = resolve));
  }
</script>

<dialog
  bind:this={dialog}
  class="card"
  role="alertdialog"
  aria-labelledby="{id}-title"
  aria-describedby="{id}-detail"
  onclose={() => answer(dialog.returnValue === 'yes')}
>
  <div class="stack">
    <h2 id="{id}-title">{request?.title}</h2>
    <p id="{id}-detail">{request?.detail}</p>
    <div class="cluster">
      <button class="button" onclick={() => dialog.close()}>Cancel</button>
      <button class="button danger" onclick={() => dialog.close('yes')}>{request?.action}</button>
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100% - var(--space-6));
    margin: auto;
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(17 19 31 / 55%);
  }

  .danger {
    border-color: var(--error);
    color: var(--error);
  }
</style>
