export const TASKS = ['solving', 'simulation', 'inference', 'distractors'] as const;
export type Task = (typeof TASKS)[number];

const PUBLISHED_MODELS = ['Llama 8B', '+ MISTAKE', 'GPT-3.5', 'GPT-4o', 'GPT-4.1'];

/** With the paper's figures on Eedi, for each of those models that has one. */
export const MEASURES = [
  {
    task: 'solving',
    measure: 'solving',
    label: 'Solving accuracy',
    published: [0.694, null, 0.741, 0.85, 0.924],
  },
  {
    task: 'simulation',
    measure: 'simulation',
    label: 'Simulation accuracy',
    published: [0.408, 0.444, 0.406, 0.641, 0.663],
  },
  {
    task: 'inference',
    measure: 'inference',
    label: 'Inference MAP@25',
    published: [0.178, 0.204, 0.206, 0.259, 0.271],
  },
  {
    task: 'distractors',
    measure: 'proposed',
    label: 'Distractors, as proposed',
    published: [0.226, null, 0.32, 0.427, 0.447],
  },
  { task: 'distractors', measure: 'simulated', label: 'Distractors, all simulated', published: [] },
  { task: 'distractors', measure: 'not-correct', label: 'Distractors, not correct', published: [] },
  {
    task: 'distractors',
    measure: 'cycle-consistent',
    label: 'Distractors, cycle-consistent',
    published: [null, 0.371, 0.375, 0.497, 0.49],
  },
] as const;

export type Measure = (typeof MEASURES)[number]['measure'];

/** The mean and its standard error are over seeds. The counts are totals over all of them. */
export interface Score {
  measure: Measure;
  mean: number | null;
  standardError: number | null;
  items: number;
  abstained: number;
  guessed: number;
  dropped: number;
}

/** Headings and then rows, for the command line and the Lab alike. */
export function scoreTable(scores: Score[]): string[][] {
  const figure = (value?: number | null) => value?.toFixed(3) ?? '-';
  const rows = MEASURES.flatMap(({ measure, label, published }) => {
    const score = scores.find((one) => one.measure === measure);
    if (!score) return [];
    const { mean, standardError, items, abstained, guessed, dropped } = score;
    const own = figure(mean) + (standardError === null ? '' : ` ± ${figure(standardError)}`);
    const counts = [items, abstained, guessed, dropped].map(String);
    return [
      [label, own, ...counts, ...PUBLISHED_MODELS.map((_, place) => figure(published[place]))],
    ];
  });
  return [
    ['Measure', 'This run', 'Items', 'Abstained', 'Guessed', 'Dropped', ...PUBLISHED_MODELS],
    ...rows,
  ];
}
