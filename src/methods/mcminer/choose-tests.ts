import { testingOf, type StudentProgram, type Testing } from '../../domain/mining';
import { ownTests } from '../../python/own-tests';
import { checkProgramSize, prepare } from '../../python/prepare';
import { isLiteral } from '../../python/shapes';
import type { PythonParser } from '../../python/tree';
import { readProgram } from './read-program';

export interface ChosenTests {
  /** The program, and the tests that were pasted under it. */
  code: string;
  below: string;
  /** Unset when there is nothing to test it with. */
  testing?: Testing;
  areOwn?: true;
  /** Why a model solution gave no tests. */
  problem?: string;
}

const NEEDS_EXAMPLES =
  'The model solution needs something to work on. Add what is typed in, or calls to try.';

/** The teacher's tests if there are any, then the model solution's, and then the program's own. */
export function chooseTests(parser: PythonParser, student: StudentProgram): ChosenTests {
  checkProgramSize(student.code);
  const { code, below, tests: own } = ownTests(student.code.replace(/\r\n?/g, '\n'));
  const given = testingOf(student);
  if (given.solution) given.solution = prepare(given.solution).source;
  if (given.tests || given.cases) return { code, below, testing: given };
  const fromSolution = given.solution && testsFrom(parser, given.solution, student.input);
  if (fromSolution) return { code, below, testing: { ...given, ...fromSolution } };
  if (own) return { code, below, testing: { ...given, tests: own }, areOwn: true };
  return { code, below, ...(given.solution && { problem: NEEDS_EXAMPLES }) };
}

/** Inputs are never made up, as a right program owes nothing to input that its task rules out. */
function testsFrom(parser: PythonParser, solution: string, typed: string[] = []) {
  const { code, tests } = ownTests(solution);
  if (tests) return { tests, solution: code };
  const { program } = readProgram(parser, { code });
  const calls = program.functions
    .flatMap(({ calls, owner }) => (owner ? [] : calls))
    .filter(({ node, args }) => !program.definitionAround(node) && args.every(isLiteral))
    .filter(({ args }) => args.length > 0);
  if (calls.length > 0) return { tests: calls.map(({ node }) => node.text).join('\n') };
  const isFed = typed.length > 0 || program.builtinCalls('input').length === 0;
  const isScript = program.root.children.some(({ type }) => !/definition|import/.test(type));
  return isFed && isScript ? { cases: [{ input: typed.join('\n') }] } : undefined;
}
