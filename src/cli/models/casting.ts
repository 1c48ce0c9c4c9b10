import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../domain/input-error';
import type { Models } from '../../methods/mistake/cast';
import { ENGINES, type Engine, type Header } from '../../methods/mistake/data-set';
import { TUNED_ROLES } from '../../methods/mistake/training-sets';
import type { SharedFlags } from '../flags';
import { openLanguageModel } from './open';

export interface CastingFlags extends SharedFlags {
  engine?: Engine;
  temperature: number;
  studentEndpoint?: string;
  studentModel?: string;
  inferenceEndpoint?: string;
  inferenceModel?: string;
}

export function numberUpTo(high: number): (text: string) => number {
  return (text) => {
    if (text.trim() && Number(text) >= 0 && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It must be a number from 0 to ${high}.`);
  };
}

/** The flags that say who plays MISTAKE's roles. */
export function addCastingFlags(command: Command): void {
  const engine = new Option(
    '--engine <name>',
    'who plays the roles (default: model with --endpoint, else rules)',
  );
  command.addOption(engine.choices(ENGINES));
  command.option('--temperature <t>', "the models' sampling temperature", numberUpTo(2), 0);
  for (const role of TUNED_ROLES) {
    command.option(`--${role}-endpoint <url>`, `the server of a tuned ${role} model`);
    command.option(`--${role}-model <name>`, 'its name on that server, or on --endpoint');
  }
}

export async function openModels(
  flags: CastingFlags,
): Promise<{ engine: Engine; models?: Models }> {
  function tuned(endpoint?: string, model?: string) {
    if (endpoint === undefined && model === undefined) return undefined;
    if (!flags.endpoint)
      throw new InputError('A tuned model needs its base model too: give --endpoint.');
    return openLanguageModel({ ...flags, endpoint: endpoint ?? flags.endpoint, model });
  }
  const base = await openLanguageModel(flags);
  const student = await tuned(flags.studentEndpoint, flags.studentModel);
  const inference = await tuned(flags.inferenceEndpoint, flags.inferenceModel);
  const engine = flags.engine ?? (base ? 'model' : 'rules');
  if (!base && engine !== 'rules') throw new InputError(`--engine ${engine} needs --endpoint.`);
  return { engine, models: base && { base, student, inference } };
}

/** For the record of a run. */
export function namesOf(models?: Models): Header['models'] {
  return { base: models?.base.id, student: models?.student?.id, inference: models?.inference?.id };
}
