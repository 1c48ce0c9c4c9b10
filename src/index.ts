// The public library. Whatever is exported here has to keep working in every later release.
export { diagnoseClass } from './classroom/diagnose-class';
export { InputError } from './domain/input-error';
export { diagnose } from './explain/diagnose';
export { likelyDistractors as distractors } from './explain/distractors';
export { fullCatalogue as catalogue } from './explain/full-catalogue';
export { openRanking, simulate } from './explain/without-models';
export { checkWorking } from './explain/working';
export { practise } from './practise/practise';

export type { ClassDiagnosis, ClassOptions } from './classroom/diagnose-class';
export type { Attempt, Question, ReadingSettings } from './domain/attempt';
export type { BeliefRecord, LabelledAnswer } from './domain/belief-record';
export type { CatalogueEntry } from './domain/catalogue-entry';
export type { Diagnosis, Reading, Verdict } from './domain/diagnosis';
export type { Evidence, Finding, Step } from './domain/finding';
export type { CheckedLine, CheckedWorking, LineVerdict, Working } from './domain/working';
export type { Distractor } from './explain/distractors';
export type { Simulation, SimulationRequest } from './explain/simulate-by-rule';
export type { Ranking } from './explain/without-models';
export type { NamedFile } from './formats/read-zip';
export type { PractiseOptions, PractiseRequest, PractiseResult } from './practise/practise';
