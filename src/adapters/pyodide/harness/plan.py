"""Reads a file of tests once, so that it can be run against many programs."""

import ast
import functools
import importlib.util
import re
import sys
from collections import namedtuple

from whywrong.session import BRIDGES, TESTS, FaultyTests

# `kind` is "setup", "test", "call" (the model solution says what it should give) or "example".
Step = namedtuple("Step", "kind source code example", defaults=[None])
# `collected` names the test functions and classes. `own_modules` are the names the program goes by.
Plan = namedtuple("Plan", "steps collected own_modules")

RUNNERS = re.compile(r"(sys\.exit\()?(unittest\.main|pytest\.main|doctest\.test\w+|test\w*)\(")
PACKAGES = {"pytest", "numpy", "pandas", "hypothesis", "mock", "nose", "gradescope_utils", "check50"}


class ShowBothSides(ast.NodeTransformer):
    """Turns `assert a == b` into a call that can say what each side was."""

    def visit_Assert(self, node):
        test = node.test
        if isinstance(test, ast.Compare) and [type(one) for one in test.ops] == [ast.Eq]:
            got, expected = test.left, test.comparators[0]
            if has_call(expected) and not has_call(got):
                got, expected = expected, got
            arguments = [ast.Constant(ast.unparse(got)), got, expected]
        elif isinstance(test, ast.Call) and not node.msg:
            arguments = [ast.Constant(ast.unparse(test)), test]
        else:
            return node
        check = ast.Expr(ast.Call(ast.Name("__expect__", ast.Load()), arguments, []))
        return ast.fix_missing_locations(ast.copy_location(check, node))


def has_call(node):
    calls = [part for part in ast.walk(node) if isinstance(part, ast.Call)]
    return any("approx" not in ast.unparse(call.func) for call in calls)


def asserts(node):
    return any(isinstance(part, ast.Assert) for part in ast.walk(node))


def top_level(statements):
    for statement in statements:
        if isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test):
            yield from top_level(statement.body)
        else:
            yield statement


def is_installed(name):
    return name in PACKAGES | BRIDGES or name in sys.modules or importlib.util.find_spec(name)


def own_modules(tree):
    """Whatever the tests import that does not exist is the student's file, whatever it was called."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "")
    return {name for name in names if not name or not is_installed(name.partition(".")[0])}


def examples_in(source):
    import doctest

    try:
        examples = doctest.DocTestParser().get_examples(source)
        return [
            Step("example", one.source.strip(), compile(one.source, TESTS, "single"), one)
            for one in examples
        ]
    except (SyntaxError, ValueError) as error:
        raise FaultyTests(f"an example cannot be read: {error}") from None


@functools.lru_cache(32)
def plan_for(source, has_solution):
    if re.search(r"^\s*>>> ", source, re.MULTILINE) and not re.search(r"^\s*assert\b", source, re.MULTILINE):
        steps = examples_in(re.sub(r"(?m)^\s*(\"\"\"|''')\s*$", "", source))
        imports = [step.source for step in steps if re.match(r"(from|import) ", step.source)]
        return Plan(steps, [], own_modules(ast.parse("\n".join(imports))))
    try:
        return read_statements(source, has_solution)
    except (SyntaxError, ValueError) as error:
        where = f" on their line {error.lineno}" if getattr(error, "lineno", None) else ""
        raise FaultyTests(f"{getattr(error, 'msg', error)}{where}") from None


def read_statements(source, has_solution):
    tree = ast.parse(source, TESTS)
    modules = own_modules(tree)
    steps, collected, checkers = [], [], set()
    for statement in top_level(tree.body):
        text = ast.get_source_segment(source, statement)
        is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
        called = ast.unparse(statement.value.func) if is_call else ""
        kind = "setup"
        if isinstance(statement, ast.FunctionDef):
            if statement.name.startswith("test"):
                collected.append(statement.name)
            elif asserts(statement):
                checkers.add(statement.name)
        elif isinstance(statement, ast.ClassDef):
            if any(getattr(part, "name", "").startswith("test") for part in statement.body):
                collected.append(statement.name)
        elif is_call and RUNNERS.match(text) and (called in collected or "." in called):
            continue
        elif asserts(statement) or called in checkers:
            kind = "test"
            collected = [name for name in collected if f"assert {name}(" not in text]
        elif is_call and has_solution and not called.startswith(("sys.", "random.")):
            steps.append(Step("call", text, compile(ast.Expression(statement.value), TESTS, "eval")))
            continue
        module = ast.Module([ShowBothSides().visit(statement)], [])
        steps.append(Step(kind, text, compile(module, TESTS, "exec")))
    if not collected and all(step.kind == "setup" for step in steps):
        raise FaultyTests("there is no top-level assert, test function or >>> example")
    return Plan(steps, collected, modules)
