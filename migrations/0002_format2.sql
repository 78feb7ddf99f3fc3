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

-- Which slots a long chunk's steps change, as hashed bits, so that a search for
-- one place can pass over the chunks that leave it alone.
CREATE TABLE touched (
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    first INTEGER NOT NULL, -- as in chunks
    bits  BLOB NOT NULL,
    PRIMARY KEY (run, first)
) STRICT, WITHOUT ROWID;
