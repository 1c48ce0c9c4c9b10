import type { Box } from '../../../maths/print/layout';

// Screen readers skip or misname many of these at their usual punctuation level.
const SIGNS: Record<string, string> = {
  '+': 'plus',
  '−': 'minus',
  '±': 'plus or minus',
  '×': 'times',
  '÷': 'divided by',
  '=': 'equals',
  '<': 'is less than',
  '>': 'is greater than',
  '≤': 'is less than or equal to',
  '≥': 'is greater than or equal to',
  ':': 'to',
};
const POWERS: Record<string, string> = { '2': 'squared', '3': 'cubed' };
const ROOTS: Record<number, string> = { 2: 'square root', 3: 'cube root' };

/** Maths in words, with enough marks of grouping that it can be heard only one way. */
export function speak(boxes: readonly Box[]): string {
  return boxes
    .map((box, index) => {
      const isMixed = box.kind === 'fraction' && boxes[index - 1]?.kind === 'number';
      return isMixed ? `and ${speakBox(box)}` : speakBox(box);
    })
    .join(' ');
}

function speakBox(box: Box): string {
  switch (box.kind) {
    case 'operator':
      return SIGNS[box.text] ?? box.text;
    case 'brackets':
      return `open bracket ${speak(box.inside)} close bracket`;
    case 'bars':
      return `absolute value of ${speak(box.inside)}${isSingle(box.inside) ? '' : ' end absolute value'}`;
    case 'fraction': {
      const words = `${speak(box.top)} over ${speak(box.bottom)}`;
      return isSingle(box.top) && isSingle(box.bottom) ? words : `fraction ${words} end fraction`;
    }
    case 'power': {
      const exponent = speak(box.exponent);
      const end = isSingle(box.exponent) ? '' : ' end power';
      return `${speak(box.base)} ${POWERS[exponent] ?? `to the power ${exponent}${end}`}`;
    }
    case 'root': {
      const name = ROOTS[box.index ?? 2] ?? `root ${box.index}`;
      return `${name} of ${speak(box.inside)}${isSingle(box.inside) ? '' : ' end root'}`;
    }
    default:
      return box.text;
  }
}

function isSingle(boxes: readonly Box[]): boolean {
  return boxes.length === 1 && boxes.every((box) => 'text' in box);
}
