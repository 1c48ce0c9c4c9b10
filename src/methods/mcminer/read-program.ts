import type { Note, StudentProgram } from '../../domain/mining';
import { PYTHON_CATALOGUE, type PythonRecord } from '../../misconceptions/python/catalogue';
import { KEYWORDS } from '../../python/builtins';
import { applyEdits } from '../../python/edits';
import { readExercise } from '../../python/exercise';
import { lineFinder, mask, splitLines, type Line } from '../../python/lines';
import { lacksColon, prepare } from '../../python/prepare';
import { Program } from '../../python/program';
import type { PythonParser, Tree } from '../../python/tree';

/** A belief that broke the syntax, with the source before and after it was mended. */
export interface Mended {
  record: PythonRecord;
  lines: number[];
  before: string;
  after: string;
}

export interface ReadProgram {
  /** What the student wrote, without notebook commands or pasted characters. */
  source: string;
  mended: Mended[];
  /** The analysis of the source once it is mended. Its lines keep their numbers. */
  program: Program;
  notes: Note[];
}

/** Parses a program. Where it does not compile, it is mended so that the rest can still be read. */
export function readProgram(
  parser: PythonParser,
  { code, problem, tests }: StudentProgram,
  records = PYTHON_CATALOGUE,
): ReadProgram {
  const { source, lines, notes } = prepare(code);
  let tree = parser.parse(source);
  const mended: Mended[] = [];
  if (mayBeBroken(tree)) {
    const whole = mendAll({ source, lines }, records, mended, notes);
    if (whole !== source) tree = parser.parse(whole);
  }

  const lineAt = lineFinder(tree.root.source);
  const [oldPrint] = tree.byType.get('print_statement') ?? [];
  // A bracket or quote that is left open makes an ordinary call look like one too.
  if (oldPrint && !/^print\s*\(/.test(oldPrint.text)) {
    const line = lineAt(oldPrint.start);
    const message = `Line ${line} is a Python 2 print. In Python 3 it needs brackets: print(…).`;
    notes.push({ kind: 'python-2', line, message });
  }
  if (tree.errorAt !== undefined && notes.length === 0) {
    const line = lineAt(tree.errorAt);
    notes.push({
      kind: 'syntax',
      line,
      message: `Python cannot read the code at or just after line ${line}.`,
    });
  }
  const isSound = tree.errorAt === undefined && !notes.some(({ kind }) => kind === 'indentation');
  const program = new Program(tree, readExercise(parser, problem, tests), isSound);
  return { source, mended, program, notes };
}

/** tree-sitter reads `x: 5` as an annotation, `++x` as two signs, and a keyword as a name. */
function mayBeBroken({ errorAt, byType, root }: Tree): boolean {
  return (
    errorAt !== undefined ||
    /^[ \t]*(\+\+|--)|\w(\+\+|--)[; ]*(#.*)?$/m.test(root.source) ||
    !!byType.get('assignment')?.some((node) => !node.child('right')) ||
    !!byType.get('identifier')?.some(({ text }) => KEYWORDS.has(text))
  );
}

function mendAll(
  original: { source: string; lines: Line[] },
  records: readonly PythonRecord[],
  mended: Mended[],
  notes: Note[],
): string {
  let { source, lines } = original;
  for (const record of records) {
    const mends = record.mend?.(lines) ?? [];
    if (mends.length === 0) continue;
    const after = applyEdits(
      source,
      mends.flatMap(({ edits }) => edits),
    );
    const lineAt = lineFinder(source);
    mended.push({ record, lines: mends.map(({ at }) => lineAt(at.start)), before: source, after });
    [source, lines] = [after, splitLines(mask(after))];
  }

  const unfinished = lines.filter(lacksColon);
  if (unfinished[0]) {
    const line = lineFinder(source)(unfinished[0].start);
    notes.push({ kind: 'syntax', line, message: `Line ${line} needs a colon at the end.` });
  }
  return applyEdits(
    source,
    unfinished.map(({ end }) => ({ start: end, end, text: ':' })),
  );
}
