import { InputError } from '../../domain/input-error';
import { readTable, tableText } from '../read-table';
import type { NamedFile } from '../read-zip';
import { ResultsBuilder, type Results } from '../results/results';
import { checkedProgram, holdsProgram, programIn } from './program-text';

const MAIN_TABLE = /(?:^|\/)MainTable\.csv$/i;
const EVENTS = {
  required: { pupil: ['SubjectID'], state: ['CodeStateID'], type: ['EventType'] },
  optional: { problem: ['ProblemID', 'AssignmentID'], order: ['Order'] },
};

/** Reads a ProgSnap2 data set, whose programs are in folders or in one table. Null if it is not one. */
export function readProgSnap(files: NamedFile[]): Results | null {
  const main = files.find(({ path }) => MAIN_TABLE.test(path));
  if (!main) return null;
  const events = readTable(tableText(main.bytes), EVENTS);
  if (!events)
    throw new InputError('MainTable.csv needs the columns SubjectID, EventType and CodeStateID.');

  const states = codeStates(files);
  // Some tools record only runs.
  const handedIn = events.some(({ cells }) => cells.type === 'Submit') ? 'Submit' : 'Run.Program';
  const results = new ResultsBuilder();
  for (const { number, cells } of events) {
    const source = `Row ${number} of MainTable.csv`;
    try {
      if (cells.type !== handedIn) throw new InputError('Not a submission');
      const answer = states
        .get(cells.state)
        ?.map((read) => read())
        .join('\n');
      if (answer === undefined) throw new InputError('Its program is missing');
      const label = cells.problem || 'Program';
      const pupil = results.pupil({ name: cells.pupil });
      const question = results.question({ label, question: label });
      results.add(pupil, question, {
        slot: label,
        order: Number(cells.order) || 0,
        answer,
        source,
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      results.skip(source, error.message);
    }
  }
  return results.finish('python', 'ProgSnap2');
}

/** Read only when an event refers to them: most states are edits along the way. */
function codeStates(files: NamedFile[]): Map<string, (() => string)[]> {
  const states = new Map<string, (() => string)[]>();
  for (const file of files) {
    if (/(?:^|\/)CodeStates\.csv$/i.test(file.path)) {
      const layout = { required: { id: ['CodeStateID'], code: ['Code'] }, optional: {} };
      for (const { cells } of readTable(tableText(file.bytes), layout) ?? []) {
        states.set(cells.id, [() => checkedProgram(cells.code)]);
      }
    }
    const id = /(?:^|\/)CodeStates\/([^/]+)\//i.exec(file.path)?.[1];
    if (id && holdsProgram(file.path))
      states.set(id, [...(states.get(id) ?? []), () => programIn(file)]);
  }
  return states;
}
