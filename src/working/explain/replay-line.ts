import type { Finding, Step } from '../../domain/finding';
import { only } from '../../domain/only';
import { sameValue } from '../../maths/value/same-value';
import { isExpr, isProduct, type Expr, type Line, type Relation } from '../../maths/notation/tree';
import { hasLetters, lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { readMaths } from '../../maths/read/read-maths';
import { calculating, solving } from '../../maths/task/goal';
import { problem, type Task } from '../../maths/task/task';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { solveTask } from '../../maths/work/solved';
import { NEGATIVES } from '../../misconceptions/maths/arithmetic/negatives';
import { MATHS_RULES } from '../../misconceptions/maths/catalogue';
import type { CatalogueRecord } from '../../misconceptions/maths/misconception';
import { weightOf } from '../../replay/likelihood';
import { singleRuns, slipsAt, stepsOf } from '../../replay/runs';
import { isEquivalent } from '../solve/follows';
import { roundsTo } from '../solve/rounding';
import { twoSides } from '../solve/two-sides';
import { innerMoves } from './inner-moves';
import { openMoves, type OpenMove } from './open-moves';

interface Slip extends Pick<OpenMove, 'first'> {
  record: CatalogueRecord;
  line: Line;
  note: string;
}

const MOST_FINDINGS = 3;

/** The catalogue's beliefs that turn one line into the other, best first. */
export function replayLine(before: Line, after: Line): Finding[] {
  // Any false statement is equivalent to any other, so one without letters proves nothing.
  if (!isExpr(after) && !hasLetters(after)) return shown(inOnePart(before, after), after);
  if (unlessStuck(() => isEquivalent(before, after))) return [];
  // Beside a copied side, a slip in one part of the other says more than any move across the sign.
  const isCopied = hasCopiedSide(before, after);
  const inPart = isCopied ? inOnePart(before, after) : [];
  if (inPart.length > 0) return shown(inPart, after);

  const gives = (line: Line) => unlessStuck(() => isEquivalent(line, after)) === true;
  const onFrom = (line: Line) => unlessStuck(() => byMethod(line, after, gives)) ?? [];
  const moves = slipsIn(unlessStuck(() => openMoves(before, after)) ?? []);

  // The same solution can be reached by chance, which only a likely belief is allowed for.
  const fits = ({ record, line }: Slip) =>
    gives(line) &&
    ((record.frequency === 'common' && !isCopied) || matchesSideForSide(line, after));

  const singles = [
    ...moves.filter(fits).map((move) => byMove(before, move, after)),
    ...onFrom(before),
  ];
  if (singles.length === 0) singles.push(...onOneSide(before, after), ...linkByLink(before, after));
  if (singles.length === 0) singles.push(...inOnePart(before, after));
  // Moving a negative number across is two chances to slip, and taking both is common.
  const pairs = moves
    .filter(
      ({ record, line }) => record.id === 'moves-a-term-without-changing-sign' && !gives(line),
    )
    .flatMap((move) => {
      const signSlips = onFrom(move.line).filter(({ id }) => isAboutNegatives(id));
      return signSlips.map((second) => paired(byMove(before, move, after), second));
    });
  const all = distinct(singles).length < 2 && !isCopied ? [...singles, ...pairs] : singles;
  return shown(all, after);
}

function shown(findings: Finding[], after: Line): Finding[] {
  return distinct(findings)
    .slice(0, MOST_FINDINGS)
    .map((finding) => endingAt(finding, print(after)));
}

function hasCopiedSide(before: Line, after: Line): boolean {
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to) return false;
  return print(from.left) === print(to.left) || print(from.right) === print(to.right);
}

/** One part was worked out and the rest was copied, so the lines have to match side for side. */
function inOnePart(before: Line, after: Line): Finding[] {
  const fits = ({ record, line }: Slip) =>
    record.frequency !== 'rare' &&
    !matchesSideForSide(line, before) &&
    (matchesSideForSide(line, after) || isRoundedIn(line, after));
  return (unlessStuck(() => slipsIn(innerMoves(before))) ?? [])
    .filter(fits)
    .map((slip) => byMove(before, slip, after));
}

/** A quotient is often taken from a calculator, and written to a few figures. */
function isRoundedIn(line: Line, after: Line): boolean {
  const [ours, theirs] = [twoSides(line), twoSides(after)];
  const isWritten = (exact: Expr, written: Expr) =>
    sameValue(exact, written) ||
    (!hasLetters(exact) &&
      print(written).includes('.') &&
      roundsTo(approximate(exact), written, false));
  if (!ours || !theirs) return false;
  const both = () => isWritten(ours.left, theirs.left) && isWritten(ours.right, theirs.right);
  return unlessStuck(both) === true;
}

/** Where only one side was rewritten, as in factorising, that side is a question of its own. */
function onOneSide(before: Line, after: Line): Finding[] {
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to) return [];
  if (print(from.right) === print(to.right)) return replayLine(from.left, to.left);
  return print(from.left) === print(to.left) ? replayLine(from.right, to.right) : [];
}

/** `a < b < c` is two inequalities, and a slip may show in either. */
function linkByLink(before: Line, after: Line): Finding[] {
  if (before.kind !== 'relation' || after.kind !== 'relation') return [];
  if (before.signs.length !== 2 || after.signs.length !== 2) return [];
  return [0, 1].flatMap((index) => {
    const link = ({ sides, signs }: Relation): Relation => {
      return {
        ...before,
        sides: sides.slice(index, index + 2),
        signs: signs.slice(index, index + 1),
      };
    };
    return replayLine(link(before), link(after));
  });
}

function endingAt(finding: Finding, maths: string): Finding {
  if (finding.steps.at(-1)?.maths === maths) return finding;
  return { ...finding, steps: [...finding.steps, { maths, note: 'This gives your line.' }] };
}

function distinct(findings: Finding[]): Finding[] {
  return findings.filter(({ id }, index) => findings.findIndex((it) => it.id === id) === index);
}

function isAboutNegatives(id: string): boolean {
  return NEGATIVES.some((record) => record.id === id);
}

/** What the line becomes, under each belief that has a rule for one of the moves. */
function slipsIn(moves: OpenMove[]): Slip[] {
  const slips = moves.flatMap(({ chance, place, first }) =>
    slipsAt(chance, MATHS_RULES, (record) => !record.formOnly).map(({ record, stage }) => {
      // Of two beliefs that are as common, the one that is about this very move comes first.
      const weight = weightOf(record) + (record.rules[0]?.move === chance.move ? 0.5 : 0);
      return { record, weight, first, line: place(stage.maths), note: stage.note };
    }),
  );
  return slips.sort((a, b) => b.weight - a.weight);
}

function byMove(before: Line, { record, first, line, note }: Slip, after: Line): Finding {
  const reached = matchesSideForSide(line, after) ? after : line;
  return findingOf(record, [
    { maths: print(before), note: 'Start here.' },
    ...(first ? [{ maths: print(first.maths), note: first.note }] : []),
    { maths: print(reached), note, mistake: true },
  ]);
}

function paired(first: Finding, { id, belief, steps, feedback }: Finding): Finding {
  return {
    ...first,
    steps: [...first.steps, ...steps.slice(1)],
    feedback: `${first.feedback} ${feedback}`,
    combinedWith: { id, belief },
  };
}

/** Works on from the earlier line with each belief, and keeps the paths that reach the later one. */
function byMethod(before: Line, after: Line, gives: (line: Line) => boolean): Finding[] {
  const [solved] = tasksFrom(before, after).flatMap(
    (task) => unlessStuck(() => solveTask(task)) ?? [],
  );
  if (!solved) return [];

  const runs = singleRuns(solved, MATHS_RULES, (record) => !record.formOnly).filter((run) =>
    gives(run.answer),
  );
  const findings = runs.flatMap((run) => {
    const steps = stepsOf(solved, run);
    const slip = steps.findIndex(({ mistake }) => mistake);
    const reached = steps.findIndex(({ maths }, index) => index >= slip && looksLike(maths, after));
    const [record] = run.records as [CatalogueRecord];
    return reached < 0 ? [] : [{ record, steps: steps.slice(0, reached + 1) }];
  });
  return findings
    .sort((a, b) => weightOf(b.record) - weightOf(a.record))
    .map(({ record, steps }) => findingOf(record, steps));
}

/** What the student may be doing to the line, likeliest first. */
function tasksFrom(before: Line, after: Line): Task[] {
  if (before.kind === 'relation') {
    const unknown = only([...lettersIn(before)]);
    return unknown ? [solving(before, unknown), problem('quadratic-inequality', before)] : [];
  }
  if (!isExpr(before)) return [];
  if (!hasLetters(before)) return [calculating(before)];
  const isFactorised = isExpr(after) && isProduct(after) && after.right.kind === 'brackets';
  return isFactorised && !print(before).includes('(')
    ? [{ goal: { kind: 'factorise', expr: before, bindings: new Map() } }]
    : [{ ...calculating(before), simplest: true }];
}

/** The same solution can be reached by chance, so an equation must match side for side. */
function looksLike(printed: string, after: Line): boolean {
  const read = readMaths(printed, { decimal: 'point', letters: lettersIn(after) });
  return read.kind === 'read' && matchesSideForSide(read.readings[0], after);
}

function matchesSideForSide(line: Line, after: Line): boolean {
  const [theirs, ours] = [twoSides(after), twoSides(line)];
  return (
    unlessStuck(() => {
      if (!theirs || !ours) return !theirs && !ours && isEquivalent(line, after);
      const isSame = sameValue(theirs.left, ours.left) && sameValue(theirs.right, ours.right);
      return isSame || (sameValue(theirs.left, ours.right) && sameValue(theirs.right, ours.left));
    }) === true
  );
}

function findingOf({ id, belief, feedback }: CatalogueRecord, steps: Step[]): Finding {
  return { id, belief, evidence: 'replayed', steps, feedback };
}
