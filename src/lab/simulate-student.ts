import type { Device } from '../device/device';
import type { ModelJob } from '../device/model-job';
import type { ReadingSettings } from '../domain/attempt';
import { withKey } from '../explain/mistake-cast';
import { simulate } from '../explain/simulate';
import type { SimulationRequest } from '../explain/simulate-by-rule';
import { beginStage } from '../ports/job';

/** Without `onReply`, only the rules are asked. */
export async function simulateStudent(
  device: Device,
  job: ModelJob,
  request: SimulationRequest,
  settings: ReadingSettings,
  onReply?: (text: string) => unknown,
  modelOnly?: boolean,
) {
  async function model() {
    const stored = onReply && (await device.models.chosen());
    if (!stored) return undefined;
    const started = await device.models.startLanguageModel(stored, job);
    beginStage(job, 'testing');
    return started;
  }
  const ranker = await device.ranker(job);
  const options = { ranker, settings, signal: job.signal, model, onReply, modelOnly };
  const result = await simulate(request, options);
  return { ...result, correct: withKey(request, settings).correct };
}
