/** The date this many days from today, in the student's own time zone. */
export function dayIn(days: number): string {
  const date = new Date();
  date.setDate(date.getDate() + days);
  // Sweden writes a date as 2026-03-02.
  return date.toLocaleDateString('sv');
}
