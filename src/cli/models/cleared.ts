import { clearsBeliefs, readScorecard } from '../../bench/scorecard/scorecard';
import { InputError } from '../../domain/input-error';
import type { LanguageModel } from '../../ports/language-model';
import { importFile } from '../io/files';
import { warn } from '../io/output';

/** Whether the scorecard in this file allows this model's beliefs to be shown. */
export async function isClearedBy(path: string | undefined, model?: LanguageModel) {
  if (path === undefined) return false;
  if (!model)
    throw new InputError('--scorecard is for a language model, so it needs --endpoint too.');
  const card = await importFile(path, (bytes) => readScorecard(new TextDecoder().decode(bytes)));
  if (card.model !== model.id) {
    throw new InputError(`${path} is the scorecard of "${card.model}", not of "${model.id}".`);
  }
  if (!clearsBeliefs(card)) warn('This model did not pass its scorecard, so it names no beliefs.');
  return clearsBeliefs(card);
}
