"""Writes your solver's steps as a glassbox trace. Put this file beside your solver, and import it first.

    import glassbox
    glassbox.start("maze", text)
    glassbox.visit((1, 0))
    glassbox.solved(cost=1)

Run it as `python3 solver.py > me.jsonl`, or give start a file. Once this module is
imported, your own print calls go to standard error: you see them, and the trace stays clean.
"""
import json
import os
import sys

try:  # keep standard output for the trace
    _trace = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
except OSError:  # there is none, as in IDLE on Windows, where start needs a file
    _trace = sys.stdout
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
    _visited.clear()
    if file is not None:
        _trace = open(file, "w", encoding="utf-8")
    _write(glassbox=1, puzzle=puzzle, strategy=name, input=given, options=options or None)


def _step(kind):
    def write(place=None, value=None, text=None, board=None):
        _write(kind=kind, place=place, value=value, board=board, text=text)
    return write


attempt = _step("try")  # makes a move that may be taken back
undo = _step("undo")  # takes back the latest attempt
choose = _step("choose")  # turns to a place
reject = _step("reject")  # rules a move out
deduce = _step("deduce")  # makes a move that is forced

_visited = set()


def visit(place=None, board=None, text=None):
    """Takes a cell or a board off a search's frontier. A second time, it is passed over as stale."""
    state = json.dumps([place, board], default=_plain)
    (reject if state in _visited else attempt)(place, text=text, board=board)
    _visited.add(state)


def solved(answer=None, cost=None):
    _write(outcome="solved", answer=answer, cost=cost)


def unsolvable():
    _write(outcome="unsolvable")
