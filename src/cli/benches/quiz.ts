import { measureQuestions } from '../../quiz/measure-questions';
import { formatTable } from '../io/table';
import { share, type RunBench } from './bench';

const FAULTS = {
  none: 'No question could be drawn',
  unsound: 'Two options are equal, or one is marked wrongly',
  lucky: 'A belief among the options lands on the right answer',
  harmless: 'Some rule in the catalogue acts and does no harm',
  shared: 'An option is shared by two beliefs',
  fewOptions: 'Fewer than four options',
};

export const run: RunBench = async ({ seed }) => {
  const figures = await measureQuestions(seed);
  const rows = Object.entries(FAULTS).map(([fault, label]) => [
    label,
    share(figures.faults[fault]?.length ?? 0, figures.beliefs),
  ]);
  return { figures, text: `One question for each maths belief\n${formatTable(rows)}` };
};
