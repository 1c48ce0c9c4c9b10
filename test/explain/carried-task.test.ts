import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/domain/input-error';
import { diagnose } from '../../src/explain/diagnose';
import { answerInquiry } from '../../src/explain/follow-up';
import { openInquiry } from '../../src/explain/open-inquiry';
import { taskToRecord } from '../../src/maths/task/record/write-record';
import { BARE_SOLVER } from '../../src/maths/work/work-calculation';
import { ADDING_FRACTIONS } from '../../src/misconceptions/maths/fractions/adding';
import { workOut } from '../../src/misconceptions/maths/posing';
import { RuleBook } from '../../src/misconceptions/maths/rule-book';

const { findings } = diagnose({ question: '1/2 + 1/3', answer: '2/5' });
const opened = openInquiry('1/2 + 1/3', findings, 1, {
  rules: RuleBook.ofTopics({ Fractions: [ADDING_FRACTIONS] }),
  solver: BARE_SOLVER,
});
const asking = (next: string, maths: string) => ({
  ...opened,
  next,
  nextTask: taskToRecord(workOut(maths).task),
});

describe('a follow-up question', () => {
  it('is drawn from a small rule book, and marked after being stored', () => {
    const { expected } = diagnose({ question: opened.next as string, answer: '' });
    const stored = JSON.parse(JSON.stringify(opened));
    expect(answerInquiry(stored, expected as string, 1).diagnosis.verdict).toBe('correct');
  });

  it('is marked by its task, whatever its wording', () => {
    const inquiry = asking('Put the two shaded parts together.', '1/4 + 2/5');
    expect(answerInquiry(inquiry, '13/20', 1).diagnosis.verdict).toBe('correct');
    expect(answerInquiry(inquiry, '3/9', 1).diagnosis.findings[0]?.id).toBe(findings[0]?.id);
  });

  it('takes and gives decimal commas', () => {
    const inquiry = asking('Work out 1.125 + 0.5', '1.125 + 0.5');
    const { diagnosis } = answerInquiry(inquiry, '1,625', 1, { decimal: 'comma' });
    expect(diagnosis).toMatchObject({ verdict: 'correct', expected: '1,625' });
  });

  it('is refused without a task', () => {
    expect(() => answerInquiry({ ...opened, nextTask: null }, '1', 1)).toThrow(InputError);
  });
});
