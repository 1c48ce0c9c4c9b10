import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { answerInquiry, openInquiry } from '../../src/explain/follow-up';

test('wrong answers that fit no belief are still followed by a question', () => {
  const question = '2/3 + 1/4';
  let inquiry = openInquiry(question, diagnose({ question, answer: '3/7' }).findings, 1);
  for (let turn = 0; turn < 8; turn++) {
    ({ inquiry } = answerInquiry(inquiry, '9871', turn));
    expect(inquiry.next).not.toBeNull();
  }
  expect(inquiry.status).toBe('cleared');

  const right = diagnose({ question: inquiry.next!, answer: '' }).expected!;
  expect(answerInquiry(inquiry, right, 1).inquiry.next).toBeNull();
});
