import type { Cell, Table } from '../../formats/sheets/write-sheets';
import { hasRightValue, type Analysis, type JudgedAnswer } from '../analyse-sitting';
import type { Classroom } from '../classroom';
import { mainIds } from '../pupils';
import { isHeld } from '../weigh-evidence';

/** The first table is one that can be imported again. */
export function classTables(
  classroom: Classroom,
  analysis: Analysis,
  names: Map<number, string>,
): [Table, ...Table[]] {
  const { about } = analysis;
  const name = (pupil: number) => names.get(pupil) ?? '';
  const mainOf = mainIds(classroom.pupils);

  const answerCells = (answer: JudgedAnswer): Cell[] => [
    answer.given.question,
    answer.answer,
    answer.given.correct ?? '',
    answer.verdict,
    answer.matches.map(({ id }) => about(id).belief).join(' | '),
  ];
  const answers = analysis.answers
    .flatMap((answer) => {
      const cells = answerCells(answer);
      return answer.responses.map(({ pupil, question, platform }) => {
        const isMarkedDown = platform === 'wrong' && hasRightValue(answer);
        return { pupil: mainOf(pupil), question, cells: [...cells, isMarkedDown ? 'yes' : ''] };
      });
    })
    .sort((a, b) => a.pupil - b.pupil || a.question - b.question)
    .map(({ pupil, cells }) => [name(pupil), ...cells]);

  const beliefs = analysis.beliefs.map(({ id, holders }): Cell[] => [
    about(id).belief,
    holders.length,
    holders.filter(({ holding }) => holding.strength === 'pattern').length,
    holders.map(({ pupil }) => name(pupil)).join('; '),
    about(id).teacherNote ?? '',
  ]);

  const holdings = [...analysis.pupils.values()].flatMap(({ id, holdings }) =>
    holdings
      .filter(isHeld)
      .map((one): Cell[] => [
        name(id),
        about(one.id).belief,
        one.strength,
        one.matches,
        one.chances,
      ]),
  );

  return [
    {
      name: 'Answers',
      rows: [
        [
          'Pupil',
          'Question',
          'Answer',
          'Right answer',
          'Verdict',
          'Misconception',
          'Wrongly marked down',
        ],
        ...answers,
      ],
    },
    {
      name: 'Misconceptions',
      rows: [['Misconception', 'Pupils', 'With a pattern', 'Who', 'Teaching note'], ...beliefs],
    },
    {
      name: 'Pupils',
      rows: [['Pupil', 'Misconception', 'Evidence', 'Matching answers', 'Chances'], ...holdings],
    },
  ];
}
