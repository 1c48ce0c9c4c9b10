import { Visitor, type ESTree, type Plugin } from 'vite';

/** Parts of a maths record that only the Catalogue and the ranking read, in other workers. */
const UNUSED = ['teacherNote', 'symptom', 'examples', 'nearMisses'];

function nameOf(key: ESTree.Node | false): string {
  return key && key.type === 'Identifier' ? key.name : '';
}

const keyOf = (part: ESTree.Node) => nameOf(part.type === 'Property' && part.key);

/** Drops those parts from the rules worker, which is most of Check's first load. */
export function leanRules(): Plugin {
  return {
    name: 'lean-rules',
    renderChunk(code, { facadeModuleId }) {
      if (!facadeModuleId?.match(/workers[\\/]rules\.ts$/)) return null;
      const cuts: ESTree.Node[] = [];
      const refuse = (name: string) => {
        if (UNUSED.includes(name)) this.error(`The rules worker now reads "${name}". Keep it.`);
      };
      new Visitor({
        MemberExpression: ({ property, computed }) => refuse(nameOf(!computed && property)),
        ObjectPattern: ({ properties }) => properties.map(keyOf).forEach(refuse),
        ObjectExpression({ properties }) {
          if (!properties.map(keyOf).includes('teacherNote')) return;
          cuts.push(...properties.filter((part) => UNUSED.includes(keyOf(part))));
        },
      }).visit(this.parse(code));

      let lean = '';
      let from = 0;
      for (const { start, end } of cuts.sort((a, b) => a.start - b.start)) {
        lean += code.slice(from, start);
        from = code[end] === ',' ? end + 1 : end;
      }
      return lean + code.slice(from);
    },
  };
}
