import { measureDetection, type Scenario } from '../../classroom/simulated/measure-detection';
import { markingOptions } from '../class/marking-options';
import { formatTable } from '../io/table';
import { share, type RunBench } from './bench';

const CLASSES = 100;
const SCENARIOS: Omit<Scenario, 'classes'>[] = [
  { pupils: 30, prevalence: 0.15, slips: 'wide' },
  { pupils: 30, prevalence: 0.15, slips: 'close' },
  { pupils: 30, prevalence: 0.04, slips: 'close' },
  { pupils: 150, prevalence: 0.15, slips: 'close' },
  { pupils: 8, prevalence: 0.15, slips: 'close' },
];
const SLIPS = { wide: 'off by 1 to 30', close: 'off by 1 to 3' };

export const run: RunBench = async (flags) => {
  const results = [];
  for (const scenario of SCENARIOS) {
    const classes = flags.limit ?? CLASSES;
    const counts = await measureDetection(
      { ...scenario, classes },
      flags.seed,
      markingOptions(flags),
    );
    results.push({ ...scenario, classes, ...counts });
  }
  const table = formatTable([
    [
      'Pupils',
      'Each belief held by',
      'Slips',
      'Planted beliefs reported',
      'Named first',
      'Pupils with none said to hold one',
      'As a pattern',
    ],
    ...results.map((one) => [
      one.pupils,
      `${Math.round(100 * one.prevalence)}%`,
      SLIPS[one.slips],
      share(one.reported, one.planted),
      share(one.namedFirst, one.planted),
      share(one.accused, one.clean),
      share(one.accusedOfPattern, one.clean),
    ]),
  ]);
  return {
    figures: { simulated: true, results },
    text: `Simulated classes: 10 questions, 10% slips, a belief applied 80% of the time\n${table}`,
  };
};
