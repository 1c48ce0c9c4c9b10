// Questions on bare numbers. Each builder gives the sentence and the task from the same notation.
import { BOX } from '../../maths/notation/tree';
import { NOTATION_NAMES } from '../../maths/task/describe-task';
import {
  calculating,
  solving,
  type Demands,
  type Notation,
  type Statistic,
} from '../../maths/task/goal';
import { exprFrom, relationFrom, valueFrom, type Typed } from './from-notation';
import type { Posed } from './misconception';

function calculation(question: string, maths: Typed, demands?: Demands): Posed {
  return { question, task: { ...calculating(exprFrom(maths)), ...demands } };
}

export function workOut(maths: string): Posed {
  return calculation(`Work out ${maths}`, maths);
}

export function workOutAsDecimal(maths: string): Posed {
  return calculation(`Work out ${maths} as a decimal`, maths, { notation: 'decimal' });
}

export function workOutWhen(maths: string, name: string, value: Typed): Posed {
  return {
    question: `Work out ${maths} when ${name} = ${value}`,
    task: calculating(exprFrom(maths), new Map([[name, exprFrom(value)]])),
  };
}

/** For a part of an amount: `3/4 of 20`. */
export function find(maths: string): Posed {
  return calculation(`Find ${maths}`, maths);
}

export function simplify(maths: string): Posed {
  return calculation(`Simplify ${maths}`, maths, { simplest: true });
}

export function writeAs(notation: Notation, number: string): Posed {
  return calculation(`Write ${number} ${NOTATION_NAMES[notation]}`, number, { notation });
}

export function roundToPlaces(number: Typed, count: number): Posed {
  const question = `Round ${number} to ${count} decimal ${count === 1 ? 'place' : 'places'}`;
  return calculation(question, number, { accuracy: { kind: 'places', count } });
}

export function roundToFigures(number: Typed, count: number): Posed {
  const question = `Round ${number} to ${count} significant ${count === 1 ? 'figure' : 'figures'}`;
  return calculation(question, number, { accuracy: { kind: 'figures', count } });
}

export function roundToNearest(number: Typed, unit: number): Posed {
  const question = `Round ${number} to the nearest ${unit}`;
  return calculation(question, number, { accuracy: { kind: 'nearest', unit: valueFrom(unit) } });
}

export function fillTheBox(equation: string): Posed {
  return { question: equation, task: solving(relationFrom(equation), BOX) };
}

export function withStatistic(question: string, statistic: Statistic, data: number[]): Posed {
  return { question, task: { goal: { kind: 'statistic', statistic, data: data.map(exprFrom) } } };
}
