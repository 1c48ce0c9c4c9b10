import type { Prediction } from '../domain/mining';
import type { Random } from '../domain/random';
import type { QuizOption, QuizQuestion } from '../formats/quiz/quiz';

export interface Predicting {
  id: string;
  belief: string;
  feedback: string;
  topic: string;
  prediction: Prediction;
}

const STEM = 'What does this print? If it stops with an error, choose the error’s name.';

/**
 * "What does this print?" for one belief. Where it can, a neighbouring belief's program goes first,
 * which gives a third option that still reveals only one belief.
 */
export function predictionQuestion(
  target: Predicting,
  others: Predicting[],
  random: Random,
): QuizQuestion {
  const partners = others.filter(
    (other) => other.topic === target.topic && canGoBefore(other.prediction, target.prediction),
  );
  const parts = partners.length > 0 ? [random.pick(partners), target] : [target];

  const outputOf = (holder?: Predicting) =>
    parts
      .map((part) => (part === holder ? part.prediction.believed : part.prediction.prints))
      .join('\n');
  const wrong = parts.map((part): QuizOption => {
    const { id, belief, feedback } = part;
    return { text: outputOf(part), isCorrect: false, belief: { id, belief }, feedback };
  });
  return {
    stem: STEM,
    code: parts.map(({ prediction }) => prediction.code).join('\n\n'),
    target: target.id,
    options: random.shuffle([{ text: outputOf(), isCorrect: true }, ...wrong]),
  };
}

/** The first must run to its end in anyone's view, and leave no name behind that the second uses. */
function canGoBefore(first: Prediction, second: Prediction): boolean {
  if (/Error$/.test(first.prints) || /Error$/.test(first.believed)) return false;
  // A program that does not compile prints nothing at all.
  if (/(?:Syntax|Indentation)Error/.test(second.prints + second.believed)) return false;
  const used = new Set(namesIn(second.code));
  return first !== second && namesIn(first.code).every((name) => !used.has(name));
}

const NOT_THE_PROGRAMS_OWN =
  /^(?:print|len|list|range|def|return|for|while|in|if|else|and|or|True|False|class|self|__init__)$/;

function namesIn(code: string): string[] {
  return (code.match(/(?<![.\w])[a-z_]\w*/gi) ?? []).filter(
    (word) => !NOT_THE_PROGRAMS_OWN.test(word),
  );
}
