import { strFromU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';
import { describe, expect, test } from 'vitest';
import { LimitError } from '../../src/domain/input-error';
import { readResults } from '../../src/formats/results/read-results';
import type { Results } from '../../src/formats/results/results';
import { looksLikeDate } from '../../src/formats/sheets/clean-cell';
import { writeCsv, writeWorkbook } from '../../src/formats/sheets/write-sheets';
import { sample, SAMPLE_QUESTIONS, textFile } from '../fixtures/exports';

const read = (text: string | Buffer) => readResults([textFile(text)]);

function rowsOf({ pupils, questions, responses }: Results) {
  return responses.map(({ pupil, question, answer }) => [
    pupils[pupil].name,
    questions[question].question,
    answer,
  ]);
}

const answersOf = ({ responses }: Results, pupil: number) =>
  responses.filter((one) => one.pupil === pupil && one.attempt === 1).map(({ answer }) => answer);

describe('a platform’s export', () => {
  test.each([
    ['google-forms-quiz.csv', 'Google Forms quiz', 'pupil03@example.org'],
    ['microsoft-forms-quiz.xlsx', 'Microsoft Forms quiz', 'Pupil 03'],
    ['canvas-classic-student-analysis.csv', 'Canvas student analysis', 'Pupil 03'],
    ['canvas-new-quizzes.csv', 'Canvas New Quizzes', 'Pupil 03'],
  ])('%s is read with its questions and its own marks', async (name, layout, pupil) => {
    const results = await readResults([sample(name)]);
    expect(results.layout).toBe(layout);
    expect(results.pupils).toHaveLength(6);
    expect(results.pupils[2].name).toBe(pupil);
    expect(results.questions.map(({ question }) => question)).toEqual(SAMPLE_QUESTIONS);
    expect(answersOf(results, 2)).toEqual(['2/5', '2x + 6', '8', '0,6']);
    expect(answersOf(results, 4)).toEqual(['10/12', '6+2X', '', 'idk']);
    expect(results.responses.slice(20, 24).map(({ platform }) => platform)).toEqual([
      'wrong',
      'wrong',
      'right',
      'wrong',
    ]);
  });

  test('Moodle’s short report has no questions, and a dash is no answer', async () => {
    const results = await readResults([sample('moodle-responses-default.csv')]);
    expect(results.questions[0]).toEqual({ label: 'Response 1', question: '' });
    expect(results.pupils[0]).toEqual({ name: 'Pupil 01', email: 'pupil01@example.org' });
    expect(answersOf(results, 4)).toEqual(['10/12', '6+2X', '', 'idk']);
  });

  test('Moodle’s full report has keys and options', async () => {
    const results = await readResults([sample('moodle-responses-full.csv')]);
    expect(results.questions.slice(2)).toMatchObject([
      { question: 'Work out -5 - 3', correct: '-8' },
      { question: 'Work out 0.3 × 0.2', correct: '0.06', options: ['0.06', '0.5', '0.6', '6'] },
    ]);
    expect(answersOf(results, 1)).toEqual(['2/5', '2x+3', '-2', '0.6']);
  });

  test('Moodle may give each pupil another question, and colons need not start options', async () => {
    const results = await read(
      'Last name,First name,Question 1,Response 1,Right answer 1\nLee,Sam,Simplify 6: 9: 3: 2; 2: 3,3: 2,2: 3\nRay,Al,Solve: 2x = 6,3,3',
    );
    expect(results.questions).toMatchObject([
      { question: 'Simplify 6: 9', options: ['2: 3', '3: 2'] },
      { question: 'Solve: 2x = 6' },
    ]);
  });

  test('Kahoot’s report has a row for each answer', async () => {
    const results = await readResults([sample('kahoot-report.xlsx')]);
    expect(results.layout).toBe('Kahoot report');
    expect(results.questions.map(({ question }) => question)).toEqual(SAMPLE_QUESTIONS);
    expect(results.questions[0]).toMatchObject({
      correct: '5/6',
      options: ['1/5', '2/5', '2/6', '5/6'],
    });
    expect(results.responses).toHaveLength(24);
  });

  test('Microsoft Forms is known by its shape in another language', async () => {
    const results = await read(
      'ID,Alku,Loppu,Posti,Nimi,2 + 2,Pisteet – 2 + 2,Palaute – 2 + 2\n1,,,a@example.org,Aino,5,0,',
    );
    expect(rowsOf(results)).toEqual([['Aino', '2 + 2', '5']]);
  });

  test('a form’s own question for the name names the pupil', async () => {
    const results = await read(
      'Timestamp,Your name,Your name [Score],Your name [Feedback],2 + 2,2 + 2 [Score],2 + 2 [Feedback]\nx,Sam,-- / 0,,4,1 / 1,',
    );
    expect(rowsOf(results)).toEqual([['Sam', '2 + 2', '4']]);
  });

  test.each([
    'Name,2 + 2 [Feedback],2 + 2 [Score],2 + 2\nSam,,0.00 / 1,5',
    'Name,2 + 2,2 + 2 [Score]\nSam,5,0.00 / 1',
    'Name,Feedback - 2 + 2,2 + 2,Points - 2 + 2\nSam,,5,0',
  ])('a form’s columns may have been moved or removed: %j', async (text) => {
    expect((await read(text)).responses).toMatchObject([{ answer: '5', platform: 'wrong' }]);
  });

  test('one edited heading does not lose a Canvas question', async () => {
    const { questions } = await read(
      'name,1: 2 + 2,1.0,3 + 3,1.0,3: 4 + 4,points\nSam,4,1,6,1,8,1',
    );
    expect(questions.map(({ question }) => question)).toEqual(['2 + 2', '3 + 3', '4 + 4']);
  });

  test('Moodle’s options are found after a spreadsheet has changed the key', async () => {
    const results = await read(
      'Name;Question 1;Response 1;Right answer 1\nSam;"1 ÷ 2: 0.50; 2";2;0,5\nAl;-;-;-',
    );
    expect(rowsOf(results)).toEqual([['Sam', '1 ÷ 2', '2']]);
    expect(results.skipped).toEqual([{ source: 'Row 3', reason: 'No answers' }]);
  });

  test('an anonymous quiz has one pupil for each row', async () => {
    const { pupils } = await read('section,attempt,7: 2 + 2,1.0,score\n8B,1,4,1.0,1\n8B,1,5,0.0,0');
    expect(pupils).toEqual(
      [1, 2].map((number) => ({ name: `Anonymous ${number}`, anonymous: true })),
    );
  });

  test('a zip that holds one table is that table', async () => {
    const bytes = zipSync({ 'Quiz.csv': sample('google-forms-quiz.csv').bytes });
    expect((await readResults([{ path: 'Quiz.csv.zip', bytes }])).layout).toBe('Google Forms quiz');
  });

  test('attempts are numbered by the file’s own column', async () => {
    const { responses } = await read('Name,Attempt,2 + 2\nSam,2,4\nSam,1,5');
    expect(responses).toMatchObject([
      { answer: '4', attempt: 2, isLastAttempt: true },
      { answer: '5', attempt: 1 },
    ]);
  });
});

describe('a plain table', () => {
  const plain = 'Name,1/2 + 1/3,0.3 × 0.2\nZoë,2/5,"0,6"\nAl,5/6,\n';
  const rows = [
    ['Zoë', '1/2 + 1/3', '2/5'],
    ['Zoë', '0.3 × 0.2', '0,6'],
    ['Al', '1/2 + 1/3', '5/6'],
    ['Al', '0.3 × 0.2', ''],
  ];
  const separatedBy = (mark: string) =>
    'Name|1/2 + 1/3|0.3 × 0.2\nZoë|2/5|0,6\nAl|5/6|'.replaceAll('|', mark);

  test.each([
    ['as it is', plain],
    ['with semicolons', separatedBy(';')],
    ['as pasted cells', separatedBy('\t')],
    ['with CRLF and a byte-order mark', `\ufeff${plain.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(plain, 'latin1')],
    ['with capitals in its headings', plain.replace('Name', ' STUDENT_NAME ')],
    ['with no heading over the names', plain.replace('Name', '')],
    ['with numbered questions', plain.replace('1/2 +', 'Q1. 1/2 +').replace('0.3 ×', '2) 0.3 ×')],
    ['with cells kept as text', plain.replace('2/5', '"=""2/5"""').replace('5/6', "'5/6")],
    [
      'with a row for each answer',
      `Pupil,Question,Answer\n${rows.map((row) => `"${row.join('","')}"`).join('\n')}`,
    ],
  ])('is read %s', async (_, text) => {
    expect(rowsOf(await read(text))).toEqual(rows);
  });

  test('accounts for every row that is not a pupil', async () => {
    const results = await read(
      `Year 8\n\n${plain},,\nName,1/2 + 1/3,0.3 × 0.2\nAverage,50%,0%\nExported on Monday`,
    );
    expect(rowsOf(results)).toEqual(rows);
    expect(results.skipped.map(({ source, reason }) => `${source}: ${reason}`)).toEqual([
      'Row 1: Above the header',
      'Row 2: Empty',
      'Row 6: Empty',
      'Row 7: The header again',
      'Row 8: A summary, not a pupil',
      'Row 9: A remark: Exported on Monday',
    ]);
  });

  test('takes neither a line above it nor a row of answers for the header', async () => {
    const results = await read('User,admin\nName,2 + 3,1 + 4\nMax,Answer: 5,5');
    expect(rowsOf(results)).toEqual([
      ['Max', '2 + 3', 'Answer: 5'],
      ['Max', '1 + 4', '5'],
    ]);
  });

  test('may give its questions and key in rows of their own', async () => {
    const { questions, pupils } = await read(
      'Name,Q1\nQuestion,Days in a week\nAnswer key,7\nSam,5',
    );
    expect(questions).toEqual([{ label: 'Q1', question: 'Days in a week', correct: '7' }]);
    expect(pupils).toEqual([{ name: 'Sam' }]);
  });

  test('does not take a column of ticks and crosses for a key', async () => {
    const { questions, responses } = await read(
      'Name,Question,Answer,Correct\nSam,3 - 1,0,0\nAl,3 - 1,2,1',
    );
    expect(questions).toEqual([{ label: '3 - 1', question: '3 - 1' }]);
    expect(responses.map(({ platform }) => platform)).toEqual(['wrong', 'right']);
  });

  test.each([
    ['', 'is empty'],
    ['Name,2 + 2\n', 'no answers under it'],
    ['Sam Lee,5/6,2x + 6\nAl Ray,2/5,2x + 3', 'No header'],
    ['Name,2 + 2\nSam,0,6', 'Row 2 has more cells'],
    ['Name,2 + 2\nSam,"4', 'Row 2 has a quotation mark'],
    ['PK\x03\x04 cut short', 'damaged'],
  ])('%j is refused: %s', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test.each(['quiz.gift.txt', 'quiz.moodle.xml', 'kahoot-import.xlsx'])(
    '%s is not answers',
    async (name) => {
      await expect(readResults([sample(name)])).rejects.toThrow('holds a quiz’s questions');
    },
  );

  test('is refused past 50 MB', async () => {
    await expect(
      readResults([{ path: 'a.csv', bytes: new Uint8Array(50_000_001) }]),
    ).rejects.toThrow(LimitError);
  });
});

describe('a workbook', () => {
  test('gives numbers as they are shown, and dates as dates', async () => {
    const date = { value: new Date('2026-05-02'), type: Date, format: 'd-mmm' };
    const blob = await writeXlsxFile([
      ['Name', 'Q1', 'Q2', 'Q3'],
      ['Sam', 0.1 + 0.2, 1e-7, date],
    ]).toBlob();
    const results = await readResults([
      { path: 'a.xlsx', bytes: new Uint8Array(await blob.arrayBuffer()) },
    ]);
    expect(answersOf(results, 0)).toEqual(['0.3', '0.0000001', '2026-05-02']);
  });

  test('with a sheet for each class says which it read, and can read another', async () => {
    const bytes = await writeWorkbook(
      ['8A', '8B'].map((name) => ({
        name,
        rows: [
          ['Name', '2 + 2'],
          [`Sam of ${name}`, '4'],
        ],
      })),
    );
    expect((await readResults([{ path: 'a.xlsx', bytes }])).notes[0]).toContain('8A, 8B');
    expect((await readResults([{ path: 'a.xlsx', bytes }], { sheet: '8B' })).pupils).toEqual([
      { name: 'Sam of 8B' },
    ]);
  });
});

test('dates are told from maths', () => {
  const dates = [
    '02-May',
    '5-Feb',
    'May-06',
    '2/5/2026',
    '02.05.2026',
    '2026-02-05',
    '02. Mai',
    '02:03',
    '2:03:00',
  ];
  const maths = ['2/5', '2:3', '1:2:10', '3/1/4', '2 marks', '5 decades', '2x', '1.5', '10-2-3'];
  expect([...dates, ...maths].filter(looksLikeDate)).toEqual(dates);
});

describe('an exported cell', () => {
  const risky = [
    '=1+1',
    '+1',
    '-8',
    '@SUM(A1)',
    '2/5',
    '1-2',
    '0.060',
    'May 5',
    '2:3',
    '(3)',
    'TRUE',
  ];
  const rows = [
    ['Name', 'Question', 'Answer'],
    ...risky.map((answer, index) => [`P${index}`, 'What?', answer]),
  ];

  test('in CSV cannot become a formula or a date, and comes back as it was', async () => {
    const bytes = writeCsv(rows);
    for (const answer of risky)
      expect(Buffer.from(bytes).toString()).toContain(`,"'${answer}"\r\n`);
    expect(
      (await readResults([{ path: 'a.csv', bytes }])).responses.map(({ answer }) => answer),
    ).toEqual(risky);
  });

  test('in a workbook is text', async () => {
    const bytes = await writeWorkbook([{ name: 'Answers', rows }]);
    const cells = strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']).match(
      /<c [^>]*>|<f[ >]/g,
    )!;
    expect(cells.filter((cell) => cell.includes('t="s"'))).toHaveLength(cells.length);
    expect(
      (await readResults([{ path: 'a.xlsx', bytes }])).responses.map(({ answer }) => answer),
    ).toEqual(risky);
  });
});
