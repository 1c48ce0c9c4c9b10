/** `2026-03-02` is "2 Mar 2026". */
export function dayName(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}
