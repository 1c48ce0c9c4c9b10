import type { Definition } from '../../python/definitions';
import { insertAfter, insertBefore, remove, replace } from '../../python/edits';
import { functionAround, readsIn } from '../../python/flow';
import { callsIn, givesNothing, isPure, isValueWanted } from '../../python/functions';
import type { Program } from '../../python/program';
import {
  asCall,
  assignmentIn,
  asUpdate,
  isDiscarded,
  statementsOf,
  type Call,
} from '../../python/shapes';
import { firstFrom, type Node, type Variable } from '../../python/tree';
import { clear, collect, everywhere, suspect, type PythonMisconception } from './misconception';

/** Names that nothing defines. A syntax error or `import *` may hide a definition. */
function undefinedNames(program: Program): Node[] {
  return program.isSound && program.all('wildcard_import').length === 0
    ? program.scopes.unresolved
    : [];
}

/** The nearest call above a name, in the same function, to one of the program's functions that is not kept. */
function callAbove(program: Program, name: Node): { call: Call; callee: Definition } | undefined {
  const end = firstFrom(program.discarded, name.start);
  for (const call of program.discarded.slice(Math.max(0, end - 8), end).reverse()) {
    const callee = program.functionCalled(call);
    const isAbove =
      call.node.end <= name.start && functionAround(call.node) === functionAround(name);
    if (callee && isAbove) return { call, callee };
  }
  return undefined;
}

function isStoredResult(program: Program, name: Node): boolean {
  const callee = callAbove(program, name)?.callee;
  return name.text === 'result' && !!callee?.results.length;
}

/** The variable that a function's last line leaves its answer in. */
function lastWorkedOn({ body, scope }: Definition): Variable | undefined {
  const last = statementsOf(body).at(-1);
  if (!last) return undefined;
  const worked = [...scope.variables.values()].filter(({ writes, reads }) => {
    const isOwn = writes.some(({ kind }) => kind === 'assign');
    const isTouched = [...writes.map(({ name }) => name), ...reads].some((name) =>
      last.contains(name),
    );
    return isOwn && isTouched;
  });
  const outlives = worked.filter(({ writes }) =>
    writes.some(({ name }) => name.statement.parent === body),
  );
  const lastChange = ({ writes, reads }: Variable) =>
    Math.max(
      writes.at(-1)?.start ?? 0,
      ...reads
        .filter((read) => read.statement.start === read.start)
        .slice(-1)
        .map(({ start }) => start),
    );
  return (outlives.length > 0 ? outlives : worked).toSorted(
    (a, b) => lastChange(b) - lastChange(a),
  )[0];
}

export const SCOPE: PythonMisconception[] = [
  {
    id: 'return-value-lands-in-result',
    sameAs: 5,
    belief: 'A function’s return value is put in a variable called `result` automatically.',
    feedback:
      'A returned value is lost unless you keep it. Write `result = …` in front of the call.',
    teacherNote:
      'Examples that always use the name `result` make it look like a keyword. Vary the names.',
    harmful: true,
    example: 'def double(number):\n    return number * 2\n\n«¦result = »double(4)\nprint(result)',
    prediction: ['def double(n):\n    return n * 2\n\ndouble(4)\nprint(result)', 'NameError', '8'],
    detect: (program) =>
      collect(undefinedNames(program), (name) => {
        const node = isStoredResult(program, name) && callAbove(program, name)?.call.node;
        return node && clear(name, () => [[replace(node, `result = ${node.text}`)]]);
      }),
    usedRightly: (program) =>
      program.assignments.some(({ right }) => program.functionCalled(asCall(right))),
    inject: (program) => [
      ...collect(program.assignments, ({ node, left, right }) => {
        const { variable } = left;
        if (!program.functionCalled(asCall(right)) || variable?.writes.length !== 1) return null;
        return [
          replace(node, right.text),
          ...variable.reads.map((read) => replace(read, 'result')),
        ];
      }),
      ...collect(program.functions, ({ node, name }) => {
        const [call] = program.exercise.callsTo(name);
        return call && [insertAfter(node, '', call.node.text, 'print(result)')];
      }),
    ],
  },
  {
    id: 'locals-are-visible-outside',
    sameAs: 12,
    belief: 'A variable made inside a function can be used outside it.',
    feedback:
      'A function’s variables disappear when it ends. `return` the value, and store it where you call.',
    teacherNote:
      'Draw each call as a room with its own whiteboard, which is wiped on the way out. Only the returned value leaves.',
    harmful: true,
    example:
      'def work_out(side):\n    area = side * side«¦\n    return area»\n\n«¦area = »work_out(3)\nprint(area)',
    prediction: ['def setup():\n    lives = 3\n\nsetup()\nprint(lives)', 'NameError', '3'],
    detect(program) {
      const handBack = ({ body }: Definition, name: string) =>
        insertAfter(body.children.at(-1) ?? body, `return ${name}`);
      const locals = new Set(program.scopes.variables.map(({ name }) => name));
      const used = collect(undefinedNames(program), (name) => {
        if (!locals.has(name.text)) return null;
        const above = callAbove(program, name);
        const owns = ({ scope }: Definition) =>
          scope.variables.get(name.text)?.writes.some(({ kind }) => kind !== 'parameter');
        const owner = [...(above ? [above.callee] : []), ...program.functions].find(owns);
        if (!owner || isStoredResult(program, name)) return null;
        const call = above?.callee === owner ? above.call.node : undefined;
        return clear(name, () =>
          call ? [[handBack(owner, name.text), replace(call, `${name.text} = ${call.text}`)]] : [],
        );
      });
      const left = collect(program.functions, (definition) => {
        if (!givesNothing(program, definition) || definition.owner) return null;
        const answer = lastWorkedOn(definition);
        const at = answer?.writes.at(-1)?.name;
        if (!at) return null;
        const delegates = callsIn(program, definition.body).some(
          (call) =>
            isDiscarded(call.node) && (program.functionCalled(call) || call.name === 'print'),
        );
        const isLost =
          !delegates && (isValueWanted(program, definition) || isPure(program, definition));
        return (
          !delegates && (isLost ? clear : suspect)(at, () => [[handBack(definition, answer.name)]])
        );
      });
      return [...used, ...left];
    },
    inject: (program) => [
      ...collect(program.assignments, ({ node, left, right }) => {
        const [result, other] = program.functionCalled(asCall(right))?.results ?? [];
        if (!result?.variable || other || left.variable?.writes.length !== 1) return null;
        const renamed = left.variable.reads.map((read) => replace(read, result.text));
        return [remove(result.statement), replace(node, right.text), ...renamed];
      }),
      ...collect(program.functions, ({ node, name, results: [result, other] }) => {
        const [call] = program.exercise.callsTo(name);
        if (!result || other || !call) return null;
        const kept = result.bare.variable ? result.bare.text : program.freshName('answer');
        const edit = result.bare.variable
          ? remove(result.statement)
          : replace(result.statement, `${kept} = ${result.text}`);
        return [edit, insertAfter(node, '', call.node.text, `print(${kept})`)];
      }),
    ],
  },
  {
    id: 'functions-can-update-globals-freely',
    belief: 'A function can update a variable from outside just by assigning to it.',
    feedback:
      'Assigning to a name makes it the function’s own. Pass the value in and return the new one, or declare it `global`.',
    teacherNote:
      'Reading an outer variable works, which makes this surprising. Show both, and then the version with a parameter.',
    harmful: true,
    example:
      'score = 0\ndef add_point():\n«¦    global score\n»    score = score + 1\n\nadd_point()\nprint(score)',
    prediction: ['score = 0\ndef win():\n    score = 10\n\nwin()\nprint(score)', '0', '10'],
    detect: (program) =>
      program.functions.flatMap(({ scope, body, node }) =>
        collect([...scope.variables.values()], ({ name, writes: [first], reads }) => {
          const outer = first?.kind !== 'parameter' && program.lookUp(name, node.parent ?? node);
          const [top] = body.children;
          if (!outer || !first || !top || outer.writes[0]?.kind !== 'assign') return null;
          const isUpdate = asUpdate(first.name.statement)?.left === first.name;
          const word = outer.scope.parent ? 'nonlocal' : 'global';
          const report =
            isUpdate || (reads.length === 0 && first.kind === 'assign' && outer.reads.length > 0)
              ? clear
              : suspect;
          return report(first.name, () => [[insertBefore(top, `${word} ${name}`)]]);
        }),
      ),
    inject: (program) =>
      everywhere(
        [...program.all('global_statement'), ...program.all('nonlocal_statement')].map(remove),
      ),
  },
  {
    id: 'parameters-need-a-value-inside',
    sameAs: 30,
    belief: 'A parameter has to be given a value inside the function before it can be used.',
    feedback:
      'The call has already given the parameter its value. Assigning to it throws that value away.',
    teacherNote:
      'Show the call as a hidden assignment: `greet("Ada")` does `name = "Ada"` before the first line.',
    harmful: true,
    example: "def greet(name):\n«    name = input('Name? ')\n¦»    return 'Hello ' + name",
    tests: "assert greet('Ada') == 'Hello Ada'",
    prediction: ['def show(n):\n    print(n)\n\nshow(7)', '7', 'NameError'],
    detect: (program) =>
      program.functions.flatMap(({ parameters, body }) =>
        collect(parameters, ({ variable }) => {
          const write = variable?.writes[1];
          const statement = write?.name.statement;
          if (write?.kind !== 'assign' || !write.value || statement?.parent !== body) return null;
          const repairs = () => [[remove(statement)]];
          if (assignmentIn(statement)?.right.variable === variable)
            return { ...clear(statement, repairs), harmful: false };
          const isUsedFirst = (variable?.reads[0]?.start ?? Infinity) < statement.end;
          return !isUsedFirst && clear(statement, repairs);
        }),
      ),
    inject: (program) =>
      collect(program.functions, ({ parameters, body, owner }) => {
        const [first] = statementsOf(body);
        const used = parameters
          .slice(owner ? 1 : 0)
          .filter(({ variable }) => readsIn(variable, body).length > 0);
        const asked = used.map(({ text }) => `${text} = input('Enter ${text}: ')`);
        return first && asked.length > 0 && [insertBefore(first, ...asked)];
      }),
  },
];
