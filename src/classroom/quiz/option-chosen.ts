import { only } from '../../domain/only';
import { placeOfLetter, type QuizQuestion } from '../../formats/quiz/quiz';
import { plainSymbols } from '../../maths/read/plain-symbols';

/** "B", "b)", "(B)", "Option B" and "B. 3/7". */
const LETTERED = /^(?:option\s*)?\(?([a-z])(?:[.):]\s*(.*))?$/is;

/** Platforms change spacing, case and the style of a symbol. The space in 1 1/2 matters. */
export function squashed(text: string): string {
  return plainSymbols(text)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
}

/** Strictest first. Two programs' outputs may differ only in their line breaks. */
const SPELLINGS: ((text: string) => string | number)[] = [
  (text) => text.trim(),
  (text) => text.trim().replace(/\s+/g, ' '),
  squashed,
  // A spreadsheet writes 0.50 as 0.5 or 0,5.
  (text) => (/^-?\d+(?:[.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : NaN),
];

export function optionWithText(texts: string[], cell: string): string | undefined {
  for (const spelling of SPELLINGS) {
    const same = texts.filter((text) => spelling(text) === spelling(cell));
    if (same.length > 0) return only(same);
  }
  return undefined;
}

function optionWithLetter(texts: string[], cell: string): string | undefined {
  const [, letter = '', rest] = LETTERED.exec(cell.trim()) ?? [];
  // A platform may have shuffled the options, so the words after a letter count for more.
  return rest ? optionWithText(texts, rest) : texts[placeOfLetter(letter) ?? -1];
}

/**
 * Gives the text of the option that a cell means, or the cell itself if it means none.
 * An option may itself be a letter, so all of the question's cells decide which comes first.
 */
export function optionReader(question: QuizQuestion, cells: string[]): (cell: string) => string {
  if (question.typed) return (cell) => cell;
  const texts = question.options.map(({ text }) => text);
  const filled = [...new Set(cells)].filter((cell) => cell.trim() !== '');
  const areLetters =
    filled.every((cell) => placeOfLetter(cell.trim()) !== undefined) &&
    !filled.every((cell) => texts.includes(cell.trim()));

  const meanings = new Map(
    filled.map((cell) => {
      const [byText, byLetter] = [optionWithText(texts, cell), optionWithLetter(texts, cell)];
      return [cell, areLetters ? (byLetter ?? byText) : (byText ?? byLetter)];
    }),
  );
  return (cell) => meanings.get(cell) ?? cell;
}
