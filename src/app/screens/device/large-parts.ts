import type { FileGroup } from '../../../hosting/file-groups';

/** What is stored only on request or once used, apart from a language model's runtime. */
export const LARGE_PARTS: { group: FileGroup; name: string; about: string }[] = [
  { group: 'python', name: 'Python', about: 'About 14 MB. Runs students’ programs and tests.' },
  {
    group: 'embedding',
    name: 'Step classifier',
    about: 'About 15 MB. Gives a second opinion on a line of working.',
  },
];
