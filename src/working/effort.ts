// How much arithmetic is allowed, in the units of maths/number/effort.ts.

/** For the verdict on one line. Past this, the working is refused. */
export const JUDGING_EFFORT = 2_000_000;

/** For finding what went wrong in one line. Past this, the line has a verdict and no more. */
export const EXPLAINING_EFFORT = 1_500_000;

export const WORKING_EFFORT = 60_000_000;
