import { replace, type Edit } from '../../python/edits';
import { resolve } from '../../python/flow';
import type { Program } from '../../python/program';
import { asBuiltinCall, integerOf, type ForLoop } from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import { collect } from './misconception';

/** A call to `range` that counts upwards. */
export interface Range {
  node: Node;
  start: Node | undefined;
  stop: Node;
  step: Node | undefined;
}

export function asRange(node: Node): Range | undefined {
  const call = asBuiltinCall(node, 'range');
  const [first, second, step] = call?.args ?? [];
  if (!call || !first || (integerOf(step) ?? 1) < 0) return undefined;
  return { node: call.node, start: second && first, stop: second ?? first, step };
}

export function rangesIn(program: Program): Range[] {
  return collect(program.builtinCalls('range'), ({ node }) => asRange(node));
}

export function loopsOverRanges(program: Program): { loop: ForLoop; range: Range }[] {
  return collect(program.forLoops, (loop) => {
    const range = asRange(loop.over);
    return range && { loop, range };
  });
}

export function withBounds({ node, step }: Range, start: string | undefined, stop: string): Edit {
  return replace(node, `range(${[start, stop, step?.text].filter(Boolean).join(', ')})`);
}

/** Whether an expression is `len(subject)`, or a name for it. */
export function isLengthOf(node: Node | undefined, subject: Node): boolean {
  return !!node && sameCode(asBuiltinCall(resolve(node), 'len')?.args[0], subject);
}
