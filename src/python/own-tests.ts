import { mask, splitLines, type Line } from './lines';

export interface OwnTests {
  /** The program without any tests that were pasted under it. */
  code: string;
  /** What was cut off, so that `code + below` is the whole file. */
  below: string;
  /** What was cut off, or else the examples in its docstrings. */
  tests?: string;
}

const DEFINES = /^(?:def|class)\s+(\w+)/;
const STARTS_TESTS = /^(?:def test_|class Test|class \w+\((?:unittest\.)?TestCase\)|@pytest\.)/;
const DOCSTRING = /("""|'{3})([^]*?)\1/g;

/** Finds the tests that a program carries with it. It reads lines, so broken code will do. */
export function ownTests(source: string): OwnTests {
  if (!/assert|>>>/.test(source)) return { code: source, below: '' };
  const start = firstTest(splitLines(mask(source)))?.start ?? source.length;
  const [code, below] = [source.slice(0, start), source.slice(start)];
  const examples = [...code.matchAll(DOCSTRING)].flatMap(
    ([, , text = '']) => /^[ \t]*>>> [^]*/m.exec(text)?.[0].trimEnd() ?? [],
  );
  return { code, below, tests: below || examples.join('\n\n') || undefined };
}

/** An assert that only guards a script's input is no test: a test uses something that was defined. */
function firstTest(lines: Line[]): Line | undefined {
  const outer = lines.filter(({ indent }) => indent === '');
  const isDefinition = ({ text }: Line) => DEFINES.test(text) && !STARTS_TESTS.test(text);
  const defined = new Set(outer.filter(isDefinition).map(({ text }) => DEFINES.exec(text)?.[1]));
  const usesProgram = ({ text }: Line) => text.match(/\w+/g)?.some((name) => defined.has(name));
  const rest = outer.slice(outer.findLastIndex(isDefinition) + 1);
  if (defined.size === 0) return undefined;
  const isAssert = ({ text }: Line) => /^assert\b/.test(text);

  return rest.find((line, index) => {
    if (STARTS_TESTS.test(line.text)) return true;
    if (!/^if __name__\b/.test(line.text)) return isAssert(line) && usesProgram(line);
    const end = rest[index + 1]?.start ?? Infinity;
    const inside = lines.filter(({ start }) => start > line.start && start < end);
    return inside.some((one) => isAssert(one) && usesProgram(one));
  });
}
