import type { Line } from '../../maths/notation/tree';
import { upshotOf, type ReadLine, type Statement } from '../read/statement';
import { marksIn } from '../read/unit-marks';
import { saysRounded } from '../solve/rounding';
import { isAboutLengths, isAnArea } from './measured-roots';
import type { Setting } from './scene';

// The words of bare algebra. Any other word says what the letters stand for.
const ALGEBRA_WORDS =
  /^(?:solve|simplif|expand|factor|equation|inequalit|follow|expression|answer|check|both|side|each|from|subtract|add|take|taking|took|away|minus|plus|times|multipl|divid|halve|doubl|collect|combin|like|term|move|moving|swap|flip|revers|squar|root|cancel|cross|rearrang|distribut|complet|clear|remov|round|bring|isolat|bracket|sign|solution|value|find|work|then|next|first|formula|quadratic|using|with|through|give|your|show|the$|and$|for$|out$|now$|get$|use$|ans$|all$)/;

export function settingOf(lines: ReadLine[]): Setting {
  const clauses = lines.flatMap((line) => line.clauses);
  const statements = clauses.flatMap(({ readings }) => readings.slice(0, 1));
  const marks = [...new Set(statements.flatMap(writtenParts).flatMap(marksIn))];

  const prose = [...lines.map(({ note }) => note), ...clauses.map(({ label }) => label)];

  const numbers = prose
    .join(' ')
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .match(/\d+(?:\.\d+)?(?![\d.]*\s?%)/g);
  const heading = `${lines[0]?.text} ${lines[0]?.note}`;
  return {
    wantsEveryRoot: /^\W*(?:\d+\W+)?solve\b/i.test(heading) && marks.length === 0,
    asksForRounding: saysRounded(heading),
    isApplied: marks.length > 0 || prose.some(tellsAStory),
    hasLengths: statements.flatMap(writtenParts).some(isAboutLengths),
    isAnArea: statements.slice(0, 1).map(upshotOf).some(isAnArea),
    marks,
    numbers: (numbers ?? []).map(Number),
  };
}

export function tellsAStory(text: string): boolean {
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  return words.some((word) => !ALGEBRA_WORDS.test(word));
}

function writtenParts(statement: Statement): Line[] {
  return statement.kind === 'chain'
    ? statement.sides.map(({ written }) => written)
    : [statement.written];
}
