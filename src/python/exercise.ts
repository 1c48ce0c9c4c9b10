import { asCall, type Call } from './shapes';
import { checkProgramSize } from './prepare';
import type { PythonParser } from './tree';

/** What the task and its tests say about the program that is wanted. */
export interface Exercise {
  /** How the tests call a function. */
  callsTo(name: string): Call[];
  /** The names that the tests use. */
  names: ReadonlySet<string>;
  asksToReturn: boolean;
}

// A class shares one set of tests, so they are parsed once.
const recent = new Map<string, Omit<Exercise, 'asksToReturn'>>();
const MAX_RECENT = 64;

export function readExercise(parser: PythonParser, problem = '', tests = ''): Exercise {
  let read = recent.get(tests);
  if (!read) {
    read = readTests(parser, tests);
    if (recent.size >= MAX_RECENT) recent.clear();
    recent.set(tests, read);
  }
  return { ...read, asksToReturn: /\breturn(s|ed|ing)?\b/i.test(problem) };
}

function readTests(parser: PythonParser, tests: string): Omit<Exercise, 'asksToReturn'> {
  checkProgramSize(tests, 'The tests');
  const { byType } = parser.parse(asPython(tests));
  const calls = new Map<string, Call[]>();
  for (const call of (byType.get('call') ?? []).flatMap((node) => asCall(node) ?? [])) {
    const named = calls.get(call.name);
    if (named) named.push(call);
    else calls.set(call.name, [call]);
  }
  const names = new Set(byType.get('identifier')?.map(({ text }) => text));
  return { callsTo: (name) => calls.get(name) ?? [], names };
}

/** A doctest's call, with a result written under it, is as good as an assert. */
function asPython(tests: string): string {
  const examples = [...tests.matchAll(/^[ \t]*>>> (.*)(?=\n[ \t]*([^\s>.])|)/gm)];
  if (examples.length === 0) return tests;
  return examples.map(([, code, result]) => (result ? `assert ${code}` : code)).join('\n');
}
