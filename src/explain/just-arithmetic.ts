// Check's first load: the four operations on numbers, without the readers of words or the other
// topics. Each function gives what its namesake would, or undefined where it needs more than that.
import type { Attempt, Question, ReadingSettings } from '../domain/attempt';
import type { Diagnosis, Preview } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import type { Inquiry } from '../domain/inquiry';
import type { Understood } from '../maths/answers/understood';
import { contains } from '../maths/notation/walk';
import { withinEffort } from '../maths/number/effort';
import { unlessStuck } from '../maths/unworkable';
import { BARE_SOLVER, type Solved } from '../maths/work/solver';
import { ARITHMETIC_RULES } from '../misconceptions/maths/arithmetic-catalogue';
import { sourcesOf } from '../reading/source';
import { understandBare } from '../reading/understand-bare';
import { diagnoseByRule } from '../replay/diagnose-by-rule';
import { previewOfAnswer, previewOfQuestion } from './as-read';
import { openInquiry, replayedIds } from './open-inquiry';
import { inUsersNotation } from './users-notation';

function isArithmetic({ task }: Solved): boolean {
  const { goal, notation, accuracy, simplest } = task;
  if (goal.kind !== 'calculate' || notation || accuracy || simplest) return false;
  return !contains(goal.expr, (part) => {
    if (part.kind === 'operation') return part.operator === 'of' || part.operator === 'next-to';
    return !['number', 'mixed', 'fraction', 'negative', 'brackets'].includes(part.kind);
  });
}

function understandArithmetic(
  question: Question,
  settings: ReadingSettings,
): Understood | undefined {
  if (question.method?.trim()) return undefined;
  const { understood } = understandBare(sourcesOf(question.question, settings), question);
  return understood?.readings.length && understood.readings.every(isArithmetic)
    ? understood
    : undefined;
}

export function diagnoseArithmetic(
  attempt: Attempt,
  settings: ReadingSettings = {},
): Diagnosis | undefined {
  const diagnosis = withinEffort(() => {
    const understood = understandArithmetic(attempt, settings);
    return understood && diagnoseByRule(attempt, understood, ARITHMETIC_RULES, settings);
  });
  return diagnosis && inUsersNotation(diagnosis, settings);
}

export function previewArithmetic(
  question: string,
  settings: ReadingSettings = {},
): Preview | undefined {
  if (!question.trim()) return { kind: 'blank' };
  const understood = understandArithmetic({ question }, settings);
  return understood && previewOfQuestion(understood, settings);
}

export function previewArithmeticAnswer(
  answer: string,
  question: string,
  settings: ReadingSettings = {},
): Preview | undefined {
  const understood = unlessStuck(() => understandArithmetic({ question }, settings));
  return understood ? previewOfAnswer(answer, understood, settings) : undefined;
}

export function openArithmeticInquiry(
  question: string,
  findings: Finding[],
  seed: number,
): Inquiry | undefined {
  const areHere = [...replayedIds(findings)].every((id) => ARITHMETIC_RULES.has(id));
  return areHere
    ? openInquiry(question, findings, seed, { rules: ARITHMETIC_RULES, solver: BARE_SOLVER })
    : undefined;
}
