import type { CatalogueEntry } from '../../../domain/catalogue-entry';

/** The entries that hold every word of the query, by topic, in the catalogue's order. */
export function searchCatalogue(
  entries: readonly CatalogueEntry[],
  query: string,
  topic: string,
): Map<string, CatalogueEntry[]> {
  // Without its plural ending, "fractions" also finds "fraction".
  const words = query
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/(?<=[a-z]{3})s$/, ''));
  const groups = new Map<string, CatalogueEntry[]>();
  for (const entry of entries) {
    const text = searchableText(entry);
    if ((topic === '' || entry.topic === topic) && words.every((word) => text.includes(word))) {
      const group = groups.get(entry.topic) ?? [];
      groups.set(entry.topic, group);
      group.push(entry);
    }
  }
  return groups;
}

/** `order-of-operations` is shown as "Order of operations". */
export function topicName(topic: string): string {
  return topic.charAt(0).toUpperCase() + topic.slice(1).replaceAll('-', ' ');
}

function searchableText({ id, topic, belief, feedback, examples }: CatalogueEntry): string {
  const questions = examples.map(({ question }) => question);
  return [id, topic, belief, feedback, ...questions].join(' ').toLowerCase();
}
