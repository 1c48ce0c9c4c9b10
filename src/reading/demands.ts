// How a question in words wants its answer written.
import { pattern } from '../maths/read/pattern';
import type { Demands } from '../maths/task/goal';
import { inPlaces } from './calculations/accuracy';
import { readInstructions } from './calculations/read-instructions';
import type { Doubt } from './check-reading';
import type { Wording } from './wording';

const HOW_TO_ANSWER =
  /\b(?:give|giving|leave|leaving|write|round|express) (?:your|the) answers?\b(?:[^.\n]|\.(?=\w))*\.?|(?<!(?:round|measured|estimat)[^?]{0,80})(?:correct )?to \d+ (?:decimal places?|significant figures?|[ds]\.? ?[pf]\b\.?)(?=\W*$)|\(?\bround to the nearest [a-z ]+(?:, if \w+)?\.?\)?|to the nearest (?:cent|penny|dollar|pound|whole number|(?:whole |tenth of a )?%)(?=\W*$)|in terms of π|in (?:its )?(?:simplest form|lowest terms)/i;
const MAY_DEMAND = /answer|\bto \d|terms|simplest|nearest/i;
// "Which calculation gives…" is answered by anything with the right value.
const WANTS_CALCULATION =
  /\b(?:which|what)(?: one)?(?: of (?:these|the following))? (?:calculations? (?:would |will |correctly )*(?:gives?(?: you)?|finds?|works? out)|(?:calculations? |would |will |correctly )*calculates?)/i;

interface Demanding {
  /** The question without its demands. */
  wording: Wording;
  demands?: Demands;
  doubt?: Doubt;
}

export function takeDemands(asked: Wording): Demanding {
  const [written] = (MAY_DEMAND.test(asked.text) && HOW_TO_ANSWER.exec(asked.text)) || [];
  const [calculation] = WANTS_CALCULATION.exec(asked.text) ?? [];
  if (!written && !calculation) return { wording: asked };

  const { demands, unit, isWhole } = demandsIn(inPlaces(written ?? '', asked.text));
  const without = (text: string) => {
    // A unit is left in, for the reader to meet or the check to miss.
    const rest = written ? text.replace(written, unit ? `In ${unit}.` : '') : text;
    return (calculation ? rest.replace(calculation, 'What is') : rest).trim();
  };
  const wording = { ...asked, text: without(asked.text), all: without(asked.all) };
  if (calculation) demands.anyForm = true;
  const doubt = { reason: `I could not follow “${written?.trim()}”.`, isSlight: false };
  return isWhole ? { wording, demands } : { wording, demands, doubt };
}

const EXACTLY = /in terms of π/i;
const IN_UNIT = pattern('\\bin ((?:square |cubic )?~)');

function demandsIn(sentence: string): { demands: Demands; unit?: string; isWhole: boolean } {
  const [inUnit = '', unit] = IN_UNIT.exec(sentence) ?? [];
  const { found, runs } = readInstructions(sentence.replace(inUnit, ' ').replace(EXACTLY, ' '));
  const { accuracy, notation, simplest, verbs, operation, statistic } = found;
  const asksForMore = verbs.size > 0 || operation || statistic || runs.length > 0;
  const isWhole = !found.conflict && !found.hasUnknownWord && !asksForMore;
  const demands = {
    ...(accuracy && { accuracy }),
    ...(notation && { notation }),
    ...(simplest && { simplest }),
  };
  return { demands, unit, isWhole };
}
