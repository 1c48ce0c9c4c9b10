import type { Finding } from '../domain/finding';
import type { CheckedLine, CheckedWorking, Working } from '../domain/working';

import { classifyStep, hasWords } from '../methods/algebra-errors/classify-step';
import { isErrorClass, VALID_CLASSES } from '../methods/algebra-errors/error-class';
import type { Classifier } from '../ports/classifier';
import { suggestedFinding } from '../working/explain/step-classes';

// The 19 classes are all about solving linear equations, and so is everything the model has seen.
const LINEAR_EQUATION = /^[^=<>≤≥^√,]+=[^=<>≤≥^√]+$/;

/** Whether the classifier has anything to look at. It is not worth starting otherwise. */
export function hasLinesToClassify({ steps }: CheckedWorking): boolean {
  return steps.some(isBad);
}

/**
 * Adds the classifier's view of each bad line. It changes no verdict, and adds nothing where it
 * is unsure or where its class contradicts the verdict.
 */
export async function addClasses(
  checked: CheckedWorking,
  classifier: Classifier,
  { actions = [] }: Partial<Working> = {},
): Promise<CheckedWorking> {
  const steps: CheckedLine[] = [];
  for (const [index, line] of checked.steps.entries()) {
    const above = checked.steps[index - 1];
    const action = actions[index] ?? line.note ?? (above?.role === 'note' ? above.note : undefined);
    steps.push(isBad(line) ? await withClass(line, action, classifier) : line);
  }
  return { ...checked, steps };
}

function isBad({ verdict, from }: CheckedLine): boolean {
  return from !== undefined && verdict !== 'sound' && verdict !== 'blank';
}

async function withClass(line: CheckedLine, action: string | undefined, classifier: Classifier) {
  const step = { before: line.from ?? '', after: line.readAs, action };
  const { class: name, scores, confident } = await classifyStep(step, classifier);
  if (!confident) return line;

  let finding: Finding = { id: name, belief: name, evidence: 'suggested', steps: [] };
  if (isErrorClass(name)) {
    const fitsVerdict = VALID_CLASSES.has(name) === (line.verdict === 'unhelpful');
    if (!fitsVerdict || !LINEAR_EQUATION.test(step.before)) return line;
    finding = suggestedFinding(name, step);
  }
  // Beside a rule's exact account, one of the 19 classes would only be a vaguer rival.
  // A line with words in it keeps its class, but no advice on algebra would make sense of it.
  // That two lines are not equal is what the verdict says already.
  const isBare = line.findings.length === 0 && !hasWords(line.readAs);
  const isNews = !isErrorClass(name) || (isBare && name !== 'EXPRESSION_NOT_EQUIVALENT');
  return {
    ...line,
    classified: { class: name, score: scores[name] ?? 0 },
    findings: isNews ? [...line.findings, finding] : line.findings,
  };
}
