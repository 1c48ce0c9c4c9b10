import type { Definition } from '../../python/definitions';
import { insertAfter, insertBefore, remove, replace } from '../../python/edits';
import { soleWrite } from '../../python/flow';
import { classCalled } from '../../python/functions';
import type { Program } from '../../python/program';
import { asCall, assignmentIn, isLiteral, isTarget, statementsOf } from '../../python/shapes';
import type { Node } from '../../python/tree';
import { clear, collect, everywhere, hint, type PythonMisconception } from './misconception';

function constructors(program: Program): Definition[] {
  return program.functions.filter(({ name, owner }) => owner && name === '__init__');
}

function isSelf({ parameters: [self] }: Definition, node: Node | undefined): boolean {
  return !!self && node?.bare.variable === self.variable;
}

/** The name in `self.name`. */
function ownAttribute(method: Definition, node: Node | undefined): string | undefined {
  return node?.type === 'attribute' && isSelf(method, node.children[0])
    ? node.children[1]?.text
    : undefined;
}

const lastLine = ({ body }: Definition) => body.children.at(-1) ?? body;

function returnsOfSelf(program: Program): { method: Definition; value: Node }[] {
  return program.functions
    .filter(({ owner, name }) => owner && name !== '__init__')
    .flatMap((method) =>
      collect(method.results, (value) => isSelf(method, value) && { method, value }),
    );
}

export const CLASSES: PythonMisconception[] = [
  {
    id: 'init-makes-and-returns-the-object',
    sameAs: 42,
    belief: '`__init__` has to make a new object and return it.',
    feedback:
      'Python has already made the object, and hands it to `__init__` as `self`. Set its attributes, and return nothing.',
    teacherNote:
      'Call it the initialiser, not the constructor. Print `self` on its first line to show that the object exists.',
    harmful: true,
    example:
      'class Pet:\n    def __init__(self, name):\n        «pet = object()\n        pet¦self».name = name«\n        return pet¦»',
    tests: "assert Pet('Rex').name == 'Rex'",
    prediction: [
      'class Pet:\n    def __init__(self):\n        self.legs = 4\n\nprint(Pet().legs)',
      '4',
      'AttributeError',
    ],
    detect: (program) =>
      constructors(program).flatMap((init) =>
        collect(init.results, (value) => {
          if (isSelf(init, value) && init.parameters[0]?.variable?.writes.length === 1) return null;
          const made = soleWrite(value.bare)?.name.statement;
          const self = init.parameters[0]?.text ?? 'self';
          const uses = (value.bare.variable?.reads ?? []).filter((read) => !value.contains(read));
          const onSelf = made ? [remove(made), ...uses.map((read) => replace(read, self))] : [];
          return clear(value.statement, () => [
            [...onSelf, remove(value.statement)],
            [remove(value.statement)],
          ]);
        }),
      ),
    inject: (program) =>
      collect(constructors(program), (init) => {
        const [first] = statementsOf(init.body);
        const name = program.freshName('new_object');
        const uses = init.parameters[0]?.variable?.reads.map((read) => replace(read, name)) ?? [];
        return (
          first && [
            insertBefore(first, `${name} = object()`),
            ...uses,
            insertAfter(lastLine(init), `return ${name}`),
          ]
        );
      }),
  },
  {
    id: 'init-returns-self',
    sameAs: 43,
    belief: '`__init__` has to end with `return self`.',
    feedback: 'Calling the class gives you the object anyway. `__init__` must not return anything.',
    teacherNote:
      'It follows sensibly from “functions must return their result”. Show that `Pet()` does two things, and `__init__` is only the second.',
    harmful: true,
    example:
      'class Pet:\n    def __init__(self, name):\n        self.name = name«\n        return self¦»',
    tests: "assert Pet('Rex').name == 'Rex'",
    prediction: [
      'class Pet:\n    def __init__(self):\n        self.legs = 4\n        return self\n\nprint(Pet().legs)',
      'TypeError',
      '4',
    ],
    detect: (program) =>
      constructors(program).flatMap((init) =>
        collect(
          init.results,
          (value) =>
            isSelf(init, value) && clear(value.statement, () => [[remove(value.statement)]]),
        ),
      ),
    inject: (program) =>
      everywhere(
        constructors(program).map((init) =>
          insertAfter(lastLine(init), `return ${init.parameters[0]?.text}`),
        ),
      ),
  },
  {
    id: 'init-must-set-something',
    sameAs: 48,
    belief: 'A class needs an `__init__` that sets something, even when there is nothing to set.',
    feedback: 'A class with nothing to set up needs no `__init__`. This attribute is never used.',
    teacherNote:
      'Delete the method and run the program again. Then ask what each attribute is for.',
    harmful: false,
    example:
      "class Greeter:\n«    def __init__(self):\n        self.ready = True\n\n¦»    def greet(self):\n        return 'Hello'",
    prediction: [
      'class Dog:\n    def speak(self):\n        return 1\n\nprint(Dog().speak())',
      '1',
      'TypeError',
    ],
    detect(program) {
      const bare = constructors(program).filter(({ parameters }) => parameters.length === 1);
      if (bare.length === 0) return [];
      const isSetUp = (node: Node) =>
        isTarget(node) && program.definitionAround(node)?.name === '__init__';
      const uses = program.all('attribute').filter((node) => !isSetUp(node));
      const used = new Set(uses.map(({ children }) => children[1]?.text));
      return collect(bare, (init) => {
        const settings = collect(statementsOf(init.body), assignmentIn);
        const idle = settings.find(({ left, right }) => {
          const name = ownAttribute(init, left);
          return name && isLiteral(right) && !used.has(name) && !program.exercise.names.has(name);
        });
        if (idle) return clear(idle.node, () => [[remove(idle.node.statement)]]);
        return statementsOf(init.body).length === 0 && hint(init.nameNode);
      });
    },
    inject: (program) =>
      collect(program.all('class_definition'), (node) => {
        const first = node.child('body')?.children[0];
        const hasInit =
          constructors(program).some(({ owner }) => owner === node) || node.child('superclasses');
        return (
          first && !hasInit && [insertBefore(first, 'def __init__(self):', '    self.ready = True')]
        );
      }),
  },
  {
    id: 'self-cannot-be-returned',
    sameAs: 53,
    belief: 'A method cannot return `self`.',
    feedback:
      '`self` is an ordinary variable, so `return self` works, and gives the very same object.',
    teacherNote: 'Rename `self` to `me` in a small class, to show that it is only a parameter.',
    harmful: false,
    example:
      'class Tally:\n    def current(self):\n        «this = self\n        return this¦return self»',
    prediction: [
      'class Box:\n    def me(self):\n        return self\n\nbox = Box()\nprint(box.me() is box)',
      'True',
      'SyntaxError',
    ],
    detect: (program) =>
      program.functions.flatMap((method) =>
        collect(
          method.owner && !/copy|clone|^__/.test(method.name) ? method.results : [],
          (value) => {
            const repairs = () => [[replace(value, method.parameters[0]?.text ?? 'self')]];
            const origin = soleWrite(value)?.value;
            if (origin && isSelf(method, origin)) return clear(value.statement, repairs);
            const rebuilt = asCall(origin ?? value);
            if (!rebuilt || classCalled(rebuilt.node) !== method.owner) return null;
            const copied = collect(
              value.variable?.reads ?? [],
              ({ statement }) => assignmentIn(statement)?.right,
            );
            const parts = [...rebuilt.args, ...copied];
            return (
              parts.length > 0 &&
              parts.every((part) => ownAttribute(method, part)) &&
              clear(value.statement, repairs)
            );
          },
        ),
      ),
    usedRightly: (program) => returnsOfSelf(program).length > 0,
    inject(program) {
      const name = program.freshName('this', 'same');
      return everywhere(
        returnsOfSelf(program).map(({ value }) => [
          insertBefore(value.statement, `${name} = ${value.text}`),
          replace(value, name),
        ]),
      );
    },
  },
  {
    id: 'attributes-need-no-self',
    belief: 'Inside a method, an attribute can be used by its name alone.',
    feedback:
      'A bare name is a local variable. An object’s attributes are always reached through `self.`.',
    teacherNote:
      'Java allows this. Make two objects, and ask whose `name` the bare word could mean.',
    harmful: true,
    example:
      "class Pet:\n    def __init__(self, name):\n        self.name = name\n\n    def call(self):\n        return «¦self.»name + '!'",
    tests: "assert Pet('Rex').call() == 'Rex!'",
    prediction: [
      'class Pet:\n    def __init__(self):\n        legs = 4\n\nprint(Pet().legs)',
      'AttributeError',
      '4',
    ],
    detect(program) {
      if (program.all('class_definition').length === 0) return [];
      const attributes = new Set(
        collect(
          program.all('attribute'),
          ({ children: [owner, name] }) => (owner?.text === 'self' && name?.text) || null,
        ),
      );
      const unstored = constructors(program).flatMap(({ scope }) =>
        collect(
          [...scope.variables.values()],
          ({ writes: [first], reads }) =>
            first?.kind === 'assign' && reads.length === 0 && first.name,
        ),
      );
      return collect([...program.scopes.unresolved, ...unstored], (name) => {
        const isMeant = attributes.has(name.text) && program.definitionAround(name)?.owner;
        return isMeant && clear(name, () => [[replace(name, `self.${name.text}`)]]);
      });
    },
    inject: (program) =>
      everywhere(
        collect(program.all('attribute'), (node) => {
          const method = program.definitionAround(node);
          const name =
            method?.owner &&
            !isTarget(node) &&
            node.field !== 'function' &&
            ownAttribute(method, node);
          return name ? replace(node, name) : null;
        }),
      ),
  },
];
