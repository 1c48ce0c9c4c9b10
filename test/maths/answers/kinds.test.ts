// For each kind: every way of writing a value equals every other, and no different value does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from '../../../src/explain/diagnose';

const int = (min, max) => fc.integer({ min, max });
const distinct = (length, min, max) =>
  fc.uniqueArray(int(min, max), { minLength: length, maxLength: length });
const padded = (n) => String(n).padStart(2, '0');
const signed = (n) => (n < 0 ? `- ${-n}` : `+ ${n}`);
const sorted = (values) => values.toSorted((a, b) => a - b);

const KINDS = {
  number: {
    question: 'What is the value?',
    value: int(-400, 400).map((n) => 2 * n + 1),
    ways: (n) => [`${n}/4`, `${n / 4}`, `\\frac{${n}}{4}`, `x = ${n / 4}`, `It is ${2 * n}/8.`],
  },
  length: {
    question: 'How long is the rope?',
    value: int(101, 999),
    ways: (cm) => [
      `${cm} cm`,
      `${cm / 100} m`,
      `${cm * 10}mm`,
      `${Math.floor(cm / 100)} m ${cm % 100} cm`,
      `The rope is ${cm} centimeters long.`,
      `$${cm} \\text{ cm}$`,
    ],
    // 1.2 m may be 124 cm rounded.
    isNear: (a, b) => Math.abs(a - b) <= 5,
  },
  'imperial length': {
    question: 'How tall is the door?',
    value: int(13, 200),
    ways: (n) => {
      const [feet, inches] = [Math.floor(n / 12), n % 12];
      return [`${n} inches`, `${n} in.`, `${feet} ft ${inches} in`, `${feet}'${inches}"`];
    },
  },
  speed: {
    question: 'What is the speed?',
    value: int(1, 60).map((n) => 5 * n),
    ways: (n) => [`${n} m/s`, `${n} metres per second`, `${n} ms^-1`, `${(n * 18) / 5} km/h`],
  },
  money: {
    question: 'How much does it cost?',
    value: int(101, 9999),
    ways: (pence) => [
      `£${(pence / 100).toFixed(2)}`,
      `${pence}p`,
      `${pence} pence`,
      `${Math.floor(pence / 100)} pounds and ${pence % 100} pence`,
      `It costs £${pence / 100}`,
    ],
  },
  temperature: {
    question: 'How cold is it?',
    value: int(-60, 60),
    ways: (n) => [`${n}°C`, `${n} degrees Celsius`, `${n}℃`, `$${n}^\\circ \\text{C}$`],
  },
  percentage: {
    question: 'What percentage walk?',
    value: int(1, 150),
    ways: (n) => [`${n}%`, `${n} per cent`, `$${n}\\%$`, `${n}% of them walk`],
  },
  remainder: {
    question: 'Give the answer with a remainder.',
    value: fc.tuple(int(1, 99), int(1, 9)),
    ways: ([a, b]) => [
      `${a} r ${b}`,
      `${a}R${b}`,
      `${a} remainder ${b}`,
      `${a} with ${b} left over`,
    ],
  },
  'clock time': {
    question: 'What time does it end?',
    value: fc.tuple(int(0, 23), int(0, 59)),
    ways: ([hours, minutes]) => {
      const [face, half] = [hours % 12 || 12, hours < 12 ? 'am' : 'pm'];
      return [
        `${face}:${padded(minutes)} ${half}`,
        `${face}.${padded(minutes)}${half.toUpperCase()}`,
        `${padded(hours)}${padded(minutes)}`,
        `It ends at ${face}:${padded(minutes)} ${half[0]}.m.`,
      ];
    },
  },
  duration: {
    question: 'How long does it take?',
    value: fc.tuple(int(1, 9), int(1, 59)),
    ways: ([hours, minutes]) => [
      `${hours} hours and ${minutes} minutes`,
      `${hours}h ${minutes}m`,
      `${hours}:${padded(minutes)}`,
      `${60 * hours + minutes} mins`,
    ],
  },
  ratio: {
    question: 'What is the ratio of cats to dogs?',
    value: fc.tuple(fc.constantFrom(2, 3, 5, 7), fc.constantFrom(1, 11, 13, 17)),
    ways: ([a, b]) => [
      `${a}:${b}`,
      `${a} to ${b}`,
      `${3 * a} : ${3 * b}`,
      `cats : dogs = ${a} : ${b}`,
    ],
  },
  shares: {
    question: 'Amy and Ben share the prize in the ratio of their ages. What does each get?',
    value: distinct(2, 1, 500),
    ways: ([a, b]) => [
      `£${a} : £${b}`,
      `£${a} and £${b}`,
      `Amy £${a}, Ben £${b}`,
      `Amy gets £${a} and Ben gets £${b}`,
    ],
  },
  point: {
    question: 'Write down the coordinates of P.',
    value: fc.tuple(int(-20, 20), int(-20, 20)),
    ways: ([x, y]) => [
      `(${x / 2}, ${y})`,
      `(${x}/2,${y})`,
      `P = (${x / 2}; ${y})`,
      `\\begin{pmatrix} ${x / 2} \\\\ ${y} \\end{pmatrix}`,
      `x = ${x / 2}, y = ${y}`,
    ],
  },
  'ordered list': {
    question: 'Write the next three terms.',
    value: fc.array(int(-9, 9), { minLength: 3, maxLength: 3 }),
    ways: ([a, b, c]) => [
      `${a}, ${b}, ${c}`,
      `${a},${b},${c}`,
      `${a}, ${b} and ${c}`,
      `${a}; ${b}; ${c}`,
    ],
  },
  set: {
    question: 'List the solutions.',
    value: distinct(2, -12, 12).map(sorted),
    ways: ([a, b]) => [
      `{${a}, ${b}}`,
      `${b}, ${a}`,
      `x = ${a} or x = ${b}`,
      `x=${b} x=${a}`,
      `${b} and ${a}`,
    ],
  },
  'named values': {
    question: 'Find a and b.',
    value: fc.tuple(int(-9, 9), int(-9, 9)),
    ways: ([a, b]) => [
      `a = ${a}, b = ${b}`,
      `b = ${b} and a = ${a}`,
      `a=${a} b=${b}`,
      `b is ${b}; a is ${a}`,
    ],
  },
  interval: {
    question: 'Write the range of values.',
    value: fc.tuple(distinct(2, -9, 9).map(sorted), fc.boolean()),
    ways: ([[low, high], isClosed]) => {
      const [below, above, end] = isClosed ? ['≤', '>=', ']'] : ['<', '>', ')'];
      return [
        `${low} < x ${below} ${high}`,
        `${high} ${above} x > ${low}`,
        `x > ${low} and x ${below} ${high}`,
        `(${low}, ${high}${end}`,
        `{x : ${low} < x ${below} ${high}}`,
      ];
    },
  },
  equation: {
    question: 'Find the equation of the line.',
    value: fc.tuple(int(2, 9), int(-9, 9)),
    ways: ([m, c]) => [
      `y = ${m}x ${signed(c)}`,
      `${m}x - y = ${-c}`,
      `${2 * m}x - 2y ${signed(2 * c)} = 0`,
      `y ${signed(-m - c)} = ${m}(x - 1)`,
    ],
  },
  expression: {
    question: 'Write an expression for the cost of n pens.',
    value: fc.tuple(int(2, 9), int(1, 9)),
    ways: ([a, b]) => [
      `${a}n + ${a * b}`,
      `${a}(n + ${b})`,
      `$${a * b}+${a}n$`,
      `Cost = ${a}n + ${a * b}`,
    ],
  },
  choice: {
    question: 'Which is the longest?',
    value: fc.constantFrom('A', 'B', 'C', 'D'),
    ways: (letter) => [letter, `(${letter.toLowerCase()})`, `${letter})`, `Option ${letter}`],
  },
  word: {
    question: 'Name the polygon.',
    value: fc.constantFrom('hexagon', 'heptagon', 'decagon', 'dodecagon', 'kite', 'rhombus'),
    ways: (word) => [word, word.toUpperCase(), `a ${word}`, `It is a ${word}.`],
  },
};

const RUNS = { seed: 15, numRuns: 20 };

function expectAll(question, keys, answers, verdict) {
  for (const correct of keys) {
    for (const answer of answers) {
      const given = diagnose({ question, correct, answer }).verdict;
      expect(given, `"${answer}" for the key "${correct}"`).toBe(verdict);
    }
  }
}

test.each(Object.entries(KINDS))('%s: all ways of writing it agree', (_, kind) => {
  const { question, value, ways } = kind;
  fc.assert(
    fc.property(value, (one) => expectAll(question, ways(one), ways(one), 'correct')),
    RUNS,
  );
});

test.each(Object.entries(KINDS))('%s: a different value is incorrect', (_, kind) => {
  const { question, value, ways, isNear } = kind;
  fc.assert(
    fc.property(value, value, (one, other) => {
      fc.pre(String(one) !== String(other) && !isNear?.(one, other));
      expectAll(question, ways(one), ways(other), 'incorrect');
    }),
    RUNS,
  );
});
