import { productOf } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { defineMove, stage } from './move';

export type Edges = [Expr, Expr, Expr];

export function facesOf([a, b, c]: Edges): Expr {
  return maths`${a} × ${b} + ${a} × ${c} + ${b} × ${c}`;
}

export const findVolume = defineMove<Edges>('find-volume', (edges) => [
  stage(productOf(edges, '×'), 'Multiply the length, the width and the height.'),
]);

export const findSurfaceArea = defineMove<Edges>('find-surface-area', (edges) => [
  stage(maths`2 × (${facesOf(edges)})`, 'Add the areas of the faces, which come in three pairs.'),
]);
