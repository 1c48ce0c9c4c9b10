import { expect, test } from 'vitest';
import { addressOf, partsOf } from '../../../src/app/state/address';

test('an address gives back its parts, whatever they hold', () => {
  const parts = ['catalogue', 'school/50% #1'];
  expect(partsOf(addressOf(...parts))).toEqual(parts);
});

test.each(['', '#', '#/'])('"%s" is the home screen', (hash) => {
  expect(partsOf(hash)).toEqual([]);
});

test('a mangled address does not throw', () => {
  expect(partsOf('#/%E0%')).toEqual(['%E0%']);
});
