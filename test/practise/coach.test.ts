import { expect, test } from 'vitest';
import { Knowledge, NO_KNOWLEDGE } from '../../src/department/knowledge';
import { beliefInWords } from '../../src/formats/department/department';
import { Coach } from '../../src/practise/coach';
import type { Summary } from '../../src/practise/round';
import { wholeText, type PractiseQuestion } from '../../src/practise/source';
import { Tutor, type Reply } from '../../src/practise/tutor';

const PLANTED = 'adds-tops-and-bottoms';
const tutor = Tutor.with({});
const coach = new Coach(async () => NO_KNOWLEDGE);

async function round(
  by: Coach,
  topic: string,
  answerTo: (question: PractiseQuestion) => string,
): Promise<Summary> {
  const replies: Reply[] = [];
  for (;;) {
    const turn = await by.turn({ topics: [topic] }, replies, 1, false, {});
    if ('summary' in turn) return turn.summary;
    replies.push({ question: turn.next, answer: answerTo(turn.next) });
  }
}

const rightAnswer = (question: PractiseQuestion) =>
  tutor.judge({ question, answer: '' }).diagnosis.expected!;

test('a round names a planted belief, and its lesson is on the student’s own answer', async () => {
  const summary = await round(
    coach,
    'Fractions',
    (question) => tutor.wrongAnswers(question).get(PLANTED) ?? rightAnswer(question),
  );
  expect(summary.answers.length).toBeLessThanOrEqual(12);
  expect(summary.gaps).toMatchObject([{ belief: { id: PLANTED }, isShown: true }]);
  expect(summary.topics).toMatchObject([{ topic: 'Fractions', isSecure: false }]);

  const { example } = summary.gaps[0];
  const lesson = await coach.lesson(PLANTED, example, 1, {});
  expect(lesson).toMatchObject({
    isOwn: true,
    example: { answer: example!.answer, picture: { kind: 'fraction-bars' } },
  });
});

test('right answers are secure, and “I don’t know” is neither secure nor a gap', async () => {
  expect(await round(coach, 'Angles', rightAnswer)).toMatchObject({
    gaps: [],
    topics: [{ isSecure: true }],
  });
  expect(await round(coach, 'Angles', () => '')).toMatchObject({
    gaps: [],
    avoided: [],
    topics: [{ isSecure: false }],
  });
});

test('a lesson takes an answer from Check only if the belief gives it', async () => {
  const from = (answer: string) => coach.lesson(PLANTED, { question: '2/3 + 1/4', answer }, 1, {});
  expect(await from('3/7')).toMatchObject({ isOwn: true, prediction: { right: 0 } });
  expect(await from('5')).toMatchObject({ isOwn: false });
});

test('every belief with questions has a lesson that can be finished, and help for the stuck', async () => {
  for (const { id } of tutor.beliefs) {
    const { example, hunt } = (await coach.lesson(id, undefined, 3, {}))!;
    expect(hunt.options.length, id).toBeGreaterThan(1);
    for (const [at, { question, text }] of hunt.options.entries()) {
      const isSound = question
        ? tutor.judge({ question, answer: text }).diagnosis.verdict === 'correct'
        : !hunt.example.steps[at + 1].mistake;
      if (question || at <= hunt.right) expect(isSound, id).toBe(at !== hunt.right);
    }
    const help = await coach.help(example.question, {});
    expect(help.working.length > 1 || help.hint, id).toBeTruthy();
    const { diagnosis } = await coach.mark(
      { question: example.question, answer: help.expected },
      id,
      {},
    );
    expect(diagnosis.verdict, id).toBe('correct');
  }
});

test('a pack has nine different questions, with figures and with both answers', async () => {
  const { example, discussion, practice, exit } = (await coach.pack(
    'triangle-area-is-not-halved',
    1,
    {},
  ))!;
  const questions = [example, discussion, ...practice, exit].map(({ question }) =>
    wholeText(question),
  );
  expect(new Set(questions).size).toBe(9);
  for (const { question, expected, believed } of practice) {
    expect(question.figure?.kind).toBe('shape');
    expect(parseFloat(believed)).toBe(2 * parseFloat(expected));
  }
});

test('a pupil’s sheet has new questions on their own beliefs, the same each time', async () => {
  const pupil = { beliefs: ['no-such-belief', PLANTED], asked: [], seed: 4 };
  const [first, again] = await coach.sheets([pupil, pupil], {});
  expect(first).toHaveLength(3);
  expect(again).toEqual(first);
  const [other] = await coach.sheets([{ ...pupil, asked: [first[0].question.text] }], {});
  expect(other.map(({ question }) => question.text)).not.toContain(first[0].question.text);
});

test('a department’s own pattern is found, taught and packed', async () => {
  const own = {
    ...beliefInWords('A fence has as many posts as panels.'),
    topic: 'Fences',
    pattern: {
      question: 'A straight fence has {n} panels. How many posts does it need?',
      numbers: [{ name: 'n', from: 5, to: 60, step: 1 }],
      right: '{n} + 1',
      wrong: '{n} × 1',
    },
  };
  const knowledge = new Knowledge([own, beliefInWords('Only words.')]);
  const ours = new Coach(async () => knowledge);
  expect(await ours.topics({})).toContainEqual({ subject: 'maths', topic: 'Fences' });

  const { gaps } = await round(ours, 'Fences', ({ text }) => text.match(/\d+/)![0]);
  expect(gaps).toMatchObject([{ belief: { id: own.id }, isShown: true }]);
  expect(await ours.lesson(own.id, gaps[0].example, 1, {})).toMatchObject({ isOwn: true });
  expect((await ours.pack(own.id, 1, {}))?.practice).toHaveLength(6);
  expect(await ours.lesson(beliefInWords('Only words.').id, undefined, 1, {})).toBeNull();
});
