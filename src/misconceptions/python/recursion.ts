import type { Definition } from '../../python/definitions';
import { indented, linesOf, replace, replaceWithLines, shifted } from '../../python/edits';
import { alwaysReturns, changeAt } from '../../python/flow';
import { callsIn, selfCalls } from '../../python/functions';
import type { Program } from '../../python/program';
import {
  asCall,
  asConditional,
  statementsOf,
  type Call,
  type Conditional,
} from '../../python/shapes';
import type { Node, Variable } from '../../python/tree';
import { clear, collect, faint, type PythonMisconception } from './misconception';

const ownIfs = ({ body }: Definition) => collect(body.children, (node) => asConditional(node));

function recursive(program: Program): Definition[] {
  return program.functions.filter((definition) => selfCalls(definition).length > 0);
}

/** Each parameter with what a call passes for it. */
function passed({ parameters, owner }: Definition, { args, keywords }: Call) {
  return parameters.slice(owner ? 1 : 0).map((parameter, position) => {
    const named = keywords.find(({ children }) => children[0]?.text === parameter.text);
    return { variable: parameter.variable, value: args[position] ?? named?.children[1] };
  });
}

function isSteady(variable: Variable | undefined): boolean {
  // Sorting again changes nothing.
  const changes = (read: Node) => changeAt(read) && asCall(changeAt(read))?.name !== 'sort';
  return variable?.writes.length === 1 && !variable.reads.some(changes);
}

/** Whether progress could be made in a variable from outside. */
function changesShared(program: Program, { body, scope }: Definition): boolean {
  const isOuterChange = (name: Node) => name.variable?.scope !== scope && changeAt(name);
  return scope.shared.size > 0 || program.within(body, 'identifier').some(isOuterChange);
}

function makesNoProgress(program: Program, definition: Definition, call: Call): boolean {
  const { body, owner } = definition;
  const isOutsideInvolved = callsIn(program, body).some(({ name }) =>
    /^(input|next|read|readline|random|randint|choice)$/.test(name),
  );
  if (
    isOutsideInvolved ||
    changesShared(program, definition) ||
    (owner && call.receiver?.text !== 'self')
  )
    return false;
  const given = passed(definition, call);
  const stuck = given.filter(
    ({ variable, value }) => isSteady(variable) && (!value || value.variable === variable),
  );
  if (given.length === 0 || (owner && stuck.length < given.length)) return false;
  if (stuck.length === given.length)
    return !owner || !program.within(body, 'attribute').some((node) => node.field === 'left');

  // Other arguments may move, as long as none that could stop the recursion does.
  const base = ownIfs(definition).find((branch) => alwaysReturns(branch.body));
  const tested = base ? program.variablesIn(base.condition) : [];
  const exits = definition.returns.filter((exit) => !exit.contains(call.node));
  return (
    exits.length === 1 &&
    tested.length > 0 &&
    tested.every((one) => stuck.some(({ variable }) => variable === one))
  );
}

/** The `if`s at the top of a recursive function that stop the recursion. */
function baseCases(definition: Definition): Conditional[] {
  const calls = selfCalls(definition);
  return ownIfs(definition).filter(
    ({ body }) => alwaysReturns(body) && !calls.some((call) => body.contains(call.node)),
  );
}

export const RECURSION: PythonMisconception[] = [
  {
    id: 'recursion-moves-on-by-itself',
    sameAs: 3,
    belief: 'In a recursive call, the parameters move towards the base case by themselves.',
    feedback:
      'Each call gets exactly what you pass. Pass something smaller, or the base case is never reached.',
    teacherNote: 'Write out the first three calls with their arguments, and ask when it will stop.',
    harmful: true,
    example:
      'def total_to(top):\n    if top == 0:\n        return 0\n    return top + total_to(top«¦ - 1»)',
    tests: 'assert total_to(3) == 6',
    prediction: [
      "def count(n):\n    if n == 0:\n        return 'done'\n    return count(n)\n\nprint(count(2))",
      'RecursionError',
      'done',
    ],
    detect: (program) =>
      recursive(program).flatMap((definition) =>
        collect(selfCalls(definition), (call) => {
          const repairs = () =>
            call.args.flatMap((value) =>
              [shifted(value, -1), shifted(value, 1), `${value.text}[1:]`].map((moved) => [
                replace(value, moved),
              ]),
            );
          return makesNoProgress(program, definition, call) && clear(call.node, repairs);
        }),
      ),
    inject: (program) =>
      recursive(program).map((definition) =>
        selfCalls(definition).flatMap((call) =>
          collect(
            passed(definition, call),
            ({ variable, value }) => variable && value && replace(value, variable.name),
          ),
        ),
      ),
  },
  {
    id: 'base-case-needs-an-else',
    sameAs: 50,
    belief: 'The base case of a recursive function must be followed by an `else`.',
    feedback:
      'The base case has already returned, so the code below it runs only in the other case. The `else` is optional.',
    teacherNote:
      'Both forms are good style. Remove the `else`, and ask the student to predict what changes.',
    harmful: false,
    ordinary: true,
    example:
      'def total_to(top):\n    if top == 0:\n        return 0\n«    else:\n    ¦»    return top + total_to(top - 1)',
    prediction: [
      'def total(n):\n    if n == 0:\n        return 0\n    return n + total(n - 1)\n\nprint(total(3))',
      '6',
      'SyntaxError',
    ],
    detect: (program) =>
      recursive(program).flatMap((definition) => {
        const bases = baseCases(definition).map(({ node }) => node);
        return collect(ownIfs(definition), (branch) => {
          const { node, otherwise, alternatives } = branch;
          if (!otherwise) return null;
          const at = alternatives.at(-1) ?? node;
          const isEmpty = statementsOf(otherwise).every(
            ({ type, children }) => type === 'return_statement' && children.length === 0,
          );
          if (isEmpty) return clear(at);
          return bases.includes(node) && (alternatives.length === 1 ? clear : faint)(at);
        });
      }),
    usedRightly: (program) =>
      recursive(program).some((definition) =>
        baseCases(definition).some(({ otherwise }) => !otherwise),
      ),
    inject: (program) =>
      collect(recursive(program), (definition) => {
        const base = baseCases(definition).at(-1);
        const rest =
          base && !base.otherwise ? definition.body.children.slice(base.node.index + 1) : [];
        const [first] = rest;
        return (
          first && [
            {
              ...replaceWithLines(first, 'else:', ...indented(rest.flatMap(linesOf))),
              end: definition.body.end,
            },
          ]
        );
      }),
  },
];
