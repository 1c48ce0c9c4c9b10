<script lang="ts">
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import { session } from '../class-session.svelte';

  let confirm: ConfirmDialog;

  async function remove() {
    const detail =
      'Its pupils, their answers and your decisions will go from this device. This cannot be undone.';
    if (await confirm.ask({ title: 'Delete this class?', detail, action: 'Delete the class' }))
      await session.deleteClass();
  }
</script>

<button class="button" onclick={remove}>Delete this class</button>
<ConfirmDialog bind:this={confirm} />
