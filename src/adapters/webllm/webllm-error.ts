import { ModelError } from '../../domain/model-error';
import { generationError } from '../engine/chat-request';

// When the device is lost, WebLLM only logs it and unloads the model. What reaches us is the next
// thing to go wrong: no model, a disposed tensor, or a buffer that the browser can no longer map.
const DEVICE_LOST =
  /device (was |is )?lost|model not loaded|unload\(\) is called|been disposed|mapAsync|instance (dropped|reference)/i;
const NO_F16 = /shader-f16|extension 'f16'/i;
const NO_WEBGPU = /WebGPU is not supported|cannot find WebGPU|compatible GPU|exceeds limit/i;
// The worker that runs models may not reach the hub, so any fetch is for a file that has gone.
const FILE_GONE = /fetch|network error|request failed/i;

/** Sorts by text, since WebLLM does not export its error classes, and throws some bare strings. */
export function webLlmError(detail: string): ModelError {
  const options = { cause: detail };
  if (DEVICE_LOST.test(detail)) {
    const message =
      'The graphics card stopped responding, often for lack of memory. Close some tabs and try again, or choose a smaller model.';
    return new ModelError('device-lost', message, options);
  }
  if (NO_F16.test(detail)) {
    const message =
      'This graphics card has no 16-bit arithmetic. Choose a model with q4f32 in its id.';
    return new ModelError('unsupported', message, options);
  }
  if (NO_WEBGPU.test(detail)) {
    const message =
      'This browser cannot run models on the graphics card. Choose one that runs on the processor.';
    return new ModelError('unsupported', message, options);
  }
  if (FILE_GONE.test(detail)) {
    const message = "Some of this model's files are no longer stored. Add it again.";
    return new ModelError('not-found', message, options);
  }
  return generationError(detail);
}
