import type { ReadingSettings } from '../../domain/attempt';
import { StoreError } from '../../ports/store';
import type { Analyses, MarkingHost } from '../analyses';
import type { ViewRequest } from '../class-views';
import type { OpenClasses } from '../open-classes';
import { changeAt } from './change';
import { rechecks } from './rechecks';
import { savedStandings, saveStanding, standingOf } from './standings';
import { testsOfBeliefs, type AnalysedSitting } from './tests-of-beliefs';
import { timelineOf } from './timeline';

type Request = Omit<ViewRequest, 'hideNames'>;

export type History = Awaited<ReturnType<ClassHistory['of']>>;
export type ClassStanding = Awaited<ReturnType<ClassHistory['sideBySide']>>[number];

/** Whether the teaching stuck. It needs every quiz marked, so it is asked for apart from a class's view. */
export class ClassHistory {
  constructor(
    private readonly classes: OpenClasses,
    private readonly analyses: Analyses,
  ) {}

  /** With `pupil`, it has their timeline too. */
  async of({ id, sitting, settings }: Request, host: MarkingHost, pupil?: number) {
    const { current: classroom, revision, unsaved } = await this.classes.open(id);
    const knowledge = await this.classes.knowledge.current();
    const stamp = this.#stamp(revision, settings);
    const sittings: AnalysedSitting[] = [];
    for (const one of classroom.sittings) {
      const analysis = await this.analyses.of(classroom, one, { settings, knowledge }, host);
      sittings.push({ id: one.id, title: one.title, date: one.date, analysis });
    }

    const histories = testsOfBeliefs(sittings);
    if (revision && !unsaved) {
      const standing = { stamp, ...standingOf(sittings, histories) };
      await this.classes.keeping
        .withStore((store) => saveStanding(store, id, revision, standing))
        .catch((error) => {
          // It can always be worked out again.
          if (!(error instanceof StoreError)) throw error;
        });
    }

    const chosen = sittings.findIndex((one) => one.id === sitting);
    const place = chosen < 0 ? sittings.length - 1 : chosen;
    const subject = sittings[place]?.analysis.subject;
    const hasEarlier = sittings
      .slice(0, place)
      .some(({ analysis }) => analysis.subject === subject);
    return {
      about: new Map(histories.map(({ about }) => [about.id, about])),
      change: hasEarlier ? changeAt(place, histories) : undefined,
      rechecks: rechecks(
        histories,
        sittings.map(({ date }) => date),
        this.classes.today(),
      ),
      timeline: pupil === undefined ? [] : timelineOf(pupil, sittings, histories),
    };
  }

  /** It marks nothing. A class that is not current becomes so when its history is next asked for. */
  async sideBySide(settings: ReadingSettings) {
    await this.classes.knowledge.current();
    const stampFor = (revision?: string) => this.#stamp(revision, settings);
    return this.classes.keeping.withStore((store) => savedStandings(store, stampFor));
  }

  #stamp(revision: string | undefined, { decimal }: ReadingSettings): string {
    return [revision, this.classes.knowledge.revision, decimal].join(' ');
  }
}
