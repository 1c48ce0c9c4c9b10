import type { Problem } from '../../formats/mcminer-files';

const ROWS: [problem: string, code: string, ...tests: string[]][] = [
  [
    'Return the sum of the whole numbers from 1 to top.',
    'def total_to(top):\n    total = 0\n    for step in range(1, top + 1):\n        total += step\n    return total',
    'total_to(4) == 10',
    'total_to(1) == 1',
  ],
  [
    'Return the highest mark.',
    'def best(marks):\n    highest = marks[0]\n    for place in range(len(marks)):\n        if marks[place] > highest:\n            highest = marks[place]\n    return highest',
    'best([9, 4, 6]) == 9',
    'best([1, 2, 8]) == 8',
  ],
  [
    'Return the middle mark, in order of size.',
    'def median(marks):\n    marks = sorted(marks)\n    return marks[len(marks) // 2]',
    'median([9, 1, 4]) == 4',
  ],
  [
    'Return whether a reply means yes.',
    "def means_yes(reply):\n    reply = reply.strip()\n    reply = reply.lower()\n    return reply == 'y' or reply == 'yes'",
    "means_yes(' YES ') == True",
    "means_yes('no') == False",
  ],
  [
    'Return the initials of a name, in capitals.',
    "def initials(name):\n    name = name.upper()\n    words = name.split()\n    letters = ''\n    for word in words:\n        letters += word[0]\n    return letters",
    "initials('ada king') == 'AK'",
  ],
  [
    'Return the grade for a mark.',
    "def grade(mark):\n    if mark >= 80:\n        letter = 'A'\n    elif mark >= 50:\n        letter = 'B'\n    else:\n        letter = 'C'\n    return letter",
    "grade(80) == 'A'",
    "grade(50) == 'B'",
    "grade(12) == 'C'",
  ],
  [
    'Return how many digits a positive number has.',
    'def digits(number):\n    count = 0\n    while number > 0:\n        number = number // 10\n        count += 1\n    return count',
    'digits(7) == 1',
    'digits(2050) == 4',
  ],
  [
    'Return the factorial of a number, by recursion.',
    'def factorial(number):\n    if number == 0:\n        return 1\n    return number * factorial(number - 1)',
    'factorial(0) == 1',
    'factorial(4) == 24',
  ],
  [
    'Return the marks of 50 or more, last first.',
    'def passes(marks):\n    kept = []\n    for mark in marks:\n        if mark >= 50:\n            kept.append(mark)\n    kept.reverse()\n    return kept',
    'passes([50, 20, 70]) == [70, 50]',
  ],
  [
    'Return the area of a trapezium.',
    'def mean(first, second):\n    return (first + second) / 2\n\ndef trapezium(top, base, height):\n    width = mean(top, base)\n    return width * height',
    'trapezium(2, 4, 5) == 15',
  ],
  [
    'Return whether a list holds a negative number.',
    'def has_negative(numbers):\n    for number in numbers:\n        if number < 0:\n            return True\n    return False',
    'has_negative([3, -1]) == True',
    'has_negative([3]) == False',
  ],
  [
    'Return the marks, and a copy without the lowest.',
    'def drop_lowest(marks):\n    rest = marks.copy()\n    rest.remove(min(marks))\n    return marks, rest',
    'drop_lowest([7, 5, 9]) == ([7, 5, 9], [7, 9])',
  ],
  [
    'Write a class for a square, with a method that returns its area.',
    'class Square:\n    def __init__(self, side):\n        self.side = side\n\n    def area(self):\n        return self.side ** 2',
    'Square(5).area() == 25',
  ],
  [
    'Return a label such as "Level 3" for the number after the one given as text.',
    "def next_level(text):\n    level = int(text)\n    level = level + 1\n    return 'Level ' + str(level)",
    "next_level('2') == 'Level 3'",
  ],
];

/** Small exercises with correct solutions, so that a benchmark can be built with no download. */
export const EXAMPLE_PROBLEMS: Problem[] = ROWS.map(([problem, code, ...tests], index) => ({
  id: String(index + 1),
  problem,
  code: `${code}\n`,
  tests: tests.map((test) => `assert ${test}`).join('\n'),
}));
