import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import { LimitError } from '../domain/input-error';
import { Node, type PythonParser, type Tree } from './tree';

/** The bytes of web-tree-sitter.wasm and tree-sitter-python.wasm. */
export interface ParserFiles {
  runtime: Uint8Array;
  grammar: Uint8Array;
}

// The analysis is recursive. Python itself gives up at 200 brackets or 100 indents.
const MAX_DEPTH = 500;
const LEFT_OUT = ['comment', 'line_continuation'];
/** Nodes whose children have no roles, so that there is no need to ask. */
const PLAIN_LISTS =
  /^(module|block|argument_list|parameters|list|tuple|slice|(expression|pattern)_list|(expression|return)_statement|parenthesized_expression|comparison_operator)$/;
const ASCII_NAME = /\w+/y;
const HAS_OPERATOR = /_operator$|^augmented_assignment$/;

export async function openPythonParser({ runtime, grammar }: ParserFiles): Promise<PythonParser> {
  await Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  const language = await Language.load(grammar);
  const parser = new Parser().setLanguage(language);
  const symbols = describeSymbols(language);

  function parseBare(source: string) {
    const tree = parser.parse(source);
    if (!tree) throw new Error('The Python parser gave no tree.');
    return tree;
  }

  return {
    parseOnly: (source) => parseBare(source).delete(),
    parse(source) {
      const tree = parseBare(source);
      const cursor = tree.walk();
      try {
        return copyTree(cursor, source, tree.rootNode.hasError, symbols, language.fields);
      } finally {
        cursor.delete();
        tree.delete();
      }
    },
  };
}

interface GrammarSymbol {
  type: string;
  isKept: boolean;
  hasOperator: boolean;
  isLeaf: boolean;
  hasFields: boolean;
}

const ERROR: GrammarSymbol = {
  type: 'ERROR',
  isKept: true,
  hasOperator: false,
  isLeaf: false,
  hasFields: true,
};

function describeSymbols(language: Language): GrammarSymbol[] {
  return Array.from({ length: language.nodeTypeCount }, (_, id) => {
    const type = language.nodeTypeForId(id) ?? '';
    return {
      type,
      isKept: language.nodeTypeIsNamed(id) && !LEFT_OUT.includes(type),
      hasOperator: HAS_OPERATOR.test(type) && type !== 'not_operator',
      hasFields: !PLAIN_LISTS.test(type),
      isLeaf: ['identifier', 'integer', 'float', 'true', 'false', 'none'].includes(type),
    };
  });
}

/** Each question to the cursor is a call into WASM, so this asks as few as it can. */
function copyTree(
  cursor: TreeCursor,
  source: string,
  hasError: boolean,
  symbols: GrammarSymbol[],
  fields: (string | null)[],
): Tree {
  const root = new Node('module', null, 0, source.length, undefined, source);
  const tree: Tree = { root, byType: new Map(), errorAt: undefined };

  function copyChildren(
    parent: Node,
    { hasOperator, hasFields }: GrammarSymbol,
    depth: number,
  ): void {
    if (depth > MAX_DEPTH) throw new LimitError(`The program nests more than ${MAX_DEPTH} deep.`);
    if (!cursor.gotoFirstChild()) return;
    do {
      const symbol = symbols[cursor.nodeTypeId] ?? ERROR;
      if (hasError && (symbol === ERROR || cursor.nodeIsMissing)) {
        tree.errorAt ??= cursor.startIndex;
      }
      if (symbol.isKept) copyNode(symbol, parent, hasFields, depth);
      else if (hasOperator && !LEFT_OUT.includes(symbol.type)) {
        parent.operator += parent.operator ? `,${symbol.type}` : symbol.type;
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  function endOfName(start: number): number {
    ASCII_NAME.lastIndex = start;
    const isPlain =
      !hasError && ASCII_NAME.test(source) && source.charCodeAt(ASCII_NAME.lastIndex) < 128;
    return isPlain ? ASCII_NAME.lastIndex : cursor.endIndex;
  }

  function copyNode(symbol: GrammarSymbol, parent: Node, hasField: boolean, depth: number) {
    const { type, isLeaf } = symbol;
    const field = hasField ? (fields[cursor.currentFieldId] ?? null) : null;
    const start = cursor.startIndex;
    const end = type === 'identifier' ? endOfName(start) : cursor.endIndex;
    const node = new Node(type, field, start, end, parent, source);
    const ofType = tree.byType.get(type);
    if (ofType) ofType.push(node);
    else tree.byType.set(type, [node]);
    const isPlainString = type === 'string' && !/^r?[ft]/i.test(source.substr(node.start, 2));
    if (!isLeaf && !isPlainString) copyChildren(node, symbol, depth + 1);
  }

  copyChildren(root, { ...ERROR, hasFields: false }, 0);
  if (hasError) tree.errorAt ??= 0;
  return tree;
}
