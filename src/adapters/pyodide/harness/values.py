"""Shows a program's values without running any more of its code."""

import ast
import itertools
import types

LONGEST = 160
MOST_ITEMS = 24
BRACKETS = {list: "[]", tuple: "()", set: "{}"}
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type)
HARMLESS = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Slice, ast.List)


def shorten(text, longest=LONGEST):
    return text if len(text) <= longest else text[:longest] + "…"


def show(value, depth=0):
    kind = type(value)
    if kind is str:
        return shorten(repr(value[:LONGEST]))
    if kind is int and value.bit_length() > 500:
        return "a huge number"
    if value is None or kind in (int, float, bool, complex, range):
        return repr(value)
    if depth > 2:
        return "…"

    def listed(items, describe):
        first = [describe(item) for item in itertools.islice(items, MOST_ITEMS)]
        return shorten(", ".join(first + ["…"] * (len(items) > MOST_ITEMS)))

    def inner(item):
        return show(item, depth + 1)

    if kind in BRACKETS:
        if kind is set and not value:
            return "set()"
        comma = "," if kind is tuple and len(value) == 1 else ""
        return BRACKETS[kind][0] + listed(value, inner) + comma + BRACKETS[kind][1]
    if isinstance(value, dict):
        return "{" + listed(dict.items(value), lambda pair: ": ".join(map(inner, pair))) + "}"
    if isinstance(value, NOT_DATA):
        return f"<{value.__name__}>"
    if kind.__module__ == "whywrong.stand_in":
        return repr(value)
    fields = getattr(value, "__dict__", None)
    if not fields:
        return f"<{kind.__name__}>"
    return f"{kind.__name__}({listed(fields.items(), lambda pair: f'{pair[0]}={inner(pair[1])}')})"


def variables_in(frame):
    """The frame's own variables, and then the program's."""
    names = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            names.setdefault(name, frame.f_globals[name])
    return [
        [name, show(value)]
        for name, value in names.items()
        if name.isidentifier() and not name.startswith("__") and not isinstance(value, NOT_DATA)
    ][:MOST_ITEMS]


def is_harmless(node):
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") == "len" and all(map(is_harmless, node.args))
    parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    return isinstance(node, HARMLESS) and all(map(is_harmless, parts))


def parts_of(node):
    """The operands, where working them out again changes nothing. Otherwise the names in them."""
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.Name) or (isinstance(part, ast.expr) and is_harmless(part)):
            yield part
        else:
            yield from parts_of(part)


def values_at(entry, source):
    """The expression that raised an error, with the values in it. `entry` is from the traceback."""
    frame = entry.tb_frame
    positions = itertools.islice(frame.f_code.co_positions(), entry.tb_lasti // 2, None)
    place = next(positions, None)
    for node in ast.walk(ast.parse(source)):
        is_code = isinstance(node, (ast.expr, ast.AugAssign))
        if is_code and place == (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset):
            break
    else:
        return {}

    found = {}
    for part in [node] if isinstance(node, ast.Name) else parts_of(node):
        code = ast.unparse(part)
        try:
            value = eval(code, frame.f_globals, dict(frame.f_locals))
        except Exception:
            continue
        if not isinstance(value, NOT_DATA):
            found[code] = {"code": shorten(code), "value": show(value), "type": type(value).__name__}
            if type(value) in (str, list, tuple):
                found[code]["length"] = len(value)
    return {"expression": shorten(ast.unparse(node)), "values": list(found.values())[:4]}
