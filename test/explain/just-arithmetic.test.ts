import { expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random';
import { diagnose } from '../../src/explain/diagnose';
import { distractors } from '../../src/explain/distractors';
import { openInquiry } from '../../src/explain/follow-up';
import { diagnoseArithmetic, openArithmeticInquiry } from '../../src/explain/just-arithmetic';

test('the first load diagnoses arithmetic exactly as the whole engine does', () => {
  const random = seededRandom(1);
  const number = () =>
    random.pick([
      `${random.int(2, 9)}`,
      `${random.int(10, 999)}`,
      `(-${random.int(2, 20)})`,
      `${random.int(0, 20)}.${random.int(1, 99)}`,
      `${random.int(1, 9)}/${random.int(2, 9)}`,
      `${random.int(1, 4)} ${random.int(1, 2)}/${random.int(3, 8)}`,
    ]);
  const sign = () => random.pick(['+', '-', '×', '÷']);

  let compared = 0;
  for (let draw = 0; draw < 200; draw++) {
    const pair = `${number()} ${sign()} ${number()}`;
    const question = random.pick([
      pair,
      pair,
      `${pair} ${sign()} ${number()}`,
      `(${pair}) ${sign()} ${number()}`,
    ]);
    for (const { answer } of [...distractors({ question }).slice(0, 8), { answer: '17' }]) {
      const quick = diagnoseArithmetic({ question, answer });
      if (!quick) continue;
      expect(quick, `${question} → ${answer}`).toEqual(diagnose({ question, answer }));
      compared++;
      const inquiry = draw < 30 && openArithmeticInquiry(question, quick.findings, draw);
      if (inquiry) expect(inquiry).toEqual(openInquiry(question, quick.findings, draw));
    }
  }
  expect(compared).toBeGreaterThan(500);
});

test.each(['2^3', '2x + x', '20% of 80', 'Round 2.46 to 1 decimal place', 'Convert 3 m to cm'])(
  '%s is left to the whole engine',
  (question) => expect(diagnoseArithmetic({ question, answer: '1' })).toBeUndefined(),
);
