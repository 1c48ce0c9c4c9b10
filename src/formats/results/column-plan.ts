import type { Header } from './headings';

/** Where a row holds one answer, and what goes with it. Numbers are columns, from 0. */
export interface Slot {
  answer: number;
  label: string;
  /** The question, when the heading gives it. Empty when the file never does. */
  text?: string;
  /** The question, when each row gives it. */
  question?: number;
  questionLabel?: number;
  key?: number;
  options?: number[];
  topic?: number;
  points?: number;
  fullPoints?: number;
}

export interface WhoColumns {
  name?: number;
  firstName?: number;
  lastName?: number;
  email?: number;
  id?: number;
}

/** All that tells one layout from another. One reader follows any plan. */
export interface ColumnPlan {
  layout: string;
  who: WhoColumns;
  slots: Slot[];
  /** One row for each answer, and not for each pupil. */
  isLong?: true;
  attempt?: number;
  /** The pupil's score for the whole quiz, and the most that it can be. */
  total?: { column: number; full: number };
  /** Undoes the platform's own way of writing an answer. */
  readAnswer?(cell: string): string;
  /** The answers in a cell that holds one for each part of its question. */
  partsIn?(cell: string): string[] | undefined;
  /** The right answers are in a row that has no name. */
  hasNamelessKey?: true;
  /** The question's cell ends with its options, as `stem: a; b; c`. */
  listsOptions?: true;
  /** A question with no answer and no points was not set for this pupil. */
  omitsUnasked?: true;
  notes?: string[];
}

/** Null when the header is not in this layout. `below` holds the first rows under it. */
export type Recogniser = (header: Header, below: string[][]) => ColumnPlan | null;

export function whoIn(header: Header): WhoColumns {
  return {
    name: header.withRole('name'),
    firstName: header.withRole('firstName'),
    lastName: header.withRole('lastName'),
    email: header.withRole('email'),
    id: header.withRole('id'),
  };
}

export function namesAnyone(who: WhoColumns): boolean {
  return Object.values(who).some((column) => column !== undefined);
}

/** The number that a cell starts with, with either decimal mark. NaN when there is none. */
export function numberIn(cell: string): number {
  return parseFloat(cell.replace(',', '.'));
}
