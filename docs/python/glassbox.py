"""Writes your solver's steps as a glassbox trace. Put this file beside your solver.

    import glassbox
    glassbox.start("maze", text)
    glassbox.attempt((1, 0))
    glassbox.solved(cost=1)

Run it as `python3 solver.py > me.jsonl`, or give start a file. Once this module is
imported, your own print calls go to standard error: you see them, and the trace stays clean.
"""
import json
import os
import sys

# Keep standard output for the trace. The move comes before any flush, so what was printed
# before the import, and still waits in Python's buffer, goes to standard error too.
_trace = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
sys.stdout.flush()
sys.stdout = sys.stderr


def _plain(value):
    """Turns a NumPy value, a set, a range or bytes into something that JSON has."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else str(value)


def _write(**fields):
    given = {name: value for name, value in fields.items() if value is not None}
    _trace.write(json.dumps(given, default=_plain) + "\n")
    _trace.flush()  # so that a crash leaves every step so far


def start(puzzle, given, name=None, file=None, **options):
    """Begins the trace. Options are the puzzle's own, such as moves=8."""
    global _trace
    if file is not None:
        _trace = open(file, "w", encoding="utf-8")
    _write(glassbox=1, puzzle=puzzle, strategy=name, input=given, options=options or None)


def _step(kind):
    def write(place=None, value=None, text=None, board=None):
        _write(kind=kind, place=place, value=value, board=board, text=text)
    return write


attempt = _step("try")  # makes a move, or visits a cell or a board
undo = _step("undo")  # takes back the latest attempt
choose = _step("choose")  # turns to a place
reject = _step("reject")  # rules a move out
deduce = _step("deduce")  # makes a move that is forced


def solved(answer=None, cost=None):
    _write(outcome="solved", answer=answer, cost=cost)


def unsolvable():
    _write(outcome="unsolvable")
