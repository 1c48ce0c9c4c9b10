import { describe, expect, test } from 'vitest';
import { LimitError } from '../../src/domain/input-error';
import { readCatalogueCsv } from '../../src/formats/catalogue-csv';
import { readLabelledCsv } from '../../src/formats/labelled-csv';

const bytes = (text: string) => Buffer.from(text);

describe('a catalogue', () => {
  const plain = 'id,belief\n007,"Adds, then stops"\nb,Thinks “×” means add\n';
  const records = [
    { id: '007', belief: 'Adds, then stops' },
    { id: 'b', belief: 'Thinks “×” means add' },
  ];
  const separatedBy = (mark: string) =>
    `id${mark}belief\n007${mark}Adds, then stops\nb${mark}Thinks “×” means add`;

  test.each([
    ['as it is', bytes(plain)],
    ['with a byte-order mark and CRLF', bytes(`\ufeff${plain.replaceAll('\n', '\r\n')}`)],
    ['with mixed line endings', bytes(plain.replace('\n', '\r'))],
    ['with semicolons', bytes(separatedBy(';'))],
    ['with tabs', bytes(separatedBy('\t'))],
    ["with Excel's sep line", bytes(`sep=;\n${separatedBy(';')}`)],
    ['under a title', bytes(`Year 8, autumn\n\n${plain}`)],
    ['with empty rows', bytes(`${plain},\n\n`)],
    ['joined to itself', bytes(plain + plain)],
    ["in Eedi's layout", bytes(plain.replace('id,belief', 'MisconceptionId,MisconceptionName'))],
    ['with loose headings', bytes(plain.replace('id,belief', ' Misconception ID ,BELIEF'))],
    ['in UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['in big-endian UTF-16 with no mark', Buffer.from(plain, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(plain.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  ])('is read %s', (_, file) => {
    expect(readCatalogueCsv(file)).toEqual(records);
  });

  test('keeps topics and feedback, and needs no ids', () => {
    expect(readCatalogueCsv(bytes('Topic,Belief,Feedback\nArea,Adds the sides,Multiply'))).toEqual([
      { id: 'Adds the sides', belief: 'Adds the sides', topic: 'Area', feedback: 'Multiply' },
    ]);
  });

  test.each([
    ['', 'is empty'],
    ['id,belief\n', 'no misconceptions'],
    ['a,b\n1,2', 'No header'],
    ['id,belief\n1,x\n1,y', 'Row 3 gives the id "1" to a second belief'],
    ['id,belief\n1,', 'Row 2 has no belief'],
    ['id,belief\n,x', 'Row 2 has no id'],
    ['id,belief\n1,adds, then stops', 'Row 2 has more cells'],
    ['id,belief\n1,"open\n2,y', 'Row 2 has a quotation mark'],
    ['id,belief,belief\n1,x,y', 'Two columns'],
    ['PK\x03\x04', 'Save the sheet as CSV'],
    ['id,\0\0', 'not a text file'],
  ])('%j is refused: %s', (text, message) => {
    expect(() => readCatalogueCsv(bytes(text))).toThrow(message);
  });

  test('is refused past 50 MB', () => {
    expect(() => readCatalogueCsv(new Uint8Array(50_000_001))).toThrow(LimitError);
  });
});

describe('labelled answers', () => {
  const eedi =
    'QuestionId,ConstructName,SubjectName,CorrectAnswer,QuestionText,AnswerAText,AnswerBText,' +
    'AnswerCText,AnswerDText,MisconceptionAId,MisconceptionBId,MisconceptionCId,MisconceptionDId\n' +
    '1,Double a number,Doubling,B,"Double\n7",9,14,49,3.50,12.0,,NaN,30\n';

  test('are read one a row, as written, leaving out the unlabelled', () => {
    const file = 'question,correct answer,answer,misconception\n1.2 × 3,3.6,3.60,m1\n2+2,4,4,';
    expect(readLabelledCsv(bytes(file))).toEqual([
      { question: '1.2 × 3', correct: '3.6', answer: '3.60', misconception: 'm1' },
    ]);
  });

  test("are read from Eedi's layout, with ids as pandas writes them", () => {
    const shared = {
      question: 'Double\n7',
      topic: 'Doubling: Double a number',
      correct: '14',
      options: ['9', '14', '49', '3.50'],
    };
    expect(readLabelledCsv(bytes(eedi))).toEqual([
      { ...shared, answer: '9', misconception: '12' },
      { ...shared, answer: '3.50', misconception: '30' },
    ]);
  });

  test.each([
    [eedi.replace(',B,', ',14,'), 'Row 2: CorrectAnswer must be A, B, C or D'],
    ['question,answer\n1+1,3', 'No header'],
    ['question,answer,label\n1+1,3,', 'No answer in the file has a misconception'],
    ['question,answer,label\n1+1,,m1', 'Row 2 has no answer'],
  ])('a bad file is refused (%#)', (text, message) => {
    expect(() => readLabelledCsv(bytes(text))).toThrow(message);
  });
});
