import { describe, expect, test } from 'vitest';
import { fullCatalogue } from '../../../src/explain/full-catalogue';
import { injectBelief, mine } from '../../../src/explain/mine';
import { pythonCatalogue } from '../../../src/explain/python-catalogue';
import { predictionsFor } from '../../../src/practise/python/predictions';
import { Tutor } from '../../../src/practise/tutor';
import { testParser } from '../../python/test-parser';
import { testRunner } from '../../python/test-runner';

const tools = { parser: await testParser(), runner: testRunner() };
const entries = pythonCatalogue();

async function findingIn(id: string, code: string, tests?: string) {
  const { findings } = await mine([{ code, tests }], tools);
  return findings.find((finding) => finding.id === id);
}

test('has each of the 64 real beliefs in McMiner once, and at least 25 more', () => {
  const numbers = entries.flatMap(({ sameAs }) => sameAs.mcminer ?? []).map(Number);
  const real = Array.from({ length: 67 }, (_, index) => index + 1).filter((n) => n < 58 || n > 60);
  expect(numbers.sort((a, b) => a - b)).toEqual(real);
  expect(entries.length - numbers.length).toBeGreaterThanOrEqual(25);
});

test('shares no id with another record of either subject', () => {
  const ids = fullCatalogue().map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each(entries)('$id', ({ id, example: { wrong, right, tests }, prediction, injects }) => {
  test('is found in its example, and proved where that has tests', async () => {
    expect((await findingIn(id, wrong, tests))?.evidence).toBe(tests ? 'replayed' : 'observed');
  });

  test('leaves the corrected example alone', async () => {
    const { findings, programs } = await mine([{ code: right, tests }], tools);
    expect(findings.filter((finding) => finding.id === id || finding.harmful)).toEqual([]);
    expect(programs[0]?.run?.tests.filter(({ passed }) => !passed) ?? []).toEqual([]);
  });

  test(injects ? 'is found again after it is injected' : 'is not injected by rule', async () => {
    const { code } = await injectBelief({ code: right, tests, misconception: id }, tools);
    expect(code !== null).toBe(injects);
    if (code !== null) expect(await findingIn(id, code, tests)).toBeDefined();
  });

  test('has a tiny program that Python runs against the belief', async () => {
    const { output, ending } = await tools.runner.run({ code: prediction.code });
    const error = ending.kind === 'raised' ? ending.error.split(':')[0] : '';
    expect(`${output}${error}`.trim()).toBe(prediction.prints);
    expect(prediction.believed).not.toBe(prediction.prints);
  });
});

test.each(entries)('Python prints what Practise says it does, for $id', async (entry) => {
  const programs = predictionsFor(entry).slice(1);
  for (const { code, prints } of [...programs.slice(0, 1), ...programs.slice(-1)]) {
    const { output, ending } = await tools.runner.run({ code });
    const error = ending.kind === 'raised' ? ending.error.split(':')[0] : '';
    expect(`${output}${error}`.trim(), code).toBe(prints);
  }
});

test('Python prints what Practise says it does, for programs in two parts', async () => {
  const tutor = Tutor.with({});
  const drawn = entries.flatMap(({ id }) => tutor.stock(id, 1, 1));
  const joined = drawn.filter(({ code }) => code!.includes('# And then'));
  expect(joined.length).toBeGreaterThan(30);
  for (const question of joined) {
    const { output } = await tools.runner.run({ code: question.code! });
    const { diagnosis } = tutor.judge({ question, answer: output });
    expect([diagnosis.expected, diagnosis.verdict], question.code).toEqual([
      output.trim(),
      'correct',
    ]);
    expect(tutor.wrongAnswers(question).size).toBeGreaterThan(1);
  }
});
