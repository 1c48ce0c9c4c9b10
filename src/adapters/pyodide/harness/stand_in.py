"""The parts of pytest that teachers' tests use. The real one is not in Pyodide's standard library."""

import contextlib
import inspect
import io
import itertools
import math
import pathlib
import re
import sys
import tempfile
import types

from whywrong.session import FaultyTests


class Skipped(Exception):
    pass


class approx:
    def __init__(self, expected, rel=None, abs=None):
        self.expected = expected
        self.rel = rel if rel is not None else 0 if abs is not None else 1e-6
        self.abs = 1e-12 if abs is None else abs

    def __eq__(self, got):
        return self.is_close(got, self.expected)

    def __repr__(self):
        return f"about {self.expected!r}"

    def is_close(self, got, expected):
        if isinstance(expected, dict):
            has_keys = isinstance(got, dict) and got.keys() == expected.keys()
            return has_keys and all(self.is_close(got[key], expected[key]) for key in got)
        if isinstance(expected, (list, tuple)):
            is_as_long = isinstance(got, (list, tuple)) and len(got) == len(expected)
            return is_as_long and all(map(self.is_close, got, expected))
        if isinstance(got, (int, float)) and isinstance(expected, (int, float)):
            return math.isclose(got, expected, rel_tol=self.rel, abs_tol=self.abs)
        return got == expected


@contextlib.contextmanager
def raises(kind, match=None):
    caught = types.SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value, caught.type = error, type(error)
        assert not match or re.search(match, str(error)), f"the error should mention {match!r}"
    else:
        raise AssertionError(f"it should raise {getattr(kind, '__name__', 'an error')}")


def tagging(**tags):
    def tag(test):
        for name, value in tags.items():
            setattr(test, name, value)
        return test

    return tag


class Marks:
    def parametrize(self, names, rows, **_):
        names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
        rows = [row if len(names) > 1 or isinstance(row, Row) else [row] for row in rows]
        table = [dict(zip(names, row)) for row in rows]
        return lambda test: tagging(tables=[*getattr(test, "tables", []), table])(test)

    def skipif(self, condition, **_):
        return tagging(is_skipped=bool(condition))

    def __getattr__(self, name):
        tag = tagging(is_skipped=True) if name in ("skip", "xfail") else tagging()
        return lambda *args, **_: tag(args[0]) if args and callable(args[0]) else tag


class Row(tuple):
    pass


def fixture(function=None, autouse=False, **_):
    tag = tagging(is_fixture=True, autouse=autouse)
    return tag(function) if function else tag


def skip(reason=""):
    raise Skipped(reason)


def fail(reason=""):
    raise AssertionError(reason)


pytest = types.ModuleType("pytest")
vars(pytest).update(approx=approx, raises=raises, mark=Marks(), fixture=fixture, skip=skip, fail=fail)
pytest.param = lambda *values, **_: Row(values)


def capsys(undo):
    stream = undo.enter_context(contextlib.redirect_stdout(io.StringIO()))

    def readouterr():
        text = stream.getvalue()
        stream.seek(0)
        stream.truncate()
        return Captured((text, ""))

    return types.SimpleNamespace(readouterr=readouterr)


class Captured(tuple):
    out = property(lambda self: self[0])
    err = property(lambda self: self[1])


def monkeypatch(undo):
    def set_attribute(target, *rest, raising=True):
        if isinstance(target, str):
            module, _, name = target.rpartition(".")
            target, rest = sys.modules.get(module) or __import__(module), (name, *rest)
        name, value = rest
        if hasattr(target, name):
            undo.callback(setattr, target, name, getattr(target, name))
        setattr(target, name, value)

    return types.SimpleNamespace(setattr=set_attribute)


FIXTURES = {
    "capsys": capsys,
    "capfd": capsys,
    "monkeypatch": monkeypatch,
    "tmp_path": lambda undo: pathlib.Path(tempfile.mkdtemp(dir=".")),
}


def rows_of(test):
    """The arguments for each run of a test that may be parametrized."""
    for rows in itertools.product(*getattr(test, "tables", [])):
        yield {name: value for row in rows for name, value in row.items()}


def call_with_fixtures(test, given, names):
    known = dict(given)

    def call(function, undo):
        parameters = list(inspect.signature(function).parameters.values())
        # unittest.mock.patch supplies the first ones itself.
        patches = getattr(function, "patchings", [])
        rest = parameters[sum(one.new is sys.modules["unittest.mock"].DEFAULT for one in patches) :]
        wanted = [one.name for one in rest if one.default is one.empty or one.name in given]
        return function(**{name: value_of(name, undo) for name in wanted})

    def value_of(name, undo):
        if name in known:
            return known[name]
        if getattr(names.get(name), "is_fixture", False):
            value = call(names[name], undo)
            if inspect.isgenerator(value):
                undo.callback(next, value, None)
                value = next(value)
        elif name in FIXTURES:
            value = FIXTURES[name](undo)
        else:
            raise FaultyTests(f"they use the fixture “{name}”, which is not available here")
        known[name] = value
        return value

    with contextlib.ExitStack() as undo:
        for name, value in list(names.items()):
            if inspect.isfunction(value) and getattr(value, "autouse", False):
                value_of(name, undo)
        call(test, undo)
