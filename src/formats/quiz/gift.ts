import type { Question } from '../../domain/attempt';
import { htmlToText } from '../html-text';
import type { Quiz } from './quiz';
import { feedbackHtml, optionHtml, stemHtml } from './quiz-html';

// `->` would make it a matching question, but as HTML it is already `-&gt;`.
function escape(html: string): string {
  return (
    html
      .replace(/[\\#=~{}:]/g, '\\$&')
      // At the start, `%50%` would be a weight, `[html]` a format and `//` a comment.
      .replace(/^[%[/]/, (mark) => `&\\#${mark.charCodeAt(0)};`)
  );
}

export function writeGift({ questions }: Quiz): string {
  const blocks = questions.map((question, index) => {
    const options = question.options.map((option) => {
      const feedback = option.feedback ? `#${escape(feedbackHtml(option))}` : '';
      // With no `~` among its answers, a question is typed, and they are plain text.
      if (question.typed) {
        return `\t=%${option.isCorrect ? 100 : 0}%${escape(option.text)}${feedback}\n`;
      }
      return `\t${option.isCorrect ? '=' : '~'}${escape(optionHtml(question, option))}${feedback}\n`;
    });
    return `::Q${index + 1}::[html]${escape(stemHtml(question))}{\n${options.join('')}}\n`;
  });
  return blocks.join('\n');
}

// Escaped marks are swapped for private characters, so that only the real ones are left to split at.
const PRIVATE = 0xe000;
const hide = (text: string) =>
  text.replace(/\\([\\#=~{}:])/g, (_, mark) => String.fromCharCode(PRIVATE + mark.charCodeAt(0)));
const reveal = (text: string) =>
  text.replace(/[\ue000-\ue07f]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) - PRIVATE));

/** The questions and keys in a GIFT file. Null when the text is not one. */
export function readGift(text: string): Question[] | null {
  const blocks = hide(text.replace(/^[ \t]*(?:\/\/|\$CATEGORY).*$/gm, ''))
    .split(/\n\s*\n/)
    .filter((block) => block.trim() !== '');
  const questions = blocks.flatMap((block) => {
    // The title goes first, since one pattern for both would backtrack through every `::`.
    const untitled = block.trim().replace(/^::[^{]*?::/, '');
    const [, stem, answers = ''] = /^([^{}]*)\{\s*([=~#][^{}]*)\}$/.exec(untitled) ?? [];
    if (stem === undefined) return [];
    const isHtml = /^\s*\[html\]/.test(stem);
    const plain = (part: string) => {
      const shown = reveal(
        part.replace(/^\s*(?:%-?[\d.]+%)?(?:\[(?:html|plain|markdown|moodle)\])?/, ''),
      );
      return (isHtml ? htmlToText(shown) : shown).replace(/\s+/g, ' ').trim();
    };
    const choices = [...answers.matchAll(/([=~]|^#(?!\s*=))([^=~#]*)/g)];
    const right = choices.find(([, mark, body = '']) =>
      mark === '~' ? body.startsWith('%100%') : !body.startsWith('%0%'),
    );
    // A number may be followed by a tolerance.
    const correct =
      right && plain((answers.startsWith('#') ? right[2]?.split(':')[0] : right[2]) ?? '');
    const options = answers.includes('~')
      ? choices.map(([, , body = '']) => plain(body))
      : undefined;
    return [{ question: plain(stem), correct, options }];
  });
  // All or none: a question that went missing would put every later one against the wrong answers.
  return questions.length > 0 && questions.length === blocks.length ? questions : null;
}
