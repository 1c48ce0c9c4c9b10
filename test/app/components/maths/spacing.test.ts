import { expect, test } from 'vitest';
import { hasGapBefore } from '../../../../src/app/components/maths/spacing';
import { layOut } from '../../../../src/maths/print/layout';

test.each(['5 − 3', '−3 × −2', '2x + 1', 'x = −5 or x = 5', '20% − 5%'])('spaces %s', (typed) => {
  const boxes: any[] = layOut(typed)!;
  const drawn = boxes.map((box, index) => (hasGapBefore(boxes, index) ? ' ' : '') + box.text);
  expect(drawn.join('').replaceAll('-', '−')).toBe(typed);
});
