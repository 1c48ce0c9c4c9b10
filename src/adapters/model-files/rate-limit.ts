// A hub limits the requests from each address, and a whole school shares one.
import { ModelError } from '../../domain/model-error';

const USUAL_WAIT_S = 60;
/** Hugging Face counts requests over five minutes. */
const LONGEST_WAIT_S = 300;
const MOST_WAITS = 3;
/** So that a room of devices does not all come back at once. */
const SPREAD = 0.25;

export class RateLimited extends ModelError {
  readonly waitSeconds: number;

  constructor(address: string, headers: Headers) {
    const waitSeconds = secondsAskedFor(headers);
    const minutes = Math.max(1, Math.ceil(waitSeconds / 60));
    super(
      'busy',
      `${new URL(address).host} has had too many requests from this network. Try again in ${minutes} min: what has arrived is kept. For a whole school, download once and share a kit.`,
    );
    this.waitSeconds = waitSeconds;
  }
}

/** From `Retry-After`, as seconds or a date, or from Hugging Face's `RateLimit`. A browser may hide both. */
function secondsAskedFor(headers: Headers): number {
  const asked = headers.get('retry-after') ?? /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1];
  if (!asked) return USUAL_WAIT_S;
  const seconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? USUAL_WAIT_S : Math.max(0, seconds);
}

/** Tries again after each wait that the server asks for, unless that is too long to sit through. */
export async function waitingWhenBusy<Result>(
  work: () => Promise<Result>,
  onWait?: (seconds: number) => unknown,
): Promise<Result> {
  for (let waits = 0; ; waits++) {
    try {
      return await work();
    } catch (error) {
      const isWorthWaiting = error instanceof RateLimited && error.waitSeconds <= LONGEST_WAIT_S;
      if (!isWorthWaiting || waits === MOST_WAITS) throw error;
      const seconds = Math.ceil(error.waitSeconds * (1 + SPREAD * Math.random()));
      onWait?.(seconds);
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}
