// Function notation: f(3), fg(x), f(g(x)), (f + g)(2), f^-1(x) and f(x) = 7.
import { only } from '../../domain/only';
import type { Definition } from '../../maths/moves/functions';
import { isExpr, type Line } from '../../maths/notation/tree';
import { lettersIn, mapExprs } from '../../maths/notation/walk';
import { exprOf, lineOf } from '../../maths/read/pattern';
import { solving } from '../../maths/task/goal';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { withOutputs } from '../../maths/work/use-functions';
import { wholeLine, Work } from '../../maths/work/work';
import type { Topic } from '../proposal';
import { piecesOf, runsIn } from '../segments';
import { vocabulary } from '../vocabulary';

const NAMES = ['f', 'g', 'h'];
const DEFINITION_START = /(?<=^|[^-+×÷=\s]\s|,)(?=[fgh] ?\([a-z]\) ?=)/g;
const DEFINITION = /^([fgh]) ?\(([a-z])\) ?=(.+)$/;
const RING = /\(([fgh]) ?[∘°o] ?([fgh])\)/g;

export const FUNCTIONS: Topic = {
  mentions: /(?<![a-z])[fgh] ?\([a-z]\) ?=/,
  knows: vocabulary('function define such expression let'),

  read({ text }) {
    const spaced = text.replace(RING, '$1$2').replace(DEFINITION_START, '\n');
    const runs = runsIn(piecesOf(spaced));
    const { definitions, rest } = takeDefinitions(runs);
    const used = [...runs, ...(text.match(RING) ?? [])];
    const lines = rest.map((run) => lineOf(run) ?? giveUp()).filter((line) => !isLabel(line));

    const f = only(definitions);
    const wantsInverse =
      f && lines.length === 0 && /\b(?:find|what is) (?:the|its) inverse\b/i.test(text);
    const asked = wantsInverse ? exprOf(`${f.name}^-1(${f.letter})`) : only(lines);
    if (!asked || !definitions.some(({ name }) => lettersIn(asked).has(name))) return null;
    if (!isExpr(asked)) {
      const task = solvingWith(definitions, asked, rest);
      return task && { task, used, knows: 'solve equation' };
    }

    // An expression for fg(x) may keep its brackets, unless the question says otherwise.
    const simplest = /\bsimpl/i.test(text);
    const hasInput = [...lettersIn(asked)].some((name) => !NAMES.includes(name));
    const demands = {
      ...(simplest && { simplest }),
      ...(hasInput && !simplest && { anyForm: true }),
    };
    return {
      task: problem('use-functions', { definitions, expr: asked }, demands),
      used,
      knows: `simplify ${wantsInverse || /\^\{?-1/.test(text) ? 'inverse' : 'composite'}`,
    };
  },
};

/** `f(x) = 7` is an equation, since it has no x on its right. */
function takeDefinitions(runs: string[]): { definitions: Definition[]; rest: string[] } {
  const definitions: Definition[] = [];
  const rest = runs.filter((run) => {
    const [, name = '', letter = '', written] = DEFINITION.exec(run) ?? [];
    const rule = exprOf(written);
    const isRule = rule && only([...lettersIn(rule)]) === letter && !NAMES.includes(letter);
    if (!isRule) return true;
    // Of two rules for one name, either may be the equation.
    if (definitions.some((other) => other.name === name)) giveUp();
    definitions.push({ name, letter, rule });
    return false;
  });
  return { definitions, rest };
}

/** "The functions f and g", and "find x when…". */
function isLabel(line: Line): boolean {
  return line.kind === 'letter';
}

function solvingWith(definitions: Definition[], line: Line, runs: string[]): Task | null {
  const equation = mapExprs(line, (side) => withOutputs(side, definitions, new Work(), wholeLine));
  const unknown = only([...lettersIn(equation)]);
  const namesOther = runs.some(
    (run) => run.length === 1 && run !== unknown && !NAMES.includes(run),
  );
  return equation.kind === 'relation' && unknown && !namesOther ? solving(equation, unknown) : null;
}
