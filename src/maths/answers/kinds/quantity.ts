import type { Kind } from '../kind';
import { NUMBER, type NumberAnswer } from './number';

/** A number whose unit counts: `140 cm`, `£3.35`, `60 mph`, `-5°C`, `5 ft 3 in`. */
export const QUANTITY: Kind<NumberAnswer> = {
  ...NUMBER,
  name: 'an amount',

  read(text, asked, like) {
    // "12-inch" has a hyphen and not a minus sign.
    const readings = NUMBER.read(text.replace(/(?<=\d)\s*-\s*(?=[a-z]{3})/i, ' '), asked, like);
    return like ? readings : readings.filter(({ unit }) => unit);
  },
};
