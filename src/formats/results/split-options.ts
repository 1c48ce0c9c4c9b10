/**
 * Parts Moodle's `stem: a; b; c`. A stem or an option may hold a colon too, so the split is made
 * where `known`, the key or the pupil's answer, comes out as one of the options.
 */
export function splitOptions(
  cell: string,
  known: string,
): { stem: string; options: string[] } | null {
  const splits = [...cell.matchAll(/: /g)]
    .map(({ index }) => ({
      stem: cell.slice(0, index).trim(),
      options: cell
        .slice(index + 1)
        .split('; ')
        .map((option) => option.trim()),
    }))
    .filter(
      ({ options }) =>
        options.length > 1 && (known === '' || options.some((option) => isSame(option, known))),
    );
  // The options are alike, so the first should have as many colons as the second.
  const colons = (text = '') => text.split(':').length;
  return (
    splits.find(({ options }) => colons(options[0]) === colons(options[1])) ?? splits.at(-1) ?? null
  );
}

// A spreadsheet may have written 0.50 as 0,5 in the key's own cell, but not inside the question's.
function isSame(option: string, known: string): boolean {
  const value = (text: string) => Number(text.replace(',', '.'));
  return option === known || value(option) === value(known);
}
