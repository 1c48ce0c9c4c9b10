import { says, type Asked } from './kind';

const HAS_DECIMAL_COMMA = /(?<![(\d,])\d+,\d\d?(?![\d,)])/;

/** In an English question a comma groups thousands, unless the question shows otherwise. */
export function askedInWords(asked: Asked): Asked {
  const showsComma = asked.question.includes(',') && says(asked, HAS_DECIMAL_COMMA);
  return { ...asked, groupsThousands: asked.groupsThousands === true || !showsComma };
}
