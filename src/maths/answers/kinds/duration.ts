import { says, type Kind } from '../kind';
import { NUMBER, type NumberAnswer } from './number';

const SPOKEN: [RegExp, string][] = [
  [/\bhalf an? (?=[a-z])/i, '1/2 '],
  [/\b(?:a )?quarter of an? /i, '1/4 '],
  [/\b(?:three quarters|3\/4) of an? /i, '3/4 '],
  [/^(?=(?:hour|minute|day|week|year) and)/i, '1 '],
  [/^(?:an?|one) (?=hour|minute|day|week|year)/i, '1 '],
  [/^(\S+) ([a-z]+) and (a half|a quarter)$/i, '$1 and $3 $2'],
];

/** A length of time: `95 minutes`, `1 h 35`, `1:35`, `an hour and a half`. */
export const DURATION: Kind<NumberAnswer> = {
  ...NUMBER,
  name: 'a length of time',

  read(text, asked, like) {
    const expected = like?.items[0];
    const isShort = expected
      ? expected.unit?.symbol === 's' && expected.largerUnit?.symbol !== 'h'
      : says(asked, /\bseconds\b/i);
    const spelt = SPOKEN.reduce((result, [from, to]) => result.replace(from, to), text)
      .replace(/^(\d+):(\d\d):(\d\d)$/, '$1 h $2 min $3 s')
      .replace(/^(\d+):(\d\d)(?: ?h(?:ou)?rs?)$/, '$1 h $2 min')
      .replace(/^(\d+):(\d\d)(?: ?min\w*)?$/, isShort ? '$1 min $2 s' : '$1 h $2 min');
    const readings = NUMBER.read(spelt, asked, like);
    return like ? readings : readings.filter(({ unit }) => unit?.measure === 'time');
  },
};
