-- From this format on, a step in a chunk may name the steps that it rests on.
-- An older glassbox would take such a chunk for a damaged one.

-- A person's try at a puzzle. Once finished it is also a run, and goes when that is deleted.
CREATE TABLE attempts (
    id      TEXT PRIMARY KEY,
    changed INTEGER NOT NULL, -- Unix time, in milliseconds
    setup   TEXT NOT NULL,    -- JSON: the puzzle, its options and the board to start from
    run     INTEGER UNIQUE REFERENCES runs ON DELETE CASCADE
) STRICT;

-- What the person did. Rows are only ever added, and n counts from 1.
CREATE TABLE actions (
    attempt TEXT NOT NULL REFERENCES attempts ON DELETE CASCADE,
    n       INTEGER NOT NULL,
    action  TEXT NOT NULL, -- JSON
    PRIMARY KEY (attempt, n)
) STRICT, WITHOUT ROWID;
