// Apart, so that Check can ask whether there is anything saved without loading the rest.
export const DEPARTMENT = 'department';
export const SCHOOL = 'school';
/** The key of a record that changes with every other. */
export const REVISION = 'revision';
