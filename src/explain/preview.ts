import type { ReadingSettings } from '../domain/attempt';
import type { Preview } from '../domain/diagnosis';
import { InputError } from '../domain/input-error';
import { readAlone } from '../maths/answers/same-answer';
import { unlessStuck } from '../maths/unworkable';
import { understand } from '../reading/understand';
import { previewOfAnswer, previewOfQuestion, readAsAsked } from './as-read';

export function previewQuestion(question: string, settings: ReadingSettings = {}): Preview {
  if (!question.trim()) return { kind: 'blank' };
  return previewOfQuestion(understand({ question }, settings), settings);
}

/** How a typed method is taken, or why it cannot be. */
export function previewMethod(method: string, settings: ReadingSettings = {}): Preview {
  if (!method.trim()) return { kind: 'blank' };
  try {
    const preview = previewOfQuestion(understand({ question: '?', method }, settings), settings);
    return preview.kind === 'read' ? { ...preview, inWords: false } : preview;
  } catch (error) {
    if (error instanceof InputError) return { kind: 'unreadable', reason: error.message };
    throw error;
  }
}

export function previewAnswer(
  answer: string,
  question: string,
  settings: ReadingSettings = {},
): Preview {
  if (!answer.trim()) return { kind: 'blank' };
  // A fault in the question is reported under the question's own box.
  const understood = question.trim() ? unlessStuck(() => understand({ question }, settings)) : null;
  const asAsked = understood && readAsAsked(answer, understood);
  const read = asAsked ?? readAlone(answer, settings);
  // A question that was not read may well want a word.
  const mayBeWord = !asAsked && read.kind === 'unreadable' && /^[a-z' -]+$/i.test(answer);
  return mayBeWord ? { kind: 'blank' } : previewOfAnswer(read, settings);
}
