import { decimalValue, powerOfTen } from '../../maths/number/decimal';
import type { Accuracy, Demands, Notation, Statistic } from '../../maths/task/goal';

const MAX_ACCURACY = 12;

export type Verb =
  | 'expand'
  | 'factorise'
  | 'solve'
  | 'reciprocal'
  | 'increase'
  | 'decrease'
  | 'share'
  | 'ratio'
  | 'substitute';

export interface Instructions extends Demands {
  verbs: Set<Verb>;
  statistic?: Statistic;
  /** "The value of the 3 in…" */
  digit?: string;
  /** Set when two instructions cannot both be followed. */
  conflict?: boolean;
}

type Reader = (found: Instructions, ...groups: string[]) => void;

const PLACE_NAMES: Record<string, number> = {
  thousandth: -3,
  hundredth: -2,
  tenth: -1,
  'whole number': 0,
  whole: 0,
  integer: 0,
  'ten thousand': 4,
  'hundred thousand': 5,
  ten: 1,
  hundred: 2,
  thousand: 3,
  million: 6,
};

const NOTATIONS: Record<Notation, string> = {
  mixed: 'mixed (?:number(?: fraction)?|fraction)s?',
  improper: '(?:improper|top[- ]heavy) fraction',
  percentage: '(?:percentage|%)',
  decimal: '(?:recurring )?(?:decimal(?: number)?|ordinary number)',
  fraction: 'fraction',
  standard: '(?:standard (?:index )?form|scientific notation)',
};

const STATISTICS: Record<Statistic, string> = {
  mean: '(?:mean(?: average)?|average)',
  median: 'median',
  mode: '(?:mode|modal value)',
  range: 'range',
  hcf: '(?:(?:highest|greatest) common (?:factor|divisor)|hcf|gcd|gcf)',
  lcm: '(?:(?:lowest|least) common multiple|lcm)',
};

function demand<Key extends keyof Instructions>(key: Key, value: Instructions[Key]): Reader {
  return (found) => {
    if (found[key] !== undefined && found[key] !== value) found.conflict = true;
    found[key] = value;
  };
}

function verb(name: Verb): Reader {
  return (found) => {
    // "Increase 80 by 20%. What is the increase?" asks for something else.
    if (found.verbs.has(name) && /crease$/.test(name)) found.conflict = true;
    found.verbs.add(name);
  };
}

function accuracy(read: (text: string) => Accuracy): Reader {
  return (found, text = '') => {
    const wanted = read(text.toLowerCase().replace(/\s+/g, ' '));
    const isPossible =
      wanted.kind === 'nearest'
        ? !wanted.unit.isZero
        : wanted.count <= MAX_ACCURACY && (wanted.count > 0 || wanted.kind === 'places');
    demand('accuracy', wanted)(found);
    if (!isPossible) found.conflict = true;
  };
}

/** Where two phrases start at the same word, the first listed wins. */
const PHRASES: [string, Reader][] = [
  [
    String.raw`to (\d+)\s*(?:decimal places?|d\.?\s?p\b\.?)`,
    accuracy((count) => ({ kind: 'places', count: Number(count) })),
  ],
  [
    String.raw`to (\d+)\s*(?:significant (?:figure|digit)s?|sig\.? figs?\b\.?|s\.?\s?f\b\.?)`,
    accuracy((count) => ({ kind: 'figures', count: Number(count) })),
  ],
  [
    `to (?:the )?nearest (${Object.keys(PLACE_NAMES).join('|')})\\b`,
    accuracy((name) => ({ kind: 'nearest', unit: powerOfTen(PLACE_NAMES[name] ?? 0) })),
  ],
  [
    String.raw`to (?:the )?nearest (0[.,]\d+|\d+(?:(?:,|\s{1,3})000)*(?:\.\d+)?)`,
    accuracy((digits) => {
      const plain = digits.replace(/^0,/, '0.').replace(/[,\s]/g, '');
      return { kind: 'nearest', unit: decimalValue(plain) };
    }),
  ],
  [String.raw`value of the (?:digit )?(\d) in\b`, (found, digit) => (found.digit = digit)],
  ['(?:expand(?:ed)?|expansion|multipl(?:y|ied) out|remove the brackets)\\b', verb('expand')],
  ['factori[sz](?:e|ed|ation)\\b|factor\\b(?! of)', verb('factorise')],
  ['solve\\b|the (?:correct )?(?:solutions?|roots)\\b|all (?:the )?solutions', verb('solve')],
  ['(?:substitute|substituting)\\b', verb('substitute')],
  [
    'simplif(?:y|ied|ication)\\b|(?:simplest|lowest) (?:possible )?(?:form|terms)|as simply as possible|' +
      'collect(?:ing)? (?:the )?like terms|as a single (?:fraction|power)|cancel down|' +
      'algebraic (?:convention|notation)|rationali[sz]e (?:the )?denominator(?: of)?',
    demand('simplest', true),
  ],
  ...Object.entries(NOTATIONS).map(([notation, words]): [string, Reader] => [
    `(?:as|to|into|in) (?:an? )?${words}(?![a-z]| of\\b)`,
    demand('notation', notation as Notation),
  ]),
  [
    'what percentage is (?:represented by|equal to|equivalent to)',
    demand('notation', 'percentage'),
  ],
  ['(?:equivalent to|the same as|you (?:need to|should|would) do)', demand('anyForm', true)],
  ...Object.entries(STATISTICS).map(([statistic, words]): [string, Reader] => [
    `${words}(?: of\\b| for\\b|(?=:| \\d))`,
    demand('statistic', statistic as Statistic),
  ]),
  ['reciprocal of\\b', verb('reciprocal')],
  ['increased?\\b', verb('increase')],
  ['(?:decreased?|reduced?)\\b', verb('decrease')],
  ['(?:share|divide|split)\\b(?=.*\\bratio\\b)', verb('share')],
  ['ratio\\b', verb('ratio')],
];

// One pass finds them all. Each phrase is a numbered group, followed by its own group if it has one.
const ANY_PHRASE = new RegExp(
  `\\b(?:${PHRASES.map(([source]) => `(${source.replace(/(?<!\[-) /g, '\\s+')})`).join('|')})`,
  'gi',
);
const READER_OF_GROUP = PHRASES.flatMap(([source, read]) => {
  return /\((?!\?)/.test(source) ? [read, undefined] : [read];
});

/** Finds the instructions in a question, and gives back the text without them. */
export function takeInstructions(question: string): { text: string; found: Instructions } {
  const found: Instructions = { verbs: new Set() };
  const text = question.replace(ANY_PHRASE, (_phrase, ...groups: (string | undefined)[]) => {
    const index = groups.findIndex((group) => group !== undefined);
    READER_OF_GROUP[index]?.(found, groups[index + 1] ?? '');
    return '\n';
  });
  return { text, found };
}
