"""Runs asserts, pytest and unittest files, doctests, and calls that a model solution answers."""

import builtins
import functools
import sys

from whywrong.cases import SOLUTION_SECONDS, tidy
from whywrong.plan import plan_for
from whywrong.session import FaultyTests, Limits, Mismatch, Session, compiled
from whywrong.stand_in import Skipped, approx, call_with_fixtures, pytest, rows_of
from whywrong.values import shorten, show

ANYTHING_TRUE = object()


def expect(call, got, expected=ANYTHING_TRUE):
    if not (got if expected is ANYTHING_TRUE else got == expected):
        raise Mismatch(shorten(call), show(got), show(True if expected is ANYTHING_TRUE else expected))


class Suite:
    """The tests' view of one program, which has been run as if it were imported."""

    def __init__(self, code, source, limits, has_solution):
        self.plan = plan_for(source, has_solution)
        # Code under `if __name__ == "__main__"` is left out, as on import.
        self.session = session = Session(code, limits, name="program")
        if "builtins.print" in source:
            session.builtins["print"] = lambda *args, **keywords: builtins.print(*args, **keywords)
        self.ending = session.start()
        # Functions above a call to input() can still be tested.
        self.blocked = None if self.ending["kind"] in ("finished", "needs-input") else self.ending
        self.is_testing = False
        session.builtins.update(__expect__=expect)
        self.names = session.names
        if self.plan.own_modules:
            # `import total` must not replace the program's own function called total.
            self.names = {"__name__": "tests", "__builtins__": session.builtins, "__file__": "tests.py"}
        session.builtins["__import__"] = self.import_module

    def import_module(self, name, _globals=None, _locals=None, wanted=(), level=0):
        session = self.session
        if name == "pytest":
            return pytest
        if name in self.plan.own_modules:
            # A script is tested by importing it inside the test, once its input is in place.
            if self.is_testing and not any(map(callable, list(session.names.values()))):
                exec(compiled(session.code), session.names)
            return session.module
        module = session.import_module(name, _globals, _locals, wanted, level)
        # The student's file may share its name with one of Python's, such as calendar.py.
        is_own = any(not hasattr(module, one) and one in session.names for one in wanted or ())
        return session.module if is_own else module

    def result(self, source, work):
        """None for a test that asks to be skipped."""
        if self.blocked:
            return {"source": source, "ending": self.blocked}
        self.is_testing = True
        ending = self.session.execute(work)
        self.is_testing = False
        error = self.session.error
        if isinstance(error, FaultyTests):
            raise error
        if isinstance(error, Skipped) or type(error).__name__ == "SkipTest":
            return None
        return {"source": source, "ending": ending, **(error.found if isinstance(error, Mismatch) else {})}

    def set_up(self, work):
        """A failure here fails every test below it."""
        ending = self.blocked or self.session.execute(work)
        if ending["kind"] != "finished":
            self.blocked = ending

    def answer(self, step):
        """What a call returns, and what it prints."""
        start = len(self.session.output.pieces)
        value = eval(step.code, self.names)
        return value, tidy(self.session.output.text(("printed",), start))

    def compare(self, step, expected):
        value, printed = self.answer(step)
        if expected[0] is None and expected[1]:
            expect(f"what {step.source} prints", printed, expected[1])
        else:
            expect(step.source, value, approx(expected[0]) if type(expected[0]) is float else expected[0])

    def try_example(self, step):
        import doctest

        example, start = step.example, len(self.session.output.pieces)
        try:
            exec(step.code, self.names)
        except Exception as error:
            if not example.exc_msg or example.exc_msg.split(":")[0].strip() != type(error).__name__:
                raise
            return
        got = self.session.output.text(("printed",), start)
        flags = sum(flag for flag, is_on in example.options.items() if is_on)
        if not doctest.OutputChecker().check_output(example.want, got, flags):
            if tidy(got) != tidy(example.want):
                raise Mismatch(step.source, shorten(tidy(got)) or "None", shorten(tidy(example.want)))

    def tests_in(self, name):
        """Each test that a function or a class holds, as its name and the work of running it."""
        value = self.names.get(name)
        if self.blocked or not isinstance(value, type):
            yield from self.runs_of(name, value, lambda: value)
            return
        if hasattr(value, "setUpClass") and not getattr(value, "__unittest_skip__", False):
            self.set_up(value.setUpClass)
        for method in dir(value):
            test = getattr(value, method)
            if not method.startswith("test") or not callable(test):
                continue
            if hasattr(value, "debug"):
                if not getattr(test, "__unittest_expecting_failure__", False):
                    yield method, functools.partial(run_unittest, value, method)
            elif not getattr(value, "is_skipped", False):
                yield from self.runs_of(method, test, functools.partial(bound, value, method))

    def runs_of(self, name, test, prepare):
        if getattr(test, "is_skipped", False) or getattr(test, "is_fixture", False):
            return
        for row in rows_of(test):
            label = f"{name}({', '.join(map(show, row.values()))})" if row else name
            yield label, lambda: call_with_fixtures(prepare(), row, self.names)

    def results(self, answers):
        for step in self.plan.steps:
            run = functools.partial(exec, step.code, self.names)
            if step.kind == "setup":
                self.set_up(run)
            elif step.kind == "test":
                yield self.result(step.source, run)
            elif step.kind == "call":
                yield self.result(step.source, functools.partial(self.compare, step, next(answers)))
            elif step.example.want:
                yield self.result(step.source, functools.partial(self.try_example, step))
            else:
                self.set_up(run)
        for name in self.plan.collected:
            for label, work in self.tests_in(name):
                yield self.result(label, work)


def bound(test_class, method):
    instance = test_class()
    test = getattr(instance, method)
    if hasattr(instance, "setup_method"):
        instance.setup_method(*[test][: instance.setup_method.__code__.co_argcount - 1])
    return test


def run_unittest(test_class, method):
    case = test_class(method)
    case.assertEqual = lambda first, second, msg=None: expect(method, first, second)
    case.debug()


@functools.lru_cache(32)
def answers_of(solution, source, characters):
    """What the model solution gives for each bare call in the tests."""
    limits = Limits({"outputCharacters": characters}, SOLUTION_SECONDS)
    suite, answers = Suite(solution, source, limits, True), []
    for step in suite.plan.steps:
        if step.kind == "setup":
            suite.set_up(functools.partial(exec, step.code, suite.names))
        elif step.kind == "call":
            suite.set_up(lambda: answers.append(suite.answer(step)))
            if suite.blocked:
                why = suite.blocked.get("error", "it did not finish")
                raise FaultyTests(f"the model solution fails on {shorten(step.source)}: {why}")
    limits.restore_modules()
    return answers


def run_suite(code, request, limits, whole):
    """Gives each test's result. `whole` is told how the program itself ran."""
    source, solution = request["tests"], request.get("solution")
    answers = answers_of(solution, source, request["outputCharacters"]) if solution else []
    suite = Suite(code, source, limits, bool(solution))
    whole["ending"] = suite.ending
    # So that unittest.mock can find the program by name.
    sys.modules.update(dict.fromkeys(suite.plan.own_modules, suite.session.module))
    try:
        yield from filter(None, suite.results(iter(answers)))
    finally:
        for name in suite.plan.own_modules:
            sys.modules.pop(name, None)
        if not limits.is_trial:
            whole["output"] = suite.session.output.text()
        suite.session.names.clear()
