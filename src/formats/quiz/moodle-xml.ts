import type { Question } from '../../domain/attempt';
import { decodeEntities, escapeMarkup, htmlToText } from '../html-text';
import type { Quiz, QuizOption, QuizQuestion } from './quiz';
import { feedbackHtml, optionHtml, stemHtml } from './quiz-html';

const text = (html: string) => `<text>${escapeMarkup(html)}</text>`;

const CHOICE_SETTINGS = `<single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>ABCD</answernumbering>`;

export function writeMoodleXml({ questions }: Quiz): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.map(questionXml).join('')}</quiz>\n`;
}

function questionXml(question: QuizQuestion, index: number): string {
  const { typed } = question;
  // What is typed is compared as plain text, in which a star would match anything.
  const answerOf = (option: QuizOption) =>
    typed ? option.text.replaceAll('*', '\\*') : optionHtml(question, option);
  const format = typed ? 'plain_text' : 'html';
  const answers = question.options.map(
    (option) => `    <answer fraction="${option.isCorrect ? 100 : 0}" format="${format}">
      ${text(answerOf(option))}
      <feedback format="html">${text(feedbackHtml(option))}</feedback>
    </answer>\n`,
  );
  return `  <question type="${typed ? 'shortanswer' : 'multichoice'}">
    <name><text>Q${index + 1}</text></name>
    <questiontext format="html">${text(stemHtml(question))}</questiontext>
    ${typed ? '<usecase>0</usecase>' : CHOICE_SETTINGS}
${answers.join('')}  </question>\n`;
}

/** The questions and keys in a Moodle XML file. Null when the text is not one. */
export function readMoodleXml(xml: string): Question[] | null {
  if (!/^\s*<[^]*<quiz[\s>]/.test(xml)) return null;
  return xml.split(/<question\s+(?=type)/).flatMap((part) => {
    const stem = part.split(/<questiontext\b/)[1];
    if (stem === undefined || /^type\s*=\s*["']description/.test(part)) return [];
    const answers = part.split(/<answer\s/).slice(1);
    const right = answers.find((answer) => /^[^>]*fraction\s*=\s*["']100/.test(answer));
    const options = /^type\s*=\s*["']multichoice/.test(part) ? answers.map(firstText) : undefined;
    return [{ question: firstText(stem), correct: right && firstText(right), options }];
  });
}

function firstText(xml: string): string {
  const content = between(xml, '<text>', xml.indexOf('</text>')) ?? '';
  const html = between(content, '<![CDATA[', content.lastIndexOf(']]>')) ?? decodeEntities(content);
  return htmlToText(html).replace(/\s+/g, ' ').trim();
}

/** A pattern would search to the end of the file again from every opening that is never closed. */
function between(xml: string, opening: string, end: number): string | undefined {
  const start = xml.indexOf(opening);
  return start >= 0 && end > start ? xml.slice(start + opening.length, end) : undefined;
}
