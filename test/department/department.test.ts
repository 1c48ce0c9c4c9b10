import { beforeEach, describe, expect, test } from 'vitest';
import { diagnoseClass } from '../../src/classroom/diagnose-class';
import { OpenClasses } from '../../src/classroom/open-classes';
import { diagnoseKnown } from '../../src/department/diagnose-known';
import { beliefInWords } from '../../src/formats/department/department';
import { inMemory } from '../fixtures/device';
import { textFile } from '../fixtures/exports';

const RISE = {
  kind: 'belief',
  id: '',
  subject: 'maths',
  topic: 'Percentages',
  teacherNote: '',
  belief: 'A rise in price is the new price.',
  feedback: 'Add the rise to the old price.',
  pattern: {
    question: 'A season ticket is £{price}. Fares go up by {rate}% in May. What will it be?',
    numbers: [
      { name: 'price', from: 20, to: 200, step: 20 },
      { name: 'rate', from: 5, to: 25, step: 5 },
    ],
    right: '{price} × (1 + {rate}/100)',
    wrong: '{price} × {rate}/100',
  },
};
const TICKET = 'A season ticket is £80. Fares go up by 15% in May. What will it be?';
const SHAPE = 'How many lines of symmetry has the shape on the board?';
const { id: ownId, belief: words } = beliefInWords('Every diagonal is a line of symmetry.');
const DIAGONALS = { id: ownId, belief: words };

async function device() {
  const classes = new OpenClasses((await inMemory()).keeping, () => '2026-03-02');
  const ask = async (question: string, answer: string) =>
    diagnoseKnown({ question, answer }, await classes.knowledge.current());
  return { department: classes.department, ask };
}

let here: Awaited<ReturnType<typeof device>>;
beforeEach(async () => void (here = await device()));

describe('a pattern', () => {
  test('marks and explains the question with any numbers and any numbering', async () => {
    const id = await here.department.saveBelief(RISE);
    expect(await here.ask(TICKET, '£92')).toMatchObject({ verdict: 'correct', findings: [] });
    const { verdict, findings } = await here.ask(`4. ${TICKET} [2 marks]`, '12');
    expect(verdict).toBe('incorrect');
    expect(findings[0]).toMatchObject({ id, evidence: 'replayed', feedback: RISE.feedback });
  });

  test('draws questions whose wrong answer shows it', async () => {
    const id = await here.department.saveBelief(RISE);
    for (const { question, right, wrong } of here.department.preview(RISE.pattern, 4, {})) {
      expect((await here.ask(question, right)).verdict).toBe('correct');
      expect((await here.ask(question, wrong)).findings[0].id).toBe(id);
    }
  });

  test('may have one of the question’s numbers as its wrong answer', async () => {
    const id = await here.department.saveBelief({
      ...RISE,
      pattern: { ...RISE.pattern, wrong: '{rate}' },
    });
    expect((await here.ask(TICKET, '£15')).findings[0].id).toBe(id);
  });

  test.each([
    [{ wrong: RISE.pattern.right }, 'same answer'],
    [{ wrong: '{cost} × 2' }, 'cost'],
    [{ right: 'globalThis.alert({price})' }, 'right method'],
    [{ question: 'What will it be?' }, 'Name a number'],
  ])('with %j is refused', async (change, reason) => {
    const pattern = { ...RISE.pattern, ...change };
    await expect(here.department.saveBelief({ ...RISE, pattern })).rejects.toThrow(reason);
    expect((await here.department.contents()).beliefs).toEqual([]);
  });
});

describe('a label', () => {
  const label = (answer: string, belief = DIAGONALS) =>
    here.department.label({ question: `Q3. ${SHAPE}`, answer, correct: '2' }, belief);

  test('serves the same question elsewhere, however the answer is written', async () => {
    await label('4');
    expect((await here.ask(`7) ${SHAPE}`, 'The answer is 4.')).findings[0].id).toBe(DIAGONALS.id);
    expect((await here.ask(SHAPE, '2')).verdict).toBe('correct');
  });

  test('never makes a right answer wrong', async () => {
    await label('2');
    expect(await here.ask(SHAPE, '2')).toMatchObject({ verdict: 'correct', findings: [] });
  });

  test('goes when its belief is deleted, and the key stays', async () => {
    await label('4');
    await here.department.deleteBelief(DIAGONALS.id);
    expect(await here.ask(SHAPE, '4')).toMatchObject({ verdict: 'incorrect', findings: [] });
  });
});

describe('a department file', () => {
  const carried = async (from: typeof here, to: typeof here) =>
    to.department.importFile(new Blob([await from.department.exportFile()]));

  test('merges into another device, and adds nothing the second time', async () => {
    await here.department.saveBelief(RISE);
    await here.department.saveNote('adds-tops-and-bottoms', 'Use the fraction wall.');
    await here.department.label({ question: SHAPE, answer: '4', correct: '2' }, DIAGONALS);
    const there = await device();
    const nothing = { beliefs: 0, questions: 0, notes: 0, conflicts: [] };
    expect(await carried(here, there)).toEqual({ ...nothing, beliefs: 2, questions: 1, notes: 1 });
    expect(await there.department.contents()).toEqual(await here.department.contents());
    expect(await carried(here, there)).toEqual(nothing);
  });

  test('overwrites nothing that differs', async () => {
    const there = await device();
    await here.department.label({ question: SHAPE, answer: '4', correct: '2' }, DIAGONALS);
    await there.department.label({ question: SHAPE, answer: '4', correct: '1' }, DIAGONALS);
    expect((await carried(here, there)).conflicts).toHaveLength(1);
    expect((await there.ask(SHAPE, '1')).verdict).toBe('correct');
  });

  test('that is damaged changes nothing', async () => {
    await here.department.saveBelief(RISE);
    const cut = (await here.department.exportFile()).slice(0, -20);
    const there = await device();
    await expect(there.department.importFile(new Blob([cut]))).rejects.toThrow();
    expect((await there.department.contents()).beliefs).toEqual([]);
  });
});

test('a plain table serves as a bank', async () => {
  const bank = `Question,Right answer,Wrong answer,Misconception\n${SHAPE},2,4,${DIAGONALS.belief}`;
  const results = textFile(`Name,1. ${SHAPE}\nAnn,2\nBob,four`);
  const { answers } = await diagnoseClass([results], { bank: new TextEncoder().encode(bank) });
  expect(answers.map(({ verdict }) => verdict)).toEqual(['correct', 'incorrect']);
  expect(answers[1].findings[0].belief).toBe(DIAGONALS.belief);
});

async function reportWith(bank: string, results: string) {
  return diagnoseClass([textFile(results)], { bank: new TextEncoder().encode(bank) });
}

test('a question that is written once serves the rows under it', async () => {
  const bank = `Question,Right answer,Wrong answer,Misconception\n${SHAPE},2,4,Diagonals\n,,1,Only upright`;
  const { answers } = await reportWith(bank, `Name,${SHAPE}\nAnn,1`);
  expect(answers[0].findings[0].belief).toBe('Only upright');
});

test('the same words with another key are another question', async () => {
  const bank = `Question,Right answer,Wrong answer,Misconception\n${SHAPE},2,4,Diagonals`;
  const { answers } = await reportWith(bank, `Name,${SHAPE}\nKey,6\nAnn,4\nBob,6`);
  expect(answers).toMatchObject([{ verdict: 'incorrect', findings: [] }, { verdict: 'correct' }]);
});

test('a teacher’s label is named before a rule that gives the same answer', async () => {
  const taxi = 'A taxi costs £3 plus £2 a mile. How much is 6 miles?';
  const bank = `Question,Method,Wrong answer,Misconception\n${taxi},3+2x6,£30,Pays the fee each mile`;
  const { misconceptions } = await reportWith(bank, `Name,${taxi}\nAnn,30\nBob,15`);
  expect(misconceptions.map(({ belief }) => belief)).toEqual(['Pays the fee each mile']);
});
