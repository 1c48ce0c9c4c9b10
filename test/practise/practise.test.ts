import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random';
import { practise, type PractiseRequest } from '../../src/index';
import { measureTutor } from '../../src/practise/measure-tutor';
import { suitsYear } from '../../src/practise/scope';
import { wholeText } from '../../src/practise/source';
import { Tutor } from '../../src/practise/tutor';

const tutor = Tutor.with({});
const ADDS_ACROSS = 'adds-tops-and-bottoms';

function answerAs(id: string, text: string): string {
  const question = tutor.recognise(text)!;
  return (
    tutor.wrongAnswers(question).get(id) ??
    tutor.judge({ question, answer: '' }).diagnosis.expected!
  );
}

function sit(request: PractiseRequest, answerTo: (question: string) => string, most = 12) {
  const history: { question: string; answer: string }[] = [];
  for (;;) {
    const result = practise({ ...request, history });
    if (result.next === null || history.length === most) return { ...result, history };
    history.push({ question: result.next, answer: answerTo(result.next) });
  }
}

test.each([
  ['Fractions', ADDS_ACROSS],
  ['Comparing numbers', 'longer-decimal-is-larger'],
  ['Expanding', 'power-goes-to-each-term'],
  ['Ranges and positions', 'range-counts-from-one'],
])('finds a belief in %s, and never asks the same thing twice', (topic, id) => {
  const { held, history } = sit({ topics: [topic] }, (question) => answerAs(id, question));
  expect(held).toEqual([id]);
  expect(new Set(history.map(({ question }) => question)).size).toBe(history.length);
});

test('runs out of things to learn from a student who is always right', () => {
  const { next, held, history } = sit({ topics: ['Substitution'] }, (question) =>
    answerAs('', question),
  );
  expect({ next, held }).toEqual({ next: null, held: [] });
  expect(history.length).toBeGreaterThan(1);
});

test('one match is not an accusation, even when it is repeated, and is followed up', () => {
  const reply = { question: '2/3 + 1/4', answer: '3/7' };
  const { next, held, possible } = practise({ topics: ['Fractions'], history: [reply, reply] });
  expect({ held, possible }).toEqual({ held: [], possible: [ADDS_ACROSS] });
  expect(tutor.wrongAnswers(tutor.recognise(next!)!).has(ADDS_ACROSS)).toBe(true);
});

test.each(['', 'I don’t know', 'idk', '?', '3 +'])(
  '“%s” counts neither for a belief nor against it',
  (answer) => {
    const history = [
      { question: '2/3 + 1/4', answer: '3/7' },
      { question: '1/2 + 1/5', answer },
      { question: '3/4 + 2/5', answer: '5/9' },
    ];
    expect(practise({ topics: ['Fractions'], history }).held).toEqual([ADDS_ACROSS]);
    expect(sit({ topics: ['Time'] }, () => answer).held).toEqual([]);
  },
);

test('the same history and seed give the same question, whatever came between', () => {
  const ask = (seed: number) => practise({ topics: ['Decimals'] }, { seed }).next;
  const first = ask(3);
  expect([4, 5, 6].map(ask)).not.toEqual([first, first, first]);
  expect(ask(3)).toBe(first);
});

test('a year keeps out what is taught later, and a whole year ranges over its topics', () => {
  const { history } = sit({ topics: [], year: 4 }, (question) => answerAs('', question));
  expect(history.map(({ question }) => question).join('\n')).not.toMatch(
    /√|\^|%|standard form|significant/,
  );
  expect(history).toHaveLength(12);
  expect(suitsYear({ source: 'maths', text: 'Work out 2/3 ÷ 1/4' }, 4)).toBe(false);
  expect(suitsYear({ source: 'maths', text: 'Work out 2/3 ÷ 1/4' }, 7)).toBe(true);
});

test.each([
  [{ topics: ['Cookery'] }, 'The topics are: '],
  [{ topics: 'Fractions' }, 'list of texts'],
  [{ topics: ['Time'], history: [{ question: 'Why?', answer: '1' }] }, 'Question 1 of the history'],
  [{ topics: ['Time'], history: [{ question: '1 + 1', answer: 2 }] }, 'as text'],
  [
    { topics: ['Time'], history: Array(201).fill({ question: '1 + 1', answer: '2' }) },
    'limit of 200',
  ],
])('refuses bad input: %#', (request, message) => {
  expect(() => practise(request as PractiseRequest)).toThrow(message);
});

describe.each([{}, { decimal: 'comma' as const }])('with the settings %j', (settings) => {
  const local = Tutor.with(settings);

  test('every belief’s question is marked rightly, from its task and from its text', () => {
    for (const { id } of local.beliefs) {
      const drawn = local.draw(id, seededRandom(11));
      for (const question of [drawn, local.recognise(wholeText(drawn))!]) {
        expect(question, wholeText(drawn)).not.toBeNull();
        const right = local.judge({ question, answer: '' }).diagnosis.expected!;
        expect(local.judge({ question, answer: right }).observation?.isRight, question.text).toBe(
          true,
        );
        if (question.choices) expect(question.choices).toContain(right);

        const answer = local.wrongAnswers(question).get(id)!;
        const matches = local.judge({ question, answer }).observation?.matches;
        expect
          .soft(
            matches?.map((match) => match.id),
            `${question.text} = ${answer}`,
          )
          .toContain(id);
      }
    }
  });
});

test('on simulated students, the tutor meets its targets and beats questions drawn at random', () => {
  const maths = tutor.beliefs.filter(({ subject }) => subject === 'maths');
  const planted = seededRandom(2).shuffle(maths).slice(0, 60);
  const { students, found, accused, namedInstead } = measureTutor(planted, 'tutor', 2);
  expect(found / students).toBeGreaterThanOrEqual(0.7);
  expect(accused / students).toBeLessThanOrEqual(0.03);
  expect(namedInstead / students).toBeLessThan(0.15);
  expect(found).toBeGreaterThan(measureTutor(planted, 'random', 2).found);
});
