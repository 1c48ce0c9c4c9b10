/** Whether this is the build that opens from a file, with no server behind it. */
export const IS_SINGLE_FILE = import.meta.env.MODE === 'single-file';
