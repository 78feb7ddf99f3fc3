-- A view or a set of messages, as deflated JSON. Runs share them by content.
CREATE TABLE documents (
    id      INTEGER PRIMARY KEY,
    digest  BLOB NOT NULL UNIQUE, -- SHA-256 of the JSON
    content BLOB NOT NULL
) STRICT;

-- The part of a run that changes while it is recorded. Numbers are never reused.
CREATE TABLE runs (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    created TEXT NOT NULL, -- RFC 3339, in UTC
    summary TEXT NOT NULL  -- JSON; it counts exactly the steps that are in chunks
) STRICT;

-- The part that never changes, kept apart because it can be megabytes long.
CREATE TABLE headers (
    run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    view     INTEGER NOT NULL REFERENCES documents,
    messages INTEGER NOT NULL REFERENCES documents,
    checksum INTEGER NOT NULL, -- CRC-32 of header
    header   TEXT NOT NULL     -- JSON: the puzzle, its options and its starting board
) STRICT;

CREATE INDEX headers_by_view ON headers (view);
CREATE INDEX headers_by_messages ON headers (messages);

-- Consecutive steps, with the board before them. The columns before data let a
-- reader pass over a chunk without opening it.
CREATE TABLE chunks (
    run       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    first     INTEGER NOT NULL,
    steps     INTEGER NOT NULL,
    min_level INTEGER NOT NULL, -- the fewest open branches
    max_level INTEGER NOT NULL,
    max_depth INTEGER NOT NULL,
    counts    TEXT NOT NULL,    -- JSON: the number of steps with each reason
    checksum  INTEGER NOT NULL, -- CRC-32 of data
    data      BLOB NOT NULL,
    UNIQUE (run, first)
) STRICT;

CREATE TABLE notes (
    run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    step     INTEGER NOT NULL,
    markdown TEXT NOT NULL,
    PRIMARY KEY (run, step)
) STRICT;
