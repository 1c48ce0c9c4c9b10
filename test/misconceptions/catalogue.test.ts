import { describe, expect, test } from 'vitest';
import { catalogue, demonstrate, freshQuestion } from '../../src/explain/catalogue';
import { diagnose } from '../../src/explain/diagnose';
import { layOut } from '../../src/maths/print/layout';

const entries = catalogue().filter(({ subject, executable }) => subject === 'maths' && executable);
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

const idsFound = (question, answer) => diagnose({ question, answer }).findings.map(({ id }) => id);

test('has at least 300 records, with distinct ids and beliefs', () => {
  expect(entries.length).toBeGreaterThanOrEqual(300);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  expect(new Set(entries.map(({ belief }) => belief)).size).toBe(entries.length);
});

test('every record that is written is in the catalogue, once', () => {
  const sources = import.meta.glob('../../src/misconceptions/maths/*/*.ts', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const written = Object.values(sources).flatMap((source) =>
    [...(source as string).matchAll(/^ +id: '(.+)',$/gm)].map(([, id]) => id),
  );
  const ids = catalogue().map(({ id }) => id);
  expect(written.sort()).toEqual([...new Set(ids)].sort());
  expect(ids).toHaveLength(written.length);
});

test('every record has a sentence for the student and one for the teacher', () => {
  for (const { id, belief, feedback, teacherNote } of catalogue()) {
    for (const text of [belief, feedback, teacherNote]) expect(text, id).toMatch(/^\S.{15,}[.?”]$/);
  }
});

test('each of the 55 misconceptions in MaE has a record', () => {
  const covered = new Set(catalogue().flatMap(({ sameAs }) => sameAs.mae ?? []));
  expect(covered.size).toBe(55);
});

describe.each(entries)('$id', ({ id, examples, nearMisses }) => {
  test('gives its examples, and is found from them', () => {
    expect(examples.length).toBeGreaterThan(0);
    for (const { question, answer } of examples) {
      expect(idsFound(question, answer), `${question} → ${answer}`).toContain(id);
    }
  });

  test('does no harm on its near misses', () => {
    expect(nearMisses.length).toBeGreaterThan(0);
    for (const question of nearMisses) {
      expect(diagnose({ question, answer: '' }).expected, question).not.toBeNull();
      expect(demonstrate(id, question)?.answer, question).toBeUndefined();
    }
  });

  test('gives a verdict when any number in its example is 0', () => {
    const [{ question, answer }] = examples;
    for (const { 0: number, index } of question.matchAll(/\d+(\.\d+)?/g)) {
      const withZero = `${question.slice(0, index)}0${question.slice(index + number.length)}`;
      expect(diagnose({ question: withZero, answer }).verdict, withZero).toBeTypeOf('string');
    }
  });

  test('is found again from its own answers to fresh questions', () => {
    const questions = SEEDS.map((seed) => freshQuestion(id, seed));
    expect(new Set(questions).size).toBeGreaterThan(3);

    for (const question of questions) {
      const { answer, expected, steps, working } = demonstrate(id, question)!;
      expect(idsFound(question, answer), `${question} → ${answer}`).toContain(id);
      expect(diagnose({ question, answer: expected }), `${question} → ${expected}`).toMatchObject({
        verdict: 'correct',
        findings: [],
      });
      expect(steps.some(({ mistake }) => mistake)).toBe(true);
      // Words, points and times are shown as they are. Everything else must be fit to draw.
      const drawn = [...steps, ...working].filter(
        ({ maths }) => !/[a-z]{3}|\d:\d|\(.*, |^[<=>]$/i.test(maths),
      );
      for (const { maths } of drawn) expect(layOut(maths), maths).not.toBeNull();
    }
  });
});

test('no two records always give the same answer', () => {
  const rivalsOf = new Map(
    entries.map(({ id, examples }) => {
      const [first, ...others] = examples;
      const isFound = (other, { question, answer }) => idsFound(question, answer).includes(other);
      const isFoundAfresh = (other, seed) => {
        const question = freshQuestion(id, seed);
        return isFound(other, { question, answer: demonstrate(id, question)!.answer });
      };
      const rivals = idsFound(first.question, first.answer).filter(
        (other) =>
          other !== id &&
          others.every((example) => isFound(other, example)) &&
          SEEDS.every((seed) => isFoundAfresh(other, seed)),
      );
      return [id, rivals];
    }),
  );
  const twins = [...rivalsOf].filter(([id, rivals]) =>
    rivals.some((other) => rivalsOf.get(other)!.includes(id)),
  );
  expect(twins).toEqual([]);
});
