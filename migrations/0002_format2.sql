-- From this format on, a step in a chunk may name the steps that it rests on.
-- An older glassbox would take such a chunk for a damaged one.

-- A person's try at a puzzle. Once finished it is also a run, and goes when that is deleted.
CREATE TABLE attempts (
    id      TEXT PRIMARY KEY,
    changed INTEGER NOT NULL, -- Unix time, in milliseconds
    setup   TEXT NOT NULL,    -- JSON: the puzzle, its options and the board to start from
    run     INTEGER UNIQUE REFERENCES runs ON DELETE CASCADE,
    pupil   TEXT UNIQUE REFERENCES pupils ON DELETE CASCADE -- its owner, if it is part of an activity
) STRICT;

-- What the person did. Rows are only ever added, and n counts from 1.
CREATE TABLE actions (
    attempt TEXT NOT NULL REFERENCES attempts ON DELETE CASCADE,
    n       INTEGER NOT NULL,
    action  TEXT NOT NULL, -- JSON
    PRIMARY KEY (attempt, n)
) STRICT, WITHOUT ROWID;

-- Which slots a long chunk's steps change, as hashed bits, so that a search for
-- one place can pass over the chunks that leave it alone.
CREATE TABLE touched (
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    first INTEGER NOT NULL, -- as in chunks
    bits  BLOB NOT NULL,
    PRIMARY KEY (run, first)
) STRICT, WITHOUT ROWID;

-- Something that a teacher has set a class. At most one is open.
CREATE TABLE activities (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    created INTEGER NOT NULL, -- Unix time, in milliseconds
    open    INTEGER NOT NULL,
    plan    TEXT NOT NULL     -- JSON: the puzzles or the questions, and whether hints are allowed
) STRICT;

-- A pupil belongs to one activity, so nothing of them outlives it.
CREATE TABLE pupils (
    id       TEXT PRIMARY KEY,
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    seat     INTEGER NOT NULL, -- counts from 1, in the order of joining
    name     TEXT NOT NULL,
    device   TEXT NOT NULL,    -- SHA-256 of the secret that their browser holds
    changed  INTEGER NOT NULL, -- when they joined, or last answered
    UNIQUE (activity, seat)
) STRICT;

CREATE TABLE answers (
    pupil    TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    question INTEGER NOT NULL, -- counts from 0, as does choice
    choice   INTEGER,          -- NULL if they have only asked for the hint; once set it never changes
    hinted   INTEGER NOT NULL,
    PRIMARY KEY (pupil, question)
) STRICT, WITHOUT ROWID;

-- The runs that a teacher keeps from pupils, until revealing them.
CREATE TABLE hidden (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE
) STRICT;
