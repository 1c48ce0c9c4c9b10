import { letter } from '../../maths/notation/build';
import type { Expr, Line } from '../../maths/notation/tree';
import { mapExprs, rewrite } from '../../maths/notation/walk';

const SPARE_LETTERS = [...'ξψζχηικνουστυφρμλγδεςωβαθ'];

/**
 * Units, names such as `AB`, and values such as `sin 30°` are not part of the notation. Each goes
 * through the reader as a Greek letter that the line does not use, and is put back afterwards.
 */
export class StandIns {
  private readonly spare: string[];
  private readonly entries = new Map<string, { typed: string; part: Expr }>();

  constructor(line: string) {
    this.spare = [...new Set(SPARE_LETTERS)].filter((name) => !line.includes(name));
  }

  /** The letter for this text. With none left, the text stays, for the reader to refuse. */
  for(typed: string, part: Expr = letter(typed)): string {
    const [used] = [...this.entries].find(([, entry]) => entry.typed === typed) ?? [];
    const name = used ?? this.spare.shift();
    if (name) this.entries.set(name, { typed, part });
    return name ?? typed;
  }

  partFor(name: string): Expr | undefined {
    return this.entries.get(name)?.part;
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  spelt(text: string): string {
    return text.replace(/[α-ω]/g, (name) => this.entries.get(name)?.typed ?? name);
  }

  restored(line: Line): Line {
    if (this.entries.size === 0) return line;
    // Each use gets a node of its own, since a wrong term is marked by its node.
    const original = (part: Expr) => {
      const found = part.kind === 'letter' && this.partFor(part.name);
      return found ? { ...found } : null;
    };
    return mapExprs(line, (side) => rewrite(side, original));
  }
}
