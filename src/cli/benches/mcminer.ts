import { Option, type Command } from 'commander';
import { systemClock } from '../../adapters/clock';
import {
  measureDetection,
  measureInjection,
  mineEach,
  repeatable,
} from '../../bench/mcminer/rule-checks';
import { summarise } from '../../bench/mcminer/score';
import { seededRandom } from '../../domain/random';
import type { ModelTools } from '../../explain/mine';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { withPython } from '../python/with-python';
import {
  addMinerFlags,
  checkMinerFlags,
  describeSetting,
  mineBags,
  summaryRows,
  type MinerFlags,
} from './bag-figures';
import { share, type RunBench } from './bench';
import { readMcMiner, readRefactory } from './mcminer-data';

const INVENTED = [58, 59, 60];
const INJECTED_PROBLEMS = 40;

interface Context {
  data: Awaited<ReturnType<typeof readMcMiner>>;
  flags: MinerFlags;
  tools: ModelTools;
  /** The same without the model. */
  rules: ModelTools;
  some<Row>(rows: Row[], most?: number): Row[];
}

type Part = (
  context: Context,
) => Promise<{ figures: object | null; rows: string[][]; failures?: string[] }>;

const bags: Part = async ({ data, flags, tools, some }) => {
  const scored = await mineBags(some(data.bags), flags, tools);
  const isInvented = ({ label }: (typeof scored)[number]) => INVENTED.includes(label?.mcminer ?? 0);
  const [all, invented] = [summarise(scored), summarise(scored.filter(isInvented))];
  const real = summarise(scored.filter((bag) => !isInvented(bag)));
  return {
    figures: {
      setting: flags.open ? 'open-set' : 'closed-set',
      mode: flags.mode,
      ...all,
      invented,
      withoutInvented: real,
    },
    rows: [
      [describeSetting(flags, tools), ''],
      ...summaryRows(all, !!tools.model),
      ['Matched, of the three invented beliefs', share(invented.semanticMatch, invented.bags)],
      ['Matched, of all other bags', share(real.semanticMatch, real.bags)],
    ],
    failures: scored
      .filter(({ outcome }) => !['label', 'same', 'clean'].includes(outcome))
      .map(({ label, verdict, programs }) => {
        const shown = `${programs.filter(({ injected }) => injected).length} of ${programs.length} injected`;
        return `bag\t${label?.id ?? label?.mcminer ?? 'clean'}\t${verdict?.id ?? verdict?.belief ?? 'none'}\t${shown}`;
      }),
  };
};

const samples: Part = async ({ data, rules, some }) => {
  const chosen = some(data.samples);
  const found = await mineEach(
    chosen.map(({ code, problem, tests }) => ({ code, problem, tests })),
    rules,
    showProgress('Mining samples'),
  );
  const scored = chosen.map((sample, index) => ({
    ...sample,
    ids: found[index]?.all.slice(0, 3) ?? [],
  }));
  const isHit = ({ ids, label }: (typeof scored)[number]) => ids.includes(label.id ?? '');
  const tally = (isRead: boolean) => {
    const own = scored.filter((sample) => sample.isRead === isRead);
    return { samples: own.length, inFirstThree: own.filter(isHit).length };
  };
  const [read, unread] = [tally(true), tally(false)];
  return {
    figures: { read, unread },
    rows: [
      ['Label in the first three findings, read problems', share(read.inFirstThree, read.samples)],
      [
        'Label in the first three findings, unread problems',
        share(unread.inFirstThree, unread.samples),
      ],
    ],
    failures: scored
      .filter((one) => !isHit(one))
      .map(
        ({ label, ids, code }) =>
          `sample\t${label.id ?? label.mcminer}\t${ids.join(' ')}\t${JSON.stringify(code)}`,
      ),
  };
};

const refactory: Part = async ({ data, rules, some }) => {
  const all = await readRefactory(data.folder);
  if (!all) return { figures: null, rows: [['Refactory', "not found beside McMiner's folder"]] };
  const programs = some(all);
  const progress = showProgress('Mining Refactory');
  const withTests = await mineEach(programs, rules, progress);
  const withoutTests = await mineEach(
    programs.map(({ code }) => ({ code })),
    rules,
    progress,
  );
  const tally = (correct: boolean) => {
    const flagged = (results: typeof withTests) =>
      results.filter(
        ({ harmful }, index) => programs[index]?.correct === correct && harmful.length > 0,
      ).length;
    return {
      programs: programs.filter((one) => one.correct === correct).length,
      harmful: flagged(withTests),
      harmfulWithoutTests: flagged(withoutTests),
    };
  };
  const figures = { correct: tally(true), wrong: tally(false) };
  return {
    figures,
    rows: Object.entries(figures).flatMap(([name, own]) => [
      [`Refactory, ${name} programs with a harmful finding`, share(own.harmful, own.programs)],
      ['  without their tests', share(own.harmfulWithoutTests, own.programs)],
    ]),
    failures: programs.flatMap(({ correct, code }, index) => {
      const ids = withTests[index]?.harmful ?? [];
      return correct === ids.length > 0
        ? [`refactory\t${correct ? 'correct' : 'wrong'}\t${ids.join(' ')}\t${JSON.stringify(code)}`]
        : [];
    }),
  };
};

const injection: Part = async ({ data, flags, rules, some }) => {
  const figures = await measureInjection(
    some(data.problems, flags.limit ?? INJECTED_PROBLEMS),
    rules,
    showProgress('Injecting'),
  );
  const rowsFor = (suffix: string, own: typeof figures.judged) => [
    [`Injections found again${suffix}`, share(own.foundAgain, own.injected)],
    [`Harmful injections that change the tests${suffix}`, share(own.changedTests, own.harmful)],
  ];
  return {
    figures,
    rows: [...rowsFor('', figures.judged), ...rowsFor(', before the judge', figures.unjudged)],
  };
};

const timing: Part = async ({ data, rules, some }) => {
  const figures = measureDetection(some(data.samples), rules.parser, systemClock);
  const detail = `${(figures.wholeMs - figures.parseMs).toFixed(3)} ms and ${figures.parseMs.toFixed(3)} ms a program`;
  return {
    figures,
    rows: [['All detectors ÷ parsing alone', `${figures.ratio.toFixed(2)} (${detail})`]],
  };
};

const PARTS = { bags, samples, refactory, injection, timing };
type PartName = keyof typeof PARTS;

export function define(command: Command): void {
  addMinerFlags(command).addOption(
    new Option('--only <parts...>', 'measure just these').choices(Object.keys(PARTS)),
  );
}

export const run: RunBench = async (given) => {
  const flags = given as MinerFlags & { only?: PartName[] };
  checkMinerFlags(flags);
  const data = await readMcMiner(flags.data, flags.split === 'train');
  const some = <Row>(rows: Row[], most = flags.limit) =>
    most ? seededRandom(flags.seed).shuffle(rows).slice(0, most) : rows;

  return withPython(flags, async (opened) => {
    const tools = { ...opened, runner: repeatable(opened.runner), skipsSearch: true };
    const context = { data, flags, tools, rules: { ...tools, model: undefined }, some };
    const figures: Record<string, object | null> = {};
    const [rows, failures]: [string[][], string[]] = [[], []];
    for (const name of flags.only ??
      (flags.open ? ['bags' as const] : (Object.keys(PARTS) as PartName[]))) {
      const part = await PARTS[name](context);
      figures[name] = part.figures;
      rows.push(...part.rows, []);
      if (flags.failures) failures.push(...(part.failures ?? []));
    }
    return {
      figures: { ...figures, ...(flags.failures && { failures }) },
      text: [formatTable(rows).trimEnd(), ...failures].join('\n'),
    };
  });
};
