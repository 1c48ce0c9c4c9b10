// MISTAKE's idea at a size that runs anywhere: the rules make wrong answers whose cause is known,
// and the ranking's weights are fitted to those alone.
import type { Finding } from '../domain/finding';
import { seededRandom } from '../domain/random';
import { MATHS_CATALOGUE } from '../misconceptions/maths/catalogue';
import type { Embedder } from '../ports/embedder';
import type { Job, Staged } from '../ports/job';
import { CatalogueIndex } from '../retrieval/catalogue-index';
import { keptVectors } from '../retrieval/embeddings';
import { fitWeights, type Choice } from '../retrieval/fit-weights';
import { queryParts, weighted, type ProbeWeights, type Source } from '../retrieval/probes';
import { cluesOf, type Query } from '../retrieval/query';
import type { PreparingStage } from '../retrieval/ranker';
import { best, weightedSum } from '../retrieval/vectors';
import { demonstrate, freshQuestion } from './catalogue';
import { diagnose } from './diagnose';
import { hintsFor } from './hints';
import { leadOf } from './to-query';

const QUESTIONS_PER_RECORD = 4;
/** Most questions that reach retrieval are ones that no rule can read. */
const SHARE_WITH_REPLAY = 0.35;
const CANDIDATES = 60;
/** Cosines are small, and the fit takes small steps. */
const SCALE = 4;

/** Wrong answers to fresh questions, each of which leads back to the belief that made it. */
function cycleConsistentExamples(seed: number): (Query & { misconception: string })[] {
  const random = seededRandom(seed);
  return MATHS_CATALOGUE.flatMap(({ id, topic }) =>
    Array.from({ length: QUESTIONS_PER_RECORD }, () =>
      freshQuestion(id, random.int(0, 2 ** 31)),
    ).flatMap((question) => {
      const { answer = '', expected: correct } = demonstrate(id, question) ?? {};
      const attempt = { question, answer, correct, topic };
      const { findings } = diagnose(attempt);
      if (!findings.some((finding) => finding.id === id)) return [];

      // Another catalogue words a belief in its own way. So the one that is ranked here is made of
      // symptoms, and a lead is worded by its belief.
      const leads = (all: Finding[]) =>
        random
          .shuffle(all)
          .map(leadOf)
          .map((lead) => ({ ...lead, symptom: lead.belief }));
      const evidence =
        random.next() < SHARE_WITH_REPLAY
          ? { replayed: leads(findings) }
          : { hinted: leads(hintsFor(attempt)) };
      return [{ ...attempt, ...evidence, misconception: id }];
    }),
  );
}

/** The contents of retrieval/probe-weights.json. */
export async function teachRanking(
  embedder: Embedder,
  seed: number,
  job: Job<Staged<PreparingStage>> = {},
): Promise<ProbeWeights> {
  const examples = cycleConsistentExamples(seed).map((query) => ({
    parts: queryParts(cluesOf(query)),
    id: query.misconception,
  }));
  const records = MATHS_CATALOGUE.map(({ id, symptom }) => ({ id, belief: symptom }));
  const texts = [
    ...records.map(({ belief }) => belief),
    ...examples.flatMap(({ parts }) =>
      Object.values(parts)
        .flat()
        .map(([text]) => text),
    ),
  ];
  const index = new CatalogueIndex(records, await keptVectors(texts, embedder, job));

  // No rule writes a model's sentence, so it takes the weights of a hint.
  const names = Object.keys(queryParts(cluesOf({ question: '', answer: '' }))).filter(
    (name) => name !== 'written',
  ) as Source[];
  const ways = [
    { meaning: SCALE, wording: 0 },
    { meaning: 0, wording: SCALE },
  ];
  const choices = examples.map(({ parts, id }): Choice => {
    const signals = names.flatMap((name) =>
      ways.map((way) => index.score(weighted(parts[name], way))),
    );
    const right = records.findIndex((record) => record.id === id);
    const rivals = best(weightedSum(signals.map((values) => [values, 1])), CANDIDATES).filter(
      (place) => place !== right,
    );
    return [right, ...rivals].map((place) =>
      Float32Array.from(signals, (values) => values[place] ?? 0),
    );
  });

  const fitted = await fitWeights(
    choices,
    names.flatMap(() => [1, 1]),
    job,
  );
  const weightAt = (place: number) =>
    Math.max(0, Math.round(10 * SCALE * (fitted[place] ?? 0)) / 10);
  const weights = Object.fromEntries(
    names.map((name, place) => [
      name,
      { meaning: weightAt(2 * place), wording: weightAt(2 * place + 1) },
    ]),
  ) as ProbeWeights;
  return { ...weights, written: weights.hinted };
}
