const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

export const KEYWORDS = words(`False None True and as assert async await break class continue def
  del elif else except finally for from global if import in is lambda nonlocal not or pass raise
  return try while with yield`);

export const BUILTIN_FUNCTIONS = words(`abs all any ascii bin bool bytearray bytes callable chr
  complex dict dir divmod enumerate eval exec filter float format frozenset getattr hasattr hash hex
  id input int isinstance issubclass iter len list map max min next object oct open ord pow print
  range repr reversed round set setattr slice sorted str sum super tuple type vars zip`);

const OTHER_BUILTINS = words(`aiter anext breakpoint classmethod compile copyright credits delattr
  display exit globals help license locals memoryview property quit staticmethod Ellipsis Exception
  BaseException NotImplemented StopIteration KeyboardInterrupt SystemExit GeneratorExit Warning`);

export function isBuiltin(name: string): boolean {
  if (BUILTIN_FUNCTIONS.has(name) || OTHER_BUILTINS.has(name)) return true;
  return /^__\w+__$|^[A-Z]\w*(Error|Warning)$/.test(name);
}

/** String methods that give a new string. */
export const TEXT_METHODS = words(`capitalize casefold center expandtabs format join ljust lower
  lstrip removeprefix removesuffix replace rjust rstrip strip swapcase title translate upper zfill`);

export const SPLITTING_METHODS = words('split rsplit splitlines');

export const TEXT_TESTS = words(`endswith isalnum isalpha isdecimal isdigit islower isnumeric
  isspace istitle isupper startswith`);

/** Methods that change a list, set or dictionary. */
export const CHANGING_METHODS = words(`add append clear discard extend insert pop popitem popleft
  remove reverse setdefault sort update`);

export const LIST_METHODS = words('append extend insert reverse sort');
export const DICT_METHODS = words('get items keys popitem setdefault values');

export function isKnownMethod(name: string): boolean {
  return [TEXT_METHODS, SPLITTING_METHODS, TEXT_TESTS, CHANGING_METHODS].some((set) =>
    set.has(name),
  );
}

/** Modules in which every lower-case name, bar a few constants, is a function. */
export const FUNCTION_MODULES = words('math random re');
export const MODULE_CONSTANTS = words('e inf nan pi tau');
