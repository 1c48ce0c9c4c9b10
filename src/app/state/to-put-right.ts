import type { Attempt } from '../../domain/attempt';

/** How Check passes a student's own answer to Practise, as an address must never hold one. */
export const toPutRight: { next?: { id: string; attempt: Attempt } } = {};
