import type { Diagnosis } from '../domain/diagnosis';
import { InputError } from '../domain/input-error';
import { diagnose } from '../explain/diagnose';

/** Diagnoses with no key. Input that the engine refuses counts as not worked out. */
export function markWithoutKey(question: string, answer: string, options?: string[]): Diagnosis {
  try {
    return diagnose({ question, answer, options });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = error;
    return {
      verdict: 'unmarked',
      readAs: [],
      expected: null,
      reading: null,
      findings: [],
      working: [],
      message,
    };
  }
}
