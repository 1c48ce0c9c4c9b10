import { ALIASING } from './aliasing';
import { ASSIGNING } from './assigning';
import { BOOLEANS } from './booleans';
import { BRANCHES } from './branches';
import { CALLING } from './calling';
import { CHECKING } from './checking';
import { CLASSES } from './classes';
import { COLLECTIONS } from './collections';
import { COMPOSING } from './composing';
import { CONVERSIONS_AND_INPUT } from './conversions';
import {
  BASE_CASES,
  COUNTERS,
  ELIF_ORDER,
  LENGTHS,
  NAMES_IN_SENTENCES,
  PRODUCTS,
  TAKING_AWAY_TEXT,
  TURNS,
} from './first-term';
import { INDEXING } from './indexing';
import { LIST_METHODS } from './list-methods';
import { INDEX_METHOD, RANGES_AS_LISTS } from './lookalikes';
import { LOOP_VARIABLES } from './loop-variables';
import { LOOPS } from './loops';
import type { PythonMisconception } from './misconception';
import { NAMES } from './names';
import { OPERATORS } from './operators';
import { RANGES } from './ranges';
import { RECURSION } from './recursion';
import { RETURNING } from './returning';
import { SCOPE } from './scope';
import { STRINGS } from './strings';
import { SYNTAX } from './syntax';

export interface PythonRecord extends PythonMisconception {
  topic: string;
}

// Where the evidence for two beliefs is equal, the earlier one is put first.
const TOPICS: [string, PythonMisconception[]][] = [
  ['Python syntax', SYNTAX],
  ['Variables', [...NAMES, ...ASSIGNING]],
  ['Strings', [...STRINGS, NAMES_IN_SENTENCES, TAKING_AWAY_TEXT]],
  ['Types and input', [...CONVERSIONS_AND_INPUT, LENGTHS]],
  ['Functions', [...CALLING, ...RETURNING, ...SCOPE, ...RECURSION, BASE_CASES]],
  ['Ranges and positions', [...RANGES, RANGES_AS_LISTS, ...INDEXING, INDEX_METHOD]],
  ['Lists and other collections', [...LIST_METHODS, ...COLLECTIONS, ...ALIASING]],
  ['Loops', [...LOOPS, ...LOOP_VARIABLES, PRODUCTS, COUNTERS, TURNS]],
  ['Conditions', [...BOOLEANS, ...BRANCHES, ELIF_ORDER, ...CHECKING]],
  ['Operators', OPERATORS],
  ['Classes and objects', [...CLASSES, ...COMPOSING]],
];

export const PYTHON_CATALOGUE: readonly PythonRecord[] = TOPICS.flatMap(([topic, records]) =>
  records.map((record) => ({ ...record, topic })),
);

const BY_ID = new Map(PYTHON_CATALOGUE.map((record) => [record.id, record]));

export function findPythonRecord(id: string): PythonRecord | undefined {
  return BY_ID.get(id);
}
