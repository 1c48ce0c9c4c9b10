<script lang="ts">
  import type { Advice } from '../../../adapters/device/advise';
  import { ownGguf } from '../../../adapters/device/offered-models';
  import { ModelError } from '../../../domain/model-error';
  import { withModels } from '../../bridge/models';
  import Busy from '../../components/busy.svelte';
  import { Task } from '../../state/task.svelte';
  import { device } from './device.svelte';
  import FileButton from '../../components/file-button.svelte';
  import { actionsFor } from './model-actions.svelte';

  let { advice }: { advice: Advice } = $props();
  let id = $state('');
  const lookUp = new Task();

  function addById(event: SubmitEvent) {
    event.preventDefault();
    void lookUp.run('Looking it up', async ({ signal }) => {
      const spec = await withModels((models) => models.findGpuModel(id), signal);
      if (!advice.f16 && /q\df16/.test(spec.id)) {
        const message = 'This graphics card has no 16-bit arithmetic. Choose an id with f32 in it.';
        throw new ModelError('unsupported', message);
      }
      const unfit = advice.unfit[spec.id];
      if (unfit) throw new ModelError('unsupported', `That model is too large here. ${unfit}`);
      device.add(spec);
      id = '';
    });
  }

  function addFile([file]: [File, ...File[]]) {
    const spec = ownGguf(file.name);
    device.add(spec);
    void actionsFor(spec).get({ kind: 'folder', files: [{ path: file.name, file }] });
  }
</script>

<div class="other stack">
  {#if advice.gpu.able}
    <form class="stack tight" onsubmit={addById}>
      <label for="webllm-id">Another WebLLM model, by its id</label>
      <div class="line">
        <input
          id="webllm-id"
          class="input"
          bind:value={id}
          required
          autocapitalize="off"
          spellcheck="false"
          placeholder="Qwen2.5-3B-Instruct-q4f32_1-MLC"
          aria-invalid={Boolean(lookUp.error)}
          aria-describedby="webllm-id-problem"
        />
        <button class="button">Add</button>
      </div>
      {#if lookUp.status}<Busy label={lookUp.status.label} />{/if}
      <p id="webllm-id-problem" class="problem small" role="alert">{lookUp.error}</p>
    </form>
  {/if}
  {#if advice.cpu.able}
    <div class="cluster">
      <FileButton onfiles={addFile}>Add a GGUF file</FileButton>
      <p class="muted small">Any chat model that llama.cpp runs, in one file.</p>
    </div>
  {/if}
</div>

<style>
  .other {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .line {
    display: flex;
    gap: var(--space-2);
  }

  .problem {
    color: var(--error);
  }
</style>
