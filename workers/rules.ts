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

/** Offers a function of the whole engine, after trying any version that is in the first load. */
function offer<Input extends unknown[], Output>(
  whole: (module: Everything) => (...input: Input) => Output,
  first?: (module: Arithmetic) => (...input: Input) => Output | undefined,
) {
  return async (...input: Input) =>
    first?.(await arithmetic())(...input) ?? whole(await everything())(...input);
}

const rules = {
  diagnose: offer(
    (all) => all.diagnose,
    (first) => first.diagnoseArithmetic,
  ),
  previewQuestion: offer(
    (all) => all.previewQuestion,
    (first) => first.previewArithmetic,
  ),
  previewAnswer: offer(
    (all) => all.previewAnswer,
    (first) => first.previewArithmeticAnswer,
  ),
  openInquiry: offer(
    (all) => all.openInquiry,
    (first) => first.openArithmeticInquiry,
  ),
  answerInquiry: offer((all) => all.answerInquiry),
  illustrate: offer((all) => all.illustrate),
  figureFor: offer((all) => all.figureFor),
  tipFor: offer((all) => all.tipFor),
  tryStep: offer((all) => all.tryStep),
  freshQuestion: offer((all) => all.freshQuestion),
  previewMethod: offer((all) => all.previewMethod),
  similarQuestion: offer((all) => all.similarQuestion),
};

export type Rules = typeof rules;

expose(rules);
