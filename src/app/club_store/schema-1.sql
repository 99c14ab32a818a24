-- Dates are the server's, as YYYY-MM-DD. Moments are milliseconds since 1970, in UTC.

-- One row. Its last four columns are those of the last start, for the commands.
CREATE TABLE club (
    founded    TEXT    NOT NULL,
    invitation TEXT    NOT NULL,
    address    TEXT    NOT NULL,
    port       INTEGER NOT NULL,
    zone       TEXT,
    utc_offset INTEGER NOT NULL -- in seconds, for a zone that has no name
) STRICT;

-- A member's history and settings are in the folder `members/ID`. A removed member keeps their row,
-- so that old tables stand.
CREATE TABLE members (
    id        INTEGER PRIMARY KEY,
    name      TEXT    NOT NULL,
    pass_hash BLOB    NOT NULL, -- SHA-256
    joined    INTEGER NOT NULL,
    last_seen INTEGER NOT NULL,
    zone      TEXT,
    removed   INTEGER
) STRICT;

-- In the order in which they were added.
CREATE TABLE keys (
    member      INTEGER NOT NULL REFERENCES members,
    fingerprint TEXT    NOT NULL,
    UNIQUE (member, fingerprint)
) STRICT;

-- Each day on which somebody began a try. The bitmap has a bit for each cell, as in a history.
CREATE TABLE days (
    date        TEXT    PRIMARY KEY,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    shape       TEXT    NOT NULL,
    first_click TEXT    NOT NULL,
    logic       TEXT,
    start_row   INTEGER NOT NULL,
    start_col   INTEGER NOT NULL,
    bitmap      BLOB    NOT NULL
) STRICT;

-- The last two columns are set when the try is finished.
CREATE TABLE tries (
    date      TEXT    NOT NULL REFERENCES days,
    member    INTEGER NOT NULL REFERENCES members,
    started   INTEGER NOT NULL,
    time_ms   INTEGER,
    mines_hit INTEGER,
    PRIMARY KEY (date, member)
) STRICT, WITHOUT ROWID;

-- Only the last week's are kept, since each finisher has their game in their own history.
CREATE TABLE moves (
    date    TEXT    NOT NULL,
    member  INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    row     INTEGER NOT NULL, -- from 0
    col     INTEGER NOT NULL,
    kind    INTEGER NOT NULL, -- 0 open, 1 chord, 2 unmark, 3 flag, 4 question mark
    PRIMARY KEY (date, member, number),
    FOREIGN KEY (date, member) REFERENCES tries
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    id      INTEGER PRIMARY KEY,
    started INTEGER NOT NULL,
    is_coop INTEGER NOT NULL
) STRICT;

CREATE TABLE results (
    match_id  INTEGER NOT NULL REFERENCES matches,
    place     INTEGER NOT NULL,
    member    INTEGER NOT NULL REFERENCES members,
    won       INTEGER NOT NULL,
    time_ms   INTEGER NOT NULL,
    opened    INTEGER NOT NULL,
    mines_hit INTEGER NOT NULL,
    PRIMARY KEY (match_id, place)
) STRICT, WITHOUT ROWID;
