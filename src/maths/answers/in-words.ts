import { lettersIn } from '../notation/walk';
import { solve } from '../work/solve';
import { Work } from '../work/work';
import { unlessStuck } from '../unworkable';
import { says, type Asked } from './kind';

const HAS_DECIMAL_COMMA = /(?<![(\d,])\d+,\d\d?(?![\d,)])/;

/** In an English question a comma groups thousands, unless the question shows otherwise. */
export function askedInWords(asked: Asked): Asked {
  const showsComma = asked.question.includes(',') && says(asked, HAS_DECIMAL_COMMA);
  return { ...asked, groupsThousands: asked.groupsThousands === true || !showsComma };
}

/** Finishes an answer such as `2x = 6`. */
export function solverFor(unknown: string): NonNullable<Asked['solve']> {
  return (statement) => {
    const isAboutIt = [...lettersIn(statement)].join('') === unknown;
    return isAboutIt ? unlessStuck(() => solve(statement, unknown, {}, new Work())) : null;
  };
}
