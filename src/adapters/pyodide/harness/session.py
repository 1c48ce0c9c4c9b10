"""One run of a program: its limits, what it is given to read, and what it prints."""

import builtins
import functools
import io
import random
import sys
import time
import types

from whywrong.long_calls import INTERRUPTIBLE
from whywrong.values import shorten, show, values_at, variables_in

PROGRAM = "<program>"
TESTS = "<tests>"
# Once one test has proved endless, the rest are given little more than it takes to pass.
STEPS_AFTER_A_STOP = 20_000
SECONDS_AFTER_A_STOP = 0.4
# The sandbox is the worker or process around this. These are refused only for a clear message.
BRIDGES = {"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"}

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "whywrong")
STEP_EVENTS = (monitoring.events.JUMP, monitoring.events.PY_START)

# Kept from the start, in case a program replaces them.
now, BUILTINS = time.monotonic, dict(vars(builtins))


def sleep(seconds):
    """A countdown that pauses for effect would run out of time, and be marked wrong."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")


time.sleep = sleep


class Halt(BaseException):
    """Ends the program. It is not an Exception, so ordinary handlers let it through."""


class Mismatch(AssertionError):
    def __init__(self, call, got, expected):
        super().__init__()
        self.found = {"call": call, "got": got, "expected": expected}


class Limits:
    """What one program may spend, over all of its tests."""

    def __init__(self, request, seconds, is_trial=False):
        self.deadline = now() + seconds
        self.max_steps = request.get("maxSteps") or sys.maxsize
        self.room = request["outputCharacters"]
        # A trial's edit may double a value on every turn, so it looks at the clock each time.
        self.clock_every = 1 if is_trial else 64
        self.is_trial = is_trial
        self.has_stopped = False
        self.most_steps = 0
        self.modules = {}
        self.trace = None
        self.most_traced = request.get("mostTraced")

    def after_a_stop(self):
        if not self.has_stopped:
            self.max_steps = min(self.max_steps, STEPS_AFTER_A_STOP)
            self.deadline = max(self.deadline, now() + SECONDS_AFTER_A_STOP)
        self.has_stopped = True

    def restore_modules(self):
        for module, before in self.modules.items():
            vars(module).update(before)


class Output(io.TextIOBase):
    def __init__(self, session):
        self.session = session
        self.room = session.limits.room
        # Each is (kind, text). The kind is "printed", "prompt" or "typed".
        self.pieces = []

    def write(self, text, kind="printed"):
        if self.room > 0:
            self.pieces.append((kind, text[: self.room]))
        self.room -= len(text)
        if self.room < 0:
            self.session.halt(kind="stopped", limit="output")
        return len(text)

    def text(self, kinds=("printed", "prompt"), start=0):
        return "".join(text for kind, text in self.pieces[start:] if kind in kinds)


class Input(io.TextIOBase):
    def __init__(self, session, lines):
        self.session = session
        self.lines = list(lines)

    def readline(self, size=-1):
        if not self.lines and not self.session.input_ends:
            self.session.halt(kind="needs-input")
        return self.lines.pop(0) + "\n" if self.lines else ""

    def read(self, size=-1):
        return self.readline() + "".join(self.readline() for _ in list(self.lines))


@functools.lru_cache(4)
def compiled(code):
    return compile(code, PROGRAM, "exec")


class Session:
    def __init__(self, code, limits, typed=(), name="__main__", input_ends=False):
        self.code = code
        self.limits = limits
        self.steps = 0
        self.halted = None
        self.error = None
        # Whether reading past the last line is the end of a file, as it is in a test.
        self.input_ends = input_ends
        self.output, self.input = Output(self), Input(self, typed)
        self.builtins = {**BUILTINS, **INTERRUPTIBLE, "__import__": self.import_module, "input": self.ask}
        self.module = types.ModuleType(name)
        self.names = vars(self.module)
        self.names["__builtins__"] = self.builtins

    def halt(self, **ending):
        self.halted = self.halted or ending
        raise Halt()

    def step(self, code, *_):
        if code.co_filename not in (PROGRAM, TESTS, "long_calls.py"):
            return monitoring.DISABLE
        self.steps += 1
        limits = self.limits
        if self.halted:
            raise Halt()
        if self.steps > limits.max_steps:
            self.halt(kind="stopped", limit="steps")
        if self.steps % limits.clock_every == 0 and now() > limits.deadline:
            self.halt(kind="stopped", limit="time")

    def ask(self, prompt="", /):
        # A test may have put its own input() or stream in place.
        if builtins.input is not BUILTINS["input"] or sys.stdin is not self.input:
            return builtins.input(prompt)
        self.output.write(str(prompt), "prompt")
        line = self.input.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        self.output.pieces.append(("typed", line))
        return line[:-1]

    def import_module(self, name, *args, **keywords):
        if name.partition(".")[0] in BRIDGES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = BUILTINS["__import__"](name, *args, **keywords)
        if module not in self.limits.modules:
            self.limits.modules[module] = dict(vars(module))
        return module

    def follow(self, frame, event, value):
        steps = self.limits.trace
        if frame.f_code.co_filename != PROGRAM or len(steps) >= self.limits.most_traced:
            return None
        is_inside = frame.f_code.co_name != "<module>"
        if event in ("line", "return") and frame.f_lineno:
            step = {"line": frame.f_lineno, "variables": variables_in(frame)}
            step["output"] = shorten(self.output.text(("printed", "prompt", "typed")), 1000)
            if event == "return":
                step["after"] = True
                if is_inside and frame is not self.raised_in:
                    step["returned"] = show(value)
            steps.append(step)
        self.raised_in = frame if event == "exception" else None
        return self.follow

    def start(self):
        # Seeding is slow enough to matter in a search.
        if "random" in self.code:
            random.seed(0)
        return self.execute(lambda: exec(compiled(self.code), self.names), may_exit=True)

    def execute(self, work, may_exit=False):
        """Does some work under the limits, and says how it ended."""
        limits = self.limits
        self.steps, self.halted, self.error, self.raised_in = 0, None, None, None
        sys.stdin, sys.stdout = self.input, self.output
        sys.stderr = Output(self) if self.input_ends else self.output
        for event in STEP_EVENTS:
            monitoring.register_callback(TOOL, event, self.step)
        monitoring.set_events(TOOL, sum(STEP_EVENTS))
        try:
            sys.settrace(None if limits.trace is None else self.follow)
            work()
        except SystemExit as stop:
            self.error = None if may_exit else stop
        except BaseException as raised:
            self.error = raised
        finally:
            sys.settrace(None)
            monitoring.register_callback(TOOL, STEP_EVENTS[0], None)
            monitoring.register_callback(TOOL, STEP_EVENTS[1], None)

        if self.halted:
            if self.halted["kind"] == "stopped":
                limits.after_a_stop()
            return {**self.halted, **self.place_of(self.error, with_values=False)}
        limits.most_steps = max(limits.most_steps, self.steps)
        if self.error is None:
            return {"kind": "finished"}
        return {**describe(self.error), **self.place_of(self.error, not limits.is_trial)}

    def place_of(self, error, with_values):
        if isinstance(error, SyntaxError) and error.filename == PROGRAM:
            return {"line": error.lineno} if error.lineno else {}
        entry, last = error.__traceback__ if error else None, None
        while entry:
            if entry.tb_frame.f_code.co_filename == PROGRAM and entry.tb_lineno:
                last = entry
            entry = entry.tb_next
        if not last:
            return {}
        return {"line": last.tb_lineno, **(values_at(last, self.code) if with_values else {})}


def describe(error):
    if isinstance(error, ModuleNotFoundError):
        return {"kind": "missing-package", "name": (error.name or "").partition(".")[0]}
    if isinstance(error, MemoryError):
        return {"kind": "stopped", "limit": "memory"}
    try:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        detail = ""
    name = "AssertionError" if isinstance(error, Mismatch) else type(error).__name__
    return {"kind": "raised", "error": f"{name}: {detail}"[:300] if detail else name}


class FaultyTests(Exception):
    """The tests, or the model solution, cannot be used. It says nothing of the student's code."""
