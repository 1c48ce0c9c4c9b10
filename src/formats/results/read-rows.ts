import { InputError } from '../../domain/input-error';
import { checkWidth, isRepeatedHeader, plainHeading } from '../read-table';
import { cleanCell } from '../sheets/clean-cell';
import type { Sheet } from '../sheets/read-sheets';
import { askedIn, countParts, type Cells } from './answers-in-row';
import { numberIn, type ColumnPlan, type Slot, type WhoColumns } from './column-plan';
import { roleOf, type Header } from './headings';
import { markFromTotal, platformMark } from './platform-marks';
import { ResultsBuilder, type Identity, type Results } from './results';

const SUMMARY =
  /^(?:(?:overall|class|group|grand)?(?:average|mean|total)s?|classscoring|median|sum|count|pointspossible|maximum|max(?:imum)?(?:marks?|score|points))$/;
/** What a row under the header may hold in place of answers: dashes, or what each is worth. */
const FILLER = /^(?:[-–—_.]*|\(?[\d.,]+ ?(?:points?|pts?|marks?)\)?)$/i;
const A_REMARK =
  /^[^\p{L}\p{N}]+$|^#|^\/\/|: |\.$|^(?:export|generat|creat|download|print)ed\b|^(?:end of|page \d|notes?\b)|^\d+ rows/iu;

/** Every row ends up as answers, as the key, or in the list of those skipped. */
export function readRows(
  sheet: Sheet,
  headerRow: number,
  header: Header,
  plan: ColumnPlan,
): Results {
  const results = new ResultsBuilder();
  results.notes.push(...(plan.notes ?? []));
  const rows = sheet.rows();
  while (rows.at(-1)?.every((cell) => cell.trim() === '')) rows.pop();
  const reader = new RowReader(
    plan,
    results,
    plan.slots.map((slot) => countParts(slot, plan, rows)),
  );

  for (const [index, raw] of rows.entries()) {
    if (index === headerRow) continue;
    const source = `Row ${index + 1}`;
    const values = raw.map(cleanCell);
    const filled = values.filter(Boolean);
    const isOneCell = filled.length === 1;

    if (filled.length === 0) results.skip(source, 'Empty');
    else if (index < headerRow) results.skip(source, 'Above the header');
    else if (isRepeatedHeader(values, header.plain)) results.skip(source, 'The header again');
    else if (isOneCell && A_REMARK.test(filled[0] ?? ''))
      results.skip(source, `A remark: ${filled[0]}`);
    else {
      if (sheet.delimiter) checkWidth(values, header.cells.length, index + 1, sheet.delimiter);
      reader.read((column) => values[column ?? -1] ?? '', source);
    }
  }

  const read = reader.withKeyRows(results.finish('maths', plan.layout));
  if (read.responses.length > 0) return read;
  const last = read.skipped.findLast(({ reason }) => reason.startsWith('No '));
  const cause = last ? ` ${last.source} has ${last.reason.toLowerCase()}.` : '';
  throw new InputError(`The file has a header but no answers under it.${cause}`);
}

class RowReader {
  #anonymous = 0;
  /** Rows that a teacher has added to give each column's question or its right answer. */
  readonly #keyRows: { question?: Cells; key?: Cells } = {};
  readonly #slots = new Map<number, Slot>();

  constructor(
    private readonly plan: ColumnPlan,
    private readonly results: ResultsBuilder,
    /** For each of the plan's slots, how many answers it holds. */
    private readonly parts: number[],
  ) {}

  read(cells: Cells, source: string): void {
    const { plan, results } = this;
    const identity = identityIn(cells, plan.who);
    const isNamelessKey = plan.hasNamelessKey && !identity && !this.#keyRows.key;
    const named = plan.isLong ? undefined : keyRowNamed(identity?.name ?? '');
    const role = isNamelessKey ? 'key' : named;
    if (role) {
      this.#keyRows[role] = cells;
      return results.skip(source, role === 'key' ? 'Used as the key' : 'Used as the questions');
    }
    if (SUMMARY.test(plainHeading(identity?.name ?? cells(0))))
      return results.skip(source, 'A summary, not a pupil');
    if (plan.isLong && !cells(plan.slots[0]?.question)) return results.skip(source, 'No question');
    if (!identity && plan.isLong) return results.skip(source, 'No pupil');
    if (!identity && plan.slots.every(({ answer }) => FILLER.test(cells(answer)))) {
      return results.skip(source, 'No pupil and no answers');
    }

    const order = numberIn(cells(plan.attempt)) || 0;
    const asked = plan.slots.flatMap((slot, index) => {
      const isUnasked = plan.omitsUnasked && !cells(slot.answer) && !cells(slot.points);
      // Moodle lists a pupil who never began, with no questions.
      const hasNoQuestion = slot.question !== undefined && ['', '-'].includes(cells(slot.question));
      return isUnasked || hasNoQuestion ? [] : askedIn(cells, slot, plan, this.parts[index] ?? 1);
    });
    if (asked.length === 0) return results.skip(source, 'No answers');

    const pupil = results.pupil(
      identity ?? { name: `Anonymous ${++this.#anonymous}`, anonymous: true },
    );
    const byTotal =
      plan.total && markFromTotal(numberIn(cells(plan.total.column)) / plan.total.full, asked);
    asked.forEach(({ slot, part, answer, question }, index) => {
      const place = results.question(question, `${slot.answer} ${JSON.stringify(question)}`);
      this.#slots.set(place, slot);
      const platform = byTotal?.[index] ?? platformMark(cells(slot.points), slot.fullPoints);
      const tried = plan.isLong ? place : `${slot.answer} ${part}`;
      results.add(pupil, place, { slot: String(tried), order, answer, platform, source });
    });
  }

  withKeyRows(results: Results): Results {
    const questions = results.questions.map((question, place) => {
      const column = this.#slots.get(place)?.answer;
      const correct = this.#keyRows.key?.(column) || question.correct;
      return {
        ...question,
        question: this.#keyRows.question?.(column) || question.question,
        ...(correct && { correct }),
      };
    });
    return { ...results, questions };
  }
}

function keyRowNamed(name: string): 'question' | 'key' | undefined {
  const role = roleOf(name) ?? roleOf(name.replace(/s$/i, ''));
  if (role === 'answer') return 'key';
  return role === 'key' || role === 'question' ? role : undefined;
}

function identityIn(cells: Cells, who: WhoColumns): Identity | undefined {
  const known = (column?: number) => cells(column).replace(/^(?:anonymous|-)$/i, '');
  const [full, first, last] = [known(who.name), known(who.firstName), known(who.lastName)];
  // Beside a column of first names, "Name" or "Nom" holds the rest, and the other way round.
  const parts =
    full.includes(first) && full.includes(last) ? [full] : [first || full, last || (first && full)];
  const email = known(who.email).toLowerCase();
  const id = known(who.id).replace(/^(\d+)[.,]0+$/, '$1');
  const name = parts.filter(Boolean).join(' ') || email || id;
  return name ? { name, ...(email && { email }), ...(id && { id }) } : undefined;
}
