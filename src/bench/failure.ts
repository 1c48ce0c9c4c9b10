/** One case that a benchmark counted against the engine. */
export interface Failure {
  kind: string;
  question: string;
  answer: string;
  detail: string;
}
