"""Runs one student program and its tests inside Pyodide. `run` takes and gives JSON."""

import ast
import builtins
import io
import json
import os
import random
import shutil
import sys
import time
import traceback
import warnings

PROGRAM = "<program>"
TESTS = "<tests>"
# Once one test has proved endless, the rest are given little more than it takes to pass.
STEPS_AFTER_A_STOP = 20_000
# The sandbox is the worker or process around this. These are refused only for a clear message.
BRIDGES = {"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"}

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
STEP_EVENTS = monitoring.events.JUMP | monitoring.events.PY_START
monitoring.use_tool_id(TOOL, "whywrong")
warnings.simplefilter("ignore")

# Kept from the start, in case a program replaces them.
now, dumps, loads, real_import = time.monotonic, json.dumps, json.loads, builtins.__import__


class Halt(BaseException):
    """Ends the program. It is not an Exception, so ordinary handlers let it through."""


class Output(io.TextIOBase):
    def __init__(self, session):
        self.session = session
        self.pieces = []
        self.room = session.request["outputCharacters"]

    def write(self, text):
        if self.room > 0:
            self.pieces.append(text[: self.room])
        self.room -= len(text)
        if self.room < 0:
            self.session.halt(kind="stopped", limit="output")
        return len(text)


class Input(io.TextIOBase):
    def __init__(self, session):
        self.session = session
        self.lines = list(session.request.get("input") or [])

    def readline(self, size=-1):
        if not self.lines:
            self.session.halt(kind="needs-input")
        return self.lines.pop(0) + "\n"

    def read(self, size=-1):
        return self.readline() + "".join(self.readline() for _ in list(self.lines))


class Session:
    def __init__(self, request):
        self.request = request
        self.deadline = now() + request["seconds"]
        self.max_steps = request.get("maxSteps") or sys.maxsize
        self.steps = 0
        self.most_steps = 0
        self.halted = None
        self.output = Output(self)
        self.modules = {}
        own_builtins = {**vars(builtins), "__import__": self.import_module}
        # With tests, code under `if __name__ == "__main__"` is left out, as on import.
        name = "program" if request.get("tests") else "__main__"
        self.names = {"__name__": name, "__builtins__": own_builtins}

    def halt(self, **ending):
        self.halted = self.halted or ending
        raise Halt()

    def step(self, code, *_):
        if code.co_filename not in (PROGRAM, TESTS):
            return monitoring.DISABLE
        self.steps += 1
        if self.halted:
            raise Halt()
        if self.steps > self.max_steps:
            self.halt(kind="stopped", limit="steps")
        if self.steps % 64 == 0 and now() > self.deadline:
            self.halt(kind="stopped", limit="time")

    def import_module(self, name, *args, **keywords):
        if name.partition(".")[0] in BRIDGES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = real_import(name, *args, **keywords)
        if module not in self.modules:
            self.modules[module] = dict(vars(module))
        return module

    def execute(self, tree, filename):
        """Runs some code, and says how it ended."""
        self.steps, self.halted = 0, None
        ending, error = {"kind": "finished"}, None
        try:
            code = compile(tree, filename, "exec")
            monitoring.set_events(TOOL, STEP_EVENTS)
            exec(code, self.names)
        except SystemExit as stop:
            error = stop if filename == TESTS else None
        except BaseException as raised:
            error = raised
        finally:
            monitoring.set_events(TOOL, 0)

        if self.halted:
            if self.halted["kind"] == "stopped":
                self.max_steps = min(self.max_steps, STEPS_AFTER_A_STOP)
            return {**self.halted, **place_of(error)}
        self.most_steps = max(self.most_steps, self.steps)
        return ending if error is None else {**describe(error), **place_of(error)}

    def restore_modules(self):
        for module, before in self.modules.items():
            vars(module).update(before)


def describe(error):
    if isinstance(error, ModuleNotFoundError):
        return {"kind": "missing-package", "name": (error.name or "").partition(".")[0]}
    if isinstance(error, MemoryError):
        return {"kind": "stopped", "limit": "memory"}
    try:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        detail = ""
    name = type(error).__name__
    return {"kind": "raised", "error": f"{name}: {detail}"[:300] if detail else name}


def place_of(error):
    if isinstance(error, SyntaxError) and error.filename == PROGRAM:
        return {"line": error.lineno} if error.lineno else {}
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    lines = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM and line]
    return {"line": lines[-1]} if lines else {}


def run_tests(session, source, ending):
    """Each top-level assert is one test. A failure in any other statement fails those below it."""
    statements = ast.parse(source, TESTS).body
    lines = source.split("\n")
    # Functions above a call to input() can still be tested.
    blocked = None if ending["kind"] in ("finished", "needs-input") else ending
    results = []
    for statement in statements:
        own = blocked or session.execute(ast.Module([statement], []), TESTS)
        if isinstance(statement, ast.Assert):
            text = "\n".join(lines[statement.lineno - 1 : statement.end_lineno])
            results.append({"source": text, "ending": own})
        elif own["kind"] != "finished":
            blocked = own
    if not results:
        raise SyntaxError("there is no top-level assert")
    return results


def run(text):
    request = loads(text)
    session = Session(request)
    result = {"tests": []}
    streams = sys.stdin, sys.stdout, sys.stderr
    recursion_limit = sys.getrecursionlimit()
    os.makedirs("/work", exist_ok=True)
    os.chdir("/work")
    random.seed(0)
    for event in (monitoring.events.JUMP, monitoring.events.PY_START):
        monitoring.register_callback(TOOL, event, session.step)
    sys.stdin, sys.stdout, sys.stderr = Input(session), session.output, session.output
    try:
        result["ending"] = session.execute(request["code"], PROGRAM)
        if request.get("tests"):
            result["tests"] = run_tests(session, request["tests"], result["ending"])
    except (SyntaxError, ValueError) as error:
        where = f" on their line {error.lineno}" if getattr(error, "lineno", None) else ""
        result["testsError"] = f"{getattr(error, 'msg', error)}{where}."
    finally:
        session.restore_modules()
        session.names.clear()
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(recursion_limit)
        os.chdir("/")
        shutil.rmtree("/work", ignore_errors=True)
    return dumps({**result, "output": "".join(session.output.pieces), "steps": session.most_steps})
