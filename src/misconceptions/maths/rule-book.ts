import { InputError } from '../../domain/input-error';
import type { CatalogueRecord, Misconception, Rule } from './misconception';

/** Some records, arranged for replay. */
export class RuleBook {
  private readonly byMove = new Map<string, { record: CatalogueRecord; rule: Rule }[]>();
  private readonly byId = new Map<string, CatalogueRecord>();

  constructor(readonly records: readonly CatalogueRecord[]) {
    for (const record of records) {
      this.byId.set(record.id, record);
      for (const rule of record.rules) {
        this.byMove.set(rule.move, [...this.rulesOn(rule.move), { record, rule }]);
      }
    }
  }

  static ofTopics(topics: Record<string, Misconception[][]>): RuleBook {
    return new RuleBook(
      Object.entries(topics).flatMap(([topic, lists]) =>
        lists.flat().map((one) => ({ ...one, topic })),
      ),
    );
  }

  rulesOn(move: string): readonly { record: CatalogueRecord; rule: Rule }[] {
    return this.byMove.get(move) ?? [];
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  /** @throws InputError when there is none. */
  record(id: string): CatalogueRecord {
    const record = this.byId.get(id);
    if (!record) throw new InputError(`There is no misconception with the id “${id}”.`);
    return record;
  }
}
