// Each mark is measured with a ruler, and compared with the number that the engine reads in its label.
import { describe, expect, test } from 'vitest';
import { PICTURE_NAMES, type Mark, type Picture, type Spot } from '../../src/domain/picture';
import { seededRandom } from '../../src/domain/random';
import { illustrate, illustrateOn } from '../../src/explain/illustrate';
import { readMaths } from '../../src/maths/read/read-maths';
import { approximate } from '../../src/maths/value/approximate';
import { MATHS_CATALOGUE } from '../../src/misconceptions/maths/catalogue';
import { drawFigure } from '../../src/pictures/draw';
import { overlap } from '../../src/pictures/sheet';
import { drawQuestion } from '../../src/replay/draw-question';

const DRAWS = 5;
const NUMBER_TOPICS = [
  'Written arithmetic',
  'Negative numbers',
  'Order of operations',
  'Fractions',
  'Mixed numbers',
  'Decimals',
  'Word problems',
  'Place value',
  'Comparing numbers',
  'Number facts',
  'Absolute values',
  'Factors and multiples',
  'Percentages',
  'Ratio and proportion',
  'Rounding',
  'Powers and roots',
];
const GEOMETRY = [
  'Area and perimeter',
  'Circles, solids and Pythagoras',
  'Angles',
  'Transformations',
];
const PICTURED = MATHS_CATALOGUE.filter(({ picture }) => picture);

function numberIn(text: string): number {
  const bare = text
    .replace(/^[a-z□] = |£/g, '')
    .replace(/(?<=[\dπ)]) ?(?!π|e[-+]\d)[a-z°][a-z/²³]*$/, '');
  if (!Number.isNaN(Number(bare))) return Number(bare);
  const read = readMaths(bare, { decimal: 'point' });
  if (read.kind !== 'read') throw new Error(`“${text}” is not a number.`);
  return approximate(read.readings[0] as never);
}

const spotsOf = (mark: Mark): Spot[] => ('spots' in mark ? mark.spots : [mark.at]);
const xsOf = (mark: Mark) => spotsOf(mark).map(([x]) => x);
const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function areaOf(spots: Spot[]): number {
  const twice = spots.reduce((sum, [x, y], at) => {
    const [nextX, nextY] = spots[(at + 1) % spots.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

function degreesOf([corner, ...rim]: Spot[]): number {
  const chords = rim.slice(1).map((spot, at) => distance(spot, rim[at]));
  const radius = distance(corner, rim[0]);
  return chords.reduce((sum, chord) => sum + (Math.asin(chord / 2 / radius) * 360) / Math.PI, 0);
}

/** Pairs of a number and a measurement must lie on one rising line. Gives its slope. */
function expectOneScale(pairs: [number, number][], where: string): number | undefined {
  const sorted = pairs.toSorted(([a], [b]) => a - b);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last || last[0] === first[0]) return undefined;
  const slope = (last[1] - first[1]) / (last[0] - first[0]);
  expect(slope, where).toBeGreaterThan(0);
  for (const [value, size] of pairs)
    expect(size, where).toBeCloseTo(first[1] + slope * (value - first[0]), 1);
  return slope;
}

function expectToScale(picture: Picture, where: string): void {
  const by = (way: string) => picture.marks.filter(({ measure }) => measure?.by === way);
  const valueOf = (mark: Mark) => numberIn(mark.measure!.of);
  const pairs = (way: string, size: (mark: Mark) => number) =>
    by(way).map((mark): [number, number] => [valueOf(mark), size(mark)]);

  expectOneScale(
    pairs('position', (mark) => xsOf(mark)[0]),
    where,
  );
  expectOneScale(
    [[0, 0], ...pairs('width', (mark) => Math.max(...xsOf(mark)) - Math.min(...xsOf(mark)))],
    where,
  );
  expectOneScale(
    [[0, 0], ...pairs('length', (mark) => distance(spotsOf(mark)[0], spotsOf(mark)[1]))],
    where,
  );
  // A hundred square is its own unit.
  const whole: [number, number][] = picture.kind === 'hundred-square' ? [[1, 120 ** 2]] : [];
  expectOneScale([[0, 0], ...whole, ...pairs('area', (mark) => areaOf(spotsOf(mark)))], where);
  for (const mark of by('angle'))
    expect(degreesOf(spotsOf(mark)), where).toBeCloseTo(valueOf(mark), 3);

  const coordinates = (axis: 0 | 1) =>
    by('point').map((mark): [number, number] => [
      numberIn(mark.measure!.of.slice(1, -1).split(', ')[axis]),
      spotsOf(mark)[0][axis] * (axis === 0 ? 1 : -1),
    ]);
  const [across, up] = [
    expectOneScale(coordinates(0), where),
    expectOneScale(coordinates(1), where),
  ];
  if (across && up) expect(across, where).toBeCloseTo(up);

  const pans = by('weight');
  for (let at = 0; at < pans.length; at += 2) {
    const drop = spotsOf(pans[at])[0][1] - spotsOf(pans[at + 1])[0][1];
    const excess = valueOf(pans[at]) - valueOf(pans[at + 1]);
    expect(Math.sign(Math.round(drop)) + 0, where).toBe(Math.sign(excess));
  }

  const headings = by('column').filter(({ tone }) => tone === 'faint');
  const digits = by('column').filter(({ tone }) => tone !== 'faint');
  for (const digit of digits) {
    const row = digits.filter((other) => spotsOf(other)[0][1] === spotsOf(digit)[0][1]);
    const worth = (one: Mark) =>
      valueOf(headings.find((heading) => xsOf(heading)[0] === xsOf(one)[0])!);
    const total = row.reduce(
      (sum, one) => sum + Number((one as { text: string }).text) * worth(one),
      0,
    );
    expect(total, where).toBeCloseTo(valueOf(digit), 7);
  }
}

function expectLegible({ marks, width, height, says }: Picture, where: string): void {
  const isInside = ([x, y]: Spot) => x >= 0 && x <= width && y >= 0 && y <= height;
  expect(marks.flatMap(spotsOf).every(isInside), where).toBe(true);
  const texts = marks.filter((mark) => mark.kind === 'text');
  const clashes = texts.filter((text, at) =>
    texts.slice(0, at).some((other) => overlap(text, other)),
  );
  expect(
    clashes.map(({ text }) => text),
    where,
  ).toEqual([]);
  expect([says, ...texts.map(({ text }) => text)].join(' '), where).not.toMatch(
    /NaN|undefined|Infinity|\d{15}/,
  );
}

test('at least 150 beliefs have a picture, with every common one in number, and every kind is used', () => {
  expect(PICTURED.length).toBeGreaterThanOrEqual(150);
  const common = MATHS_CATALOGUE.filter(
    (one) => one.frequency === 'common' && NUMBER_TOPICS.includes(one.topic),
  );
  expect(common.filter(({ picture }) => !picture).map(({ id }) => id)).toEqual([]);
  expect(new Set(PICTURED.map(({ picture }) => picture))).toEqual(
    new Set(Object.keys(PICTURE_NAMES)),
  );
});

describe.each(Object.keys(PICTURE_NAMES))('%s', (kind) => {
  const records = PICTURED.filter(({ picture }) => picture === kind);
  test.each(records.map((record) => [record.id, record] as const))(
    '%s is drawn to scale',
    (_, record) => {
      const random = seededRandom(7);
      const kinds = Array.from({ length: DRAWS }, () => {
        const { question, solved } = drawQuestion(record, random);
        const { picture, answer, expected } = illustrateOn(record, solved, {})!;
        expect(picture, question).toBeDefined();
        expectToScale(picture!, question);
        expectLegible(picture!, question);
        // A dot or an angle in an answer's colour is that answer.
        for (const { tone, measure, kind: shape } of picture!.marks) {
          const isAnswer =
            measure?.by === 'angle' ||
            (shape === 'dot' && measure?.by === 'position' && !/[<>≤≥=]/.test(expected));
          if (!isAnswer || (tone !== 'right' && tone !== 'wrong')) continue;
          expect(numberIn(measure!.of), question).toBeCloseTo(
            numberIn(tone === 'right' ? expected : answer),
            6,
          );
        }
        return picture!.kind;
      });
      expect(kinds).toContain(kind);
    },
  );
});

test('every question that is written in geometry has a figure, which is to scale and shows no answer', () => {
  const random = seededRandom(7);
  const records = MATHS_CATALOGUE.filter(
    ({ topic, picture }) => GEOMETRY.includes(topic) || picture === 'shape',
  );
  for (const record of records.flatMap((one) => [one, one, one])) {
    const { question, solved } = drawQuestion(record, random);
    const figure = drawFigure(solved.task);
    expect(figure, question).not.toBeNull();
    expectToScale(figure!, question);
    expectLegible(figure!, question);
    expect(figure!.marks.filter(({ tone }) => tone === 'right' || tone === 'wrong')).toEqual([]);
  }
});

test('3/7 is seen to be less than 2/3', () => {
  const { picture } = illustrate('adds-tops-and-bottoms', {
    question: '2/3 + 1/4',
    answer: '3/7',
  })!;
  const widthFor = (of: string) =>
    Math.max(...xsOf(picture!.marks.find(({ measure }) => measure?.of === of)!));
  expect(widthFor('3/7')).toBeLessThan(widthFor('2/3'));
  expect(picture!.says).toContain('3/7 is less than 2/3');
});

test('a picture follows the decimal comma', () => {
  const { picture } = illustrate(
    'rounding-chops',
    { question: 'Round 3,58 to 1 decimal place' },
    { decimal: 'comma' },
  )!;
  expect(picture!.says).toContain('3,58 is between 3,5 and 3,6');
});

test('numbers too large to draw give working and no misleading picture', () => {
  const question = `${'9'.repeat(400)} - ${'1'.repeat(399)}${'9'}1`;
  const shown = illustrate('subtraction-has-no-order', { question });
  expect(shown?.steps.length).toBeGreaterThan(0);
  expect(shown?.picture).toBeUndefined();
});
