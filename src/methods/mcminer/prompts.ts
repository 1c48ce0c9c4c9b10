import type { Prompt } from '../mistake/ask';

/** What a model writes in place of a belief or a program when there is none. */
export const NONE = 'none';

const DEFINITION = `A misconception is a false belief about a Python construct or built-in, not about the exercise.
Inefficient code and slips are not misconceptions.
Explain, then state the belief in one sentence about one named construct, with no line numbers, sample values or fix.`;

type Mined = 'explanation' | 'belief' | 'lines';

export const MINE_ONE: Prompt<Mined> = {
  instruction: `Find at most one misconception in a student's program. ${DEFINITION}
List the lines that show it as program:line. If there is none, the belief and the lines are "${NONE}".`,
  examples: [
    [
      'Program 1\n1 s = "a,b"\n2 print(s.find(",") == True)',
      {
        explanation: 'The position from find is treated as yes or no.',
        belief: 'str.find returns True when the text is present.',
        lines: '1:2',
      },
    ],
    [
      'Program 1\n1 print(max(3, 4))',
      { explanation: 'The code is sound.', belief: NONE, lines: NONE },
    ],
  ],
};

export const MINE_MANY: Prompt<Mined> = {
  instruction: `These programs are by one student. Find the one misconception that most of them share. ${DEFINITION}
List the lines that show it as program:line. If there is none, the belief and the lines are "${NONE}".`,
  examples: [
    [
      'Program 1\n1 print(s.find(",") == True)\nProgram 2\n1 if t.find("x"):\n2     print(t)',
      {
        explanation: 'Both treat the position from find as yes or no.',
        belief: 'str.find returns True when the text is present.',
        lines: '1:1 2:1',
      },
    ],
    [
      'Program 1\n1 print(max(3, 4))\nProgram 2\n1 print(2 ** 3)',
      { explanation: 'Both are sound.', belief: NONE, lines: NONE },
    ],
  ],
};

export const JUDGE: Prompt<'reason' | 'shows'> = {
  instruction:
    'Decide whether the code shows that its author holds the belief, and the belief is false in Python. Code that is only slow or untidy shows no belief.',
  examples: [
    [
      'Belief: round always rounds up.\nCode:\npages = round(items / 10)',
      { reason: 'It uses round where it must round up.', shows: 'yes' },
    ],
    [
      'Belief: print needs str.\nCode:\nprint(5)',
      { reason: 'It prints a number without str.', shows: 'no' },
    ],
  ],
};

export const INJECT: Prompt<'plan' | 'code'> = {
  instruction: `Rewrite a correct Python program as a student with the given false belief would write it.
Change only what the belief changes, and add no comments. If the belief cannot show in this program, the code is "${NONE}".`,
  examples: [
    [
      'Belief: print needs str.\nProgram:\nprint(2 + 3)',
      { plan: 'Wrap the number in str.', code: 'print(str(2 + 3))' },
    ],
    [
      'Belief: Dictionaries are sorted by key.\nProgram:\nprint(2 + 3)',
      { plan: 'There is no dictionary.', code: NONE },
    ],
  ],
};

export const SAME_BELIEF: Prompt<'reason' | 'same'> = {
  instruction:
    'Decide whether two sentences state the same false belief about the same Python construct.',
  examples: [
    [
      'A: print needs str.\nB: Numbers must be converted to text before printing.',
      { reason: 'Both say that print takes only text.', same: 'yes' },
    ],
    [
      'A: print needs str.\nB: print returns its text.',
      { reason: 'One is about arguments, one about the result.', same: 'no' },
    ],
  ],
};
