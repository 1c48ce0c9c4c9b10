export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
