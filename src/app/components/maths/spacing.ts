import type { Box } from '../../../maths/print/layout';

const SIGNS = new Set(['−', '+', '±']);
const SEPARATORS = new Set([',', ';']);

/** Whether a gap belongs before the box at `index`: round the minus of 5 − 3, but not of −3. */
export function hasGapBefore(boxes: readonly Box[], index: number): boolean {
  const [before, box] = [boxes[index - 1], boxes[index]];
  if (!before || !box || SEPARATORS.has(textOf(box))) return false;
  if (SIGNS.has(textOf(before)) && !endsValue(boxes[index - 2])) return false;
  return standsApart(before) || standsApart(box);
}

export function isTall(boxes: readonly Box[]): boolean {
  return boxes.some((box) => {
    if (box.kind === 'power') return isTall(box.base);
    return box.kind === 'fraction' || ('inside' in box && isTall(box.inside));
  });
}

function standsApart(box: Box): boolean {
  return box.kind === 'operator' || box.kind === 'word';
}

function endsValue(box: Box | undefined): boolean {
  return box !== undefined && !standsApart(box);
}

function textOf(box: Box): string {
  return 'text' in box ? box.text : '';
}
