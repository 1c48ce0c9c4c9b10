// The public library. Whatever is exported here has to keep working in every later release.
export { fullCatalogue as catalogue } from './explain/full-catalogue';
export { diagnose } from './explain/diagnose';
export { InputError } from './domain/input-error';

export type { Attempt, ReadingSettings } from './domain/attempt';
export type { CatalogueEntry } from './domain/catalogue-entry';
export type { Diagnosis, Verdict } from './domain/diagnosis';
export type { Evidence, Finding, Step } from './domain/finding';
