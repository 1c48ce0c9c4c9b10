import type { Device } from '../device/device';
import { InputError } from '../domain/input-error';
import { ModelError } from '../domain/model-error';
import { bytesOf } from '../formats/decode-text';
import type { TunedRole } from '../methods/mistake/training-sets';
import { adapterFromPeft, PEFT_FILES } from '../training/lora/from-peft';
import { openGguf } from '../training/lora/gguf';
import { createNextRound } from './generating';
import { ggufOf } from './players';
import { saveTuning } from './saved';

const NOT_TUNED_HERE = { epochs: 0, learningRate: 0, batchSize: 0 };

/** Keeps an adapter that TRL tuned on a data set's export, as that data set's next round. */
export async function loadAdapter(
  device: Device,
  dataSetId: string,
  role: TunedRole,
  files: File[],
): Promise<void> {
  const [config, weights] = ['.json', '.safetensors'].map((end) =>
    files.find(({ name }) => name.startsWith('adapter') && name.endsWith(end)),
  );
  if (!config || !weights)
    throw new InputError(`Choose both ${PEFT_FILES.config} and ${PEFT_FILES.weights}.`);
  const model = await device.models.chosen();
  if (!model) throw new ModelError('not-found', 'Add the model that it was tuned from, on Device.');

  const base = await openGguf(await ggufOf(model));
  const file = adapterFromPeft(base, await config.text(), await bytesOf(weights));
  const adapters = [{ role, file, epochs: [], best: 0 }];
  const id = await saveTuning(device.keeping, dataSetId, model.spec.id, NOT_TUNED_HERE, adapters);
  await createNextRound(device, id);
}
