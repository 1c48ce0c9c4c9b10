import { TEXT_METHODS } from '../../python/builtins';
import { replace } from '../../python/edits';
import { asIndexing } from '../../python/shapes';
import { changesInPlace, method, type SubjectOf } from './lost-results';
import { clear, collect, type PythonMisconception } from './misconception';

const WITH_OWN_RECORD = ['upper', 'lower', 'replace', 'strip', 'lstrip', 'rstrip', 'join'];
const otherMethod = method(...[...TEXT_METHODS].filter((name) => !WITH_OWN_RECORD.includes(name)));

const otherTextCall: SubjectOf = (call, program) =>
  call.name === 'sub' && call.receiver?.text === 're' ? call.args[2] : otherMethod(call, program);

export const STRINGS: PythonMisconception[] = [
  {
    id: 'upper-changes-the-string',
    sameAs: 6,
    belief: '`upper()` changes the string that it is called on.',
    feedback: 'Strings never change. `upper()` gives a new one, so keep it: `word = word.upper()`.',
    teacherNote:
      'Print the result and the original side by side, then ask where the capitals went when nothing stored them.',
    harmful: true,
    example: "word = 'hello'\n«¦word = »word.upper()\nprint(word)",
    prediction: ["word = 'hi'\nword.upper()\nprint(word)", 'hi', 'HI'],
    ...changesInPlace(method('upper')),
  },
  {
    id: 'lower-changes-the-string',
    sameAs: 7,
    belief: '`lower()` changes the string that it is called on.',
    feedback: 'Strings never change. `lower()` gives a new one, so keep it: `word = word.lower()`.',
    teacherNote:
      'This hides in yes-or-no prompts, which work until someone types a capital. Have students test each other’s with “YES”.',
    harmful: true,
    example: "reply = 'YES'\n«¦reply = »reply.lower()\nprint(reply == 'yes')",
    prediction: ["word = 'HI'\nword.lower()\nprint(word)", 'HI', 'hi'],
    ...changesInPlace(method('lower')),
  },
  {
    id: 'replace-changes-the-string',
    sameAs: 8,
    belief: '`replace()` changes the string that it is called on.',
    feedback:
      '`replace()` makes a changed copy and leaves the original alone. Assign the copy to a variable.',
    teacherNote:
      'The name suggests find-and-replace in an editor. Read it aloud as “a copy with … replaced”.',
    harmful: true,
    example: "date = '3-4-25'\n«¦date = »date.replace('-', '/')\nprint(date)",
    prediction: ["word = 'cat'\nword.replace('c', 'b')\nprint(word)", 'cat', 'bat'],
    ...changesInPlace(method('replace')),
  },
  {
    id: 'strip-changes-the-string',
    sameAs: 9,
    belief: '`strip()` changes the string that it is called on.',
    feedback: '`strip()` gives a trimmed copy. Keep it: `line = line.strip()`.',
    teacherNote: 'Spaces are invisible in output, so print the length before and after.',
    harmful: true,
    example: "name = ' Ada '\n«¦name = »name.strip()\nprint(len(name))",
    prediction: ["word = ' hi '\nword.strip()\nprint(len(word))", '4', '2'],
    ...changesInPlace(method('strip', 'lstrip', 'rstrip')),
  },
  {
    id: 'split-changes-the-string',
    sameAs: 10,
    belief: '`split()` turns the string that it is called on into a list.',
    feedback:
      '`split()` gives a new list and the string stays a string. Keep the list: `words = line.split()`.',
    teacherNote: 'Give the list a name of its own, and print the type of both variables.',
    harmful: true,
    example: "line = 'red green'\n«¦line = »line.split()\nprint(line[0])",
    prediction: ["line = 'to be'\nline.split()\nprint(line[0])", 't', 'to'],
    ...changesInPlace(method('split', 'rsplit', 'splitlines')),
  },
  {
    id: 'tidying-changes-the-string',
    belief:
      'Methods such as `title()` and `capitalize()` change the string that they are called on.',
    feedback:
      'No method can change a string. Each gives a new one, which is lost unless you assign it.',
    teacherNote:
      'Sort familiar methods into “changes it” and “gives a new one”. Every string method lands in the second pile.',
    harmful: true,
    example: "name = 'ada king'\n«¦name = »name.title()\nprint(name)",
    prediction: ["name = 'ada'\nname.title()\nprint(name)", 'ada', 'Ada'],
    ...changesInPlace(otherTextCall),
  },
  {
    id: 'characters-can-be-assigned',
    belief: 'One character of a string can be changed by assigning to its position.',
    feedback:
      'A string cannot be edited. Build a new one from slices, or turn it into a list first.',
    teacherNote:
      'Reading by position works for lists and strings alike, so students expect writing to. Try both on each.',
    harmful: true,
    example: "word = 'cat'\n«word[0] = 'b'¦word = 'b' + word[1:]»\nprint(word)",
    prediction: ["word = 'cat'\nword[0] = 'b'\nprint(word)", 'TypeError', 'bat'],
    detect: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        const indexing = asIndexing(left);
        if (!indexing || program.kinds.of(indexing.subject) !== 'str') return null;
        const [word, at] = [indexing.subject.text, indexing.index.text];
        const rebuilt = `${word} = ${word}[:${at}] + ${right.text} + ${word}[${at}:][1:]`;
        return clear(node, () => [[replace(node, rebuilt)]]);
      }),
  },
];
