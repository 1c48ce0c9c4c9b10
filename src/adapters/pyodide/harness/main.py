"""Runs a student's program and its tests inside Pyodide. `run` takes and gives JSON."""

import contextlib
import json
import os
import shutil
import sys
import warnings
import zlib

from whywrong.cases import run_cases
from whywrong.session import FaultyTests, Limits, Session, compiled, describe, now
from whywrong.suites import run_suite

# A right program's tests take far less. A trial that doubles a string on each turn takes far more.
TRIAL_SECONDS = 0.1
TRIAL_OUTPUT = 50_000

warnings.simplefilter("ignore")
# Kept from the start, in case a program replaces them.
dumps, loads = json.dumps, json.loads


def results_of(code, request, limits, whole):
    if request.get("tests"):
        yield from run_suite(code, request, limits, whole)
    yield from run_cases(code, request, limits)


def run_program(request):
    code, traced = request["code"], request.get("trace")
    limits = Limits(request, request["seconds"])
    limits.trace = None if traced is None else []
    whole = {"ending": {"kind": "finished"}, "output": "", "tests": []}
    try:
        if request.get("tests") or request.get("cases"):
            with contextlib.closing(results_of(code, request, limits, whole)) as results:
                for index, result in enumerate(results):
                    whole["tests"].append(result)
                    if index == traced:
                        break
                    if limits.trace:
                        limits.trace.clear()
            whole["ending"] = syntax_error_in(code) or whole["ending"]
        else:
            session = Session(code, limits, request.get("input") or [])
            whole.update(ending=session.start(), output=session.output.text())
            session.names.clear()
    except FaultyTests as fault:
        whole.update(tests=[], testsError=f"{fault}.")
    finally:
        limits.restore_modules()
    return {**whole, "steps": limits.most_steps, **({} if traced is None else {"trace": limits.trace})}


def syntax_error_in(code):
    try:
        compiled(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None)
        return {**describe(error), **({"line": line} if line else {})}
    return None


def closeness(result):
    """From 0 for a crash, up to 1 for a pass. It tells the search which edits to build on."""
    if result["ending"]["kind"] == "finished":
        return 1
    if "got" not in result:
        return 0
    got, expected = result["got"], result["expected"]
    alike = len(os.path.commonprefix([got, expected]))
    alike += len(os.path.commonprefix([got[alike:][::-1], expected[alike:][::-1]]))
    return 0.2 + 0.5 * alike / max(len(got), len(expected), 1)


def try_program(code, request, is_graded):
    """Ungraded, it stops at the first test that fails."""
    if syntax_error_in(code):
        return {"passes": False, "score": -1, "outcome": 0}
    limits = Limits({**request, "outputCharacters": TRIAL_OUTPUT}, TRIAL_SECONDS, is_trial=True)
    scores, seen = [], []
    try:
        with contextlib.closing(results_of(code, request, limits, {})) as results:
            for result in results:
                scores.append(closeness(result))
                seen.append(result.get("got") or result["ending"].get("error"))
                if limits.has_stopped or (scores[-1] < 1 and not is_graded):
                    break
    except FaultyTests:
        scores = []
    finally:
        limits.restore_modules()
    outcome = zlib.crc32(ascii(seen).encode())
    return {"passes": bool(scores) and min(scores) == 1, "score": sum(scores), "outcome": outcome}


def try_programs(request):
    """Stops at the first that passes, or when the time is up."""
    wanted, trials, start = request["trials"], [], now()
    for code in wanted["programs"]:
        trials.append(try_program(code, request, wanted["areGraded"]))
        if trials[-1]["passes"] or now() - start > wanted["seconds"]:
            break
    empty = {"ending": {"kind": "finished"}, "output": "", "tests": [], "steps": 0}
    return {**empty, "trials": trials, "seconds": now() - start}


def run(text):
    request = loads(text)
    streams = sys.stdin, sys.stdout, sys.stderr
    recursion_limit = sys.getrecursionlimit()
    os.makedirs("/work", exist_ok=True)
    os.chdir("/work")
    try:
        return dumps(try_programs(request) if request.get("trials") else run_program(request))
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(recursion_limit)
        os.chdir("/")
        shutil.rmtree("/work", ignore_errors=True)
