import { expose } from 'comlink';

// Nothing is imported outright, so that the parts share their code without importing this script.
const arithmetic = loaded(() => import('../src/explain/just-arithmetic'));
const everything = loaded(() => import('../src/explain/everything-for-check'));

/** A browser remembers a failed import, so the page is told to start a fresh worker. */
function loaded<Module>(load: () => Promise<Module>): () => Promise<Module> {
  return () =>
    load().catch((error: unknown) => {
      reportError(error);
      return new Promise<never>(() => {});
    });
}

type Everything = Awaited<ReturnType<typeof everything>>;
type Arithmetic = Awaited<ReturnType<typeof arithmetic>>;

/** Calls it by name, after trying any version that is in the first load. */
function offer<Name extends keyof Everything>(name: Name, first?: keyof Arithmetic) {
  type Call = (...input: Parameters<Everything[Name]>) => ReturnType<Everything[Name]>;
  return async (...input: Parameters<Call>) =>
    (first && ((await arithmetic())[first] as Call)(...input)) ??
    ((await everything())[name] as Call)(...input);
}

const rules = {
  diagnose: offer('diagnose', 'diagnoseArithmetic'),
  previewQuestion: offer('previewQuestion', 'previewArithmetic'),
  previewAnswer: offer('previewAnswer', 'previewArithmeticAnswer'),
  openInquiry: offer('openInquiry', 'openArithmeticInquiry'),
  answerInquiry: offer('answerInquiry'),
  demonstrate: offer('demonstrate'),
  freshQuestion: offer('freshQuestion'),
  previewMethod: offer('previewMethod'),
  similarQuestion: offer('similarQuestion'),
};

export type Rules = typeof rules;

expose(rules);
