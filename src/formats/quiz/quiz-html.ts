import { escapeMarkup } from '../html-text';
import type { QuizOption, QuizQuestion } from './quiz';

/** On one line, since a blank line ends a question in GIFT. */
function lines(text: string): string {
  return escapeMarkup(text).replaceAll('\n', '<br>');
}

export function stemHtml({ stem, code }: QuizQuestion): string {
  return code === undefined ? lines(stem) : `${lines(stem)}<pre>${lines(code.trimEnd())}</pre>`;
}

export function optionHtml({ code }: QuizQuestion, { text }: QuizOption): string {
  return code === undefined ? lines(text) : `<code>${lines(text)}</code>`;
}

export function feedbackHtml({ feedback = '' }: QuizOption): string {
  return lines(feedback).replace(/`([^`]+)`/g, '<code>$1</code>');
}
