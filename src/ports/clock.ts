export interface Clock {
  /** Milliseconds from an arbitrary start, for measuring how long something takes. */
  now(): number;
  /** Lets waiting messages, such as a request to cancel, be handled before work goes on. */
  pause(): Promise<void>;
}
