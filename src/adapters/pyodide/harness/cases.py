"""Tests of a script: what is typed in, and what should be printed."""

import re
import unicodedata

from whywrong.session import FaultyTests, Limits, Session
from whywrong.values import shorten

LONGEST_SHOWN = 600
SOLUTION_SECONDS = 2
LOOKS_LIKE_A_PROMPT = re.compile(r"[:?>]\s*$|[^\n]\Z|^\s*(please|enter|type)\b", re.IGNORECASE)
# A bare number before an input() is a result, such as a total that is printed too early.
HAS_WORDS = re.compile(r"[^\W\d]")
WAITS_FOR_ENTER = re.compile(r"\s*input\s*\(")

solved = {}


def lines_typed(case):
    return case["input"].replace("\r\n", "\n").removesuffix("\n").split("\n") if case["input"] else []


def tidy(text):
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def as_seen(text):
    """Two texts that look alike on a page come out the same. One line has nothing to line up with."""
    text = tidy(unicodedata.normalize("NFC", text).replace("\xa0", " "))
    return text if "\n" in text else text.strip()


def without_prompts(pieces, is_prompt):
    """Also leaves out a line that was printed just before an input() with no prompt of its own."""
    kept, recent = [], ""
    # A last input() that nobody answers only waits, so the line before it asks nothing.
    last_typed = max((at for at, (kind, _) in enumerate(pieces) if kind == "typed"), default=0)
    for at, (kind, text) in enumerate(pieces):
        if kind == "printed":
            recent += text
        elif kind == "prompt":
            last = "".join(recent.splitlines(keepends=True)[-1:])
            is_asking = at < last_typed and text.strip() in ("", ">") and is_prompt(last)
            kept.append(recent.removesuffix(last) if is_asking else recent)
            recent = ""
    return "".join(kept) + recent


def after_greeting(pieces):
    """What is printed before anything has been typed cannot be a result."""
    return pieces[next((at for at, (kind, _) in enumerate(pieces) if kind == "typed"), 0) :]


def readings(output, expected=""):
    """What a teacher may have written for this output, plainest first."""
    yield without_prompts(output.pieces, LOOKS_LIKE_A_PROMPT.search)
    yield output.text(("printed",))
    results = as_seen(expected).split("\n")
    for pieces in output.pieces, after_greeting(output.pieces):
        yield without_prompts(pieces, lambda line: HAS_WORDS.search(line) and line.strip() not in results)
    yield output.text()
    yield output.text(("printed", "prompt", "typed"))


def expected_of(case, request):
    if case.get("output") is not None:
        return case["output"].replace("\r\n", "\n")
    if not request.get("solution"):
        # Among cases that do say what is printed, a blank one means that nothing is.
        if any(other.get("output") for other in request["cases"]):
            return ""
        raise FaultyTests("a case has nothing that should be printed, and there is no model solution")
    key = request["solution"], case["input"], request.get("exact")
    if key not in solved:
        limits = Limits({**request, "maxSteps": None}, SOLUTION_SECONDS)
        session, ending = play(request["solution"], case, limits)
        limits.restore_modules()
        if ending["kind"] != "finished":
            why = ending.get("error", "it did not finish")
            raise FaultyTests(f"the model solution fails when {shorten(case['input'])!r} is typed: {why}")
        if len(solved) > 500:
            solved.clear()
        solved[key] = session.output.text() if request.get("exact") else next(readings(session.output))
    return solved[key]


def play(code, case, limits):
    session = Session(code, limits, lines_typed(case), input_ends=True)
    ending = session.start()
    # "Press Enter to close" asks for nothing that the program uses.
    if isinstance(session.error, EOFError) and "line" in ending:
        if WAITS_FOR_ENTER.match(code.split("\n")[ending["line"] - 1]):
            ending = {"kind": "finished"}
    return session, ending


def run_cases(code, request, limits):
    for case in request.get("cases") or []:
        expected = expected_of(case, request)
        session, ending = play(code, case, limits)
        if request.get("exact"):
            expected, got = expected.removesuffix("\n"), session.output.text().removesuffix("\n")
            is_right = got == expected
        else:
            expected, got = tidy(expected), tidy(next(readings(session.output)))
            is_right = got == expected or as_seen(expected) in map(as_seen, readings(session.output, expected))
        typed = ", ".join(lines_typed(case))
        result = {"source": f"Typing {shorten(typed)}" if typed else "With nothing typed"}
        if ending["kind"] == "finished" and not is_right:
            ending = {"kind": "raised", "error": "AssertionError"}
            # Where they are long, start a little before the first difference.
            same = next((at for at, (a, b) in enumerate(zip(got, expected)) if a != b), None)
            same = min(len(got), len(expected)) if same is None else same
            start = max(0, same - LONGEST_SHOWN // 2)
            for name, text in (("got", got), ("expected", expected)):
                result[name] = "…" * (start > 0) + shorten(text[start:], LONGEST_SHOWN)
        yield {**result, "typed": case["input"], "ending": ending}
