/** The date this many days from today, in the device's own time zone. */
export function dayIn(days: number): string {
  const date = new Date();
  date.setDate(date.getDate() + days);
  // Sweden writes a date as 2026-03-02.
  return date.toLocaleDateString('sv');
}

export const today = () => dayIn(0);
