import type { ReadingSettings } from '../../domain/attempt';
import { noValueIn } from '../../maths/answers/kinds/no-value';
import type { ReadingContext } from '../../maths/read/reading-context';
import { withNamesMarked } from './find-names';
import { withUnitsMarked } from './find-units';
import { findLabels } from './labels';
import { wordsIn } from './prose';
import { readStatement } from './read-statement';
import { RELATION, type Stretch } from './split-line';
import { StandIns } from './stand-ins';
import type { Clause } from './statement';

const CLOCK_TIME = /^[^:]*(?:\b[012]?\d:[0-5]\d\b[^:]*)+$|\d\s?[ap]\.?m\b(?<![-+×=]\s?\d+am)/i;
const NOT_A_STATEMENT = /[≠∝]|^[a-z ]+=\s*\?$|^\(\s*-?[\d./]+\s*,\s*-?[\d./]+\s*\)$|^[^\w□α-ω]*$/;
// Where `m` is algebra elsewhere, a last ` m` may still be metres.
const LAST_LETTER = /(?<=\d\s)[mgshlp](?=(?:\^\{?[23]\}?)?$)/;

/** The statements in one stretch of a line, and the words that are left over. */
export function readClauses(stretch: Stretch, letters: Set<string>, settings: ReadingSettings) {
  if (NOT_A_STATEMENT.test(stretch.text)) return { clauses: [], remarks: [stretch.text] };
  const phrase = phraseIn(stretch);
  if (phrase) return { clauses: [phrase], remarks: [] };

  const read = readWith(stretch, letters, settings);
  const [doubtful = ''] = LAST_LETTER.exec(stretch.text) ?? [];
  const last = read.clauses.at(-1);
  if (last && letters.has(doubtful)) {
    const others = new Set([...letters].filter((name) => name !== doubtful));
    last.readings.push(...(readWith(stretch, others, settings).clauses.at(-1)?.readings ?? []));
  }
  return read;
}

function phraseIn({ text, joiner }: Stretch): Clause | null {
  const line = /^[a-z' ]{8,}$/i.test(text) ? noValueIn(text.trim()) : null;
  if (line?.kind !== 'phrase') return null;
  const readings = [{ kind: 'condition' as const, value: line, written: line }];
  return { joiner, label: '', readings, continues: false, isLoose: false };
}

function readWith(stretch: Stretch, letters: Set<string>, settings: ReadingSettings) {
  const standIns = new StandIns(stretch.text);
  const marked = withUnitsMarked(withNamesMarked(stretch.text, standIns), letters, standIns);
  const spelt = (text: string) =>
    standIns
      .spelt(text)
      .replace(/(\d[\d.,]*) ([£$€])/g, '$2$1')
      .replace(/\s+/g, ' ')
      .trim();
  const parts = findLabels(marked, letters);

  const clauses = parts
    .filter(({ label, maths }) => label !== '' || maths !== '')
    .map(({ label, maths }, index): Clause => {
      const isWordFormula = maths === '' && /=.*\w/.test(label);
      const context = contextFor(maths, letters, settings);
      return {
        joiner: index === 0 ? stretch.joiner : '',
        label: spelt(label),
        continues: label === '' && /^\s*[=≈]/.test(maths),
        isLoose: stretch.isLoose || CLOCK_TIME.test(stretch.text),
        ...(isWordFormula ? { readings: [] } : readStatement(maths, context, standIns)),
      };
    });
  // A sentence may have a number in it, and need not make sense as maths.
  const isSentence = !RELATION.test(marked) && clauses.some((it) => it.label && it.reason);
  if (isSentence || clauses.length === 0) return { clauses: [], remarks: [stretch.text] };
  return { clauses, remarks: parts.map(({ remark }) => spelt(remark)) };
}

function contextFor(maths: string, known: Set<string>, settings: ReadingSettings): ReadingContext {
  // A label's letters were not counted, and a run with no word in it is a product.
  const products = wordsIn(maths, known).length === 0 ? maths.match(/[a-z]{2,}/gi) : null;
  const letters = new Set([...known, ...(products ?? []).join('')]);
  const mayBeRoots = known.size > 0 && /^\s*(?:[a-z]?\s*=)?[^=]*$/i.test(maths);
  return { ...settings, letters, ...(mayBeRoots && { commasSeparate: 'maybe' as const }) };
}
