/** Places where ordinary notation can be read in two ways. */
export type Ambiguity =
  | 'comma-before-three-digits' // 12,000: twelve thousand, or twelve
  | 'comma-between-answers' // 2,3: two point three, or two roots
  | 'raised-dot' // 3·5: three times five, or three and a half
  | 'product-after-division' // 1/2x and 12 ÷ 2(1 + 2)
  | 'repeated-slash' // 3/1/4: two divisions, or three and a quarter
  | 'slash-after-power' // 8^2/3
  | 'digit-after-letter'; // x2: x squared, or x times 2

/** Steers one pass of the reader, and notes each ambiguity that the pass meets. */
export class Choices {
  readonly met = new Set<Ambiguity>();

  constructor(readonly others: readonly Ambiguity[]) {}

  /** Whether this pass takes the second of the two readings. */
  takesOther(ambiguity: Ambiguity): boolean {
    this.met.add(ambiguity);
    return this.others.includes(ambiguity);
  }
}
