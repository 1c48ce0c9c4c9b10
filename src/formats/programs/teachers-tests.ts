export function isTestFile(path: string): boolean {
  return /(?:^|\/)(?:test_[^/]*|[^/]*_test|conftest|setup)\.py$/i.test(path);
}

/**
 * Rewrites a simple pytest file as top-level asserts, to run straight after the pupil's `module`.
 * Undefined when it tests something else, or needs more than plain functions and asserts.
 */
export function testsFor(module: string, source: string): string | undefined {
  const lines = source.split('\n');
  const isOwnImport = (line: string) =>
    line.startsWith(`from ${module} import `) && !/ as |\(/.test(line);
  const rest = lines.filter((line) => !isOwnImport(line));
  if (rest.length === lines.length || rest.some((line) => /^\s*(?:import|from) /.test(line)))
    return undefined;

  const calls = [...source.matchAll(/^def (test\w*)\(\):/gm)].map(
    ([, name]) => `assert ${name}() is None`,
  );
  const tests = [...rest, ...calls].join('\n').trim();
  return /^assert /m.test(tests) ? `${tests}\n` : undefined;
}
