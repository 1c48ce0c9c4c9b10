import { expect, test } from 'vitest';
import { contrast } from '../../src/retrieval/contrast';
import { notationWords } from '../../src/retrieval/notation-words';
import { plainText } from '../../src/retrieval/plain-text';
import { stems } from '../../src/retrieval/terms';
import { VectorIndex } from '../../src/retrieval/vector-index';
import { best, dot } from '../../src/retrieval/vectors';

test.each([
  ['\\( 2 \\frac{1}{3} \\times x^{2} \\)', '2 1/3 × x^2'],
  ['\\[ \\frac{x+1}{\\sqrt{2}} \\]', '(x+1)/(√2)'],
  ['\\( 40^{\\circ} \\) ![A kite.]()', '40 degrees A kite.'],
  ['\\( 6 \\mathrm{~cm} \\text { wide} \\)', '6 cm wide'],
  ['\\constructor', 'constructor'],
])('%s is plainly %s', (latex, plain) => {
  expect(plainText(latex)).toBe(plain);
});

test('symbols are named', () => {
  expect(notationWords('-1/2 + 0.3')).toBe('fraction decimal negative add');
});

test.each([
  'multiply multiplies multiplying multiplication',
  'divide divides dividing division',
  'add adds added addition',
  'square squares squared squaring',
])('%s share a stem', (words) => {
  expect(new Set(stems(words)).size).toBe(1);
});

test.each([
  ['15 cm^2', '30 cm^2', 'forgets to halve'],
  ['x = -4', 'x = 4', 'sign wrong'],
  ['1,200', '120', 'power of 10'],
  ['(2, 5)', '(5, 2)', 'wrong way round'],
])('%s answered as %s', (correct, answer, words) => {
  expect(contrast(correct, answer).join('; ')).toContain(words);
});

test('unrelated answers have no contrast', () => {
  expect(contrast('kite', 'rhombus')).toEqual([]);
  expect(contrast('0', '17')).toEqual([]);
});

test('vector sums cover every place, and ties keep their order', () => {
  expect(dot(Float32Array.of(1, 2, 3), Float32Array.of(4, 5, 6))).toBe(32);
  expect(best(Float32Array.of(1, 3, 1, -2, 1), 3)).toEqual([1, 0, 2]);
  expect(best(Float32Array.of(1, 3), 25)).toEqual([1, 0]);
});

test('the vector index agrees with plain dot products', () => {
  const vectors = [1, 2, 3, 4, 5, 6].map((n) => Float32Array.of(n, -1, n * n));
  const documents = [...vectors, undefined, vectors[0]];
  const query = Float32Array.of(2, 3, 5);
  const scores = new Float32Array(documents.length);
  new VectorIndex(documents).addSimilarity(scores, query, 2);
  expect([...scores]).toEqual(documents.map((vector) => (vector ? 2 * dot(vector, query) : 0)));
});
