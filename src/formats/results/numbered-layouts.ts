// Moodle and Blackboard number their columns: "Question 1", "Response 1", "Question 2".
import { numberIn, whoIn, type Recogniser, type Slot } from './column-plan';
import type { Header } from './headings';

const WORDS = {
  question: ['question', 'frage', 'pregunta', 'vraag'],
  answer: ['response', 'answer', 'antwort', 'réponse', 'respuesta', 'antwoord'],
  key: ['rightanswer', 'correctanswer', 'richtigeantwort', 'bonneréponse', 'respuestacorrecta'],
  points: ['autoscore'],
};

function numberedSlots(header: Header): Slot[] {
  // "Answer 1" to "Answer 4" beside one "Question" are a quiz's options.
  if (header.roles.includes('question')) return [];
  const slots = header.plain.flatMap((plain, answer): Slot[] => {
    const [, word = '', number] = /^(\D+)(\d+)$/.exec(plain) ?? [];
    if (!WORDS.answer.includes(word)) return [];
    const [question, key, points] = [WORDS.question, WORDS.key, WORDS.points].map((words) =>
      words.map((one) => header.headed(one + number)).find((at) => at !== undefined),
    );
    return [{ answer, label: header.at(answer), text: '', question, key, points }];
  });
  // Questions that are given apart come in the order of their numbers.
  return slots.sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

export const blackboard: Recogniser = (header) => {
  const slots = numberedSlots(header);
  if (slots.length === 0 || header.headed('possiblepoints1') === undefined) return null;
  const readAnswer = (cell: string) => (cell === '<Unanswered>' ? '' : cell);
  return { layout: 'Blackboard results', who: whoIn(header), slots, readAnswer };
};

export const moodle: Recogniser = (header) => {
  const slots = numberedSlots(header);
  if (slots.length === 0) return null;
  const column = header.withRole('total');
  const full = column === undefined ? NaN : numberIn(header.at(column).split('/')[1] ?? '');
  return {
    layout: 'Moodle responses',
    who: whoIn(header),
    slots,
    attempt: header.withRole('attempt'),
    total: column !== undefined && full > 0 ? { column, full } : undefined,
    readAnswer: (cell) => (cell === '-' ? '' : cell),
    partsIn: (cell) => stackInputs(cell) ?? clozeParts(cell),
    listsOptions: true,
  };
};

/** `Seed: 7; ans1: 3/7 [score]; prt1: # = 0` has one input. Those left empty are not listed. */
function stackInputs(cell: string): string[] | undefined {
  if (!/^(?:Seed: \d+|ans\d+: .*\[\w+\])(?:;|$)/.test(cell)) return undefined;
  const inputs: string[] = [];
  for (const field of cell.split('; ')) {
    const [, name, value] = /^(\w+): (.*) \[(?:score|valid|invalid)\]$/.exec(field) ?? [];
    if (name === undefined || value === undefined) continue;
    const number = Number(/^ans([1-9]\d?)$/.exec(name)?.[1] ?? inputs.length + 1);
    inputs[number - 1] = value.replaceAll('%pi', 'π').replace(/^"(.*)"$/, '$1');
  }
  return Array.from(inputs, (input) => input ?? '');
}

/** `part 1: 3/7; part 2: 35` */
function clozeParts(cell: string): string[] | undefined {
  const word = /^(part|partie|parte|teil|deel) 1:/i.exec(cell)?.[1];
  const [, ...parts] = word ? cell.split(new RegExp(`(?:^|; ?)${word} \\d+:`)) : [];
  return word ? parts.map((part) => part.trim()) : undefined;
}
