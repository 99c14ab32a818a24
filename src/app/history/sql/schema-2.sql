-- How a board was dealt and how its guesses were treated.
ALTER TABLE games ADD COLUMN logic         TEXT;  -- easy, medium, hard or evil, if one was asked for
ALTER TABLE games ADD COLUMN guesses       TEXT    NOT NULL DEFAULT 'luck';  -- or fair, or strict
ALTER TABLE games ADD COLUMN saved_guesses INTEGER NOT NULL DEFAULT 0;  -- forced ones, made safe
ALTER TABLE last_board ADD COLUMN logic    TEXT;
ALTER TABLE last_board ADD COLUMN guesses  TEXT    NOT NULL DEFAULT 'luck';

-- An imported game has the origin `imported`, and its key is a hash of its mines and moves, so that
-- it can be there only once.
ALTER TABLE games ADD COLUMN player        TEXT;
CREATE INDEX games_played_here ON games (number) WHERE origin != 'imported';

-- What follows from a game's moves, kept so that they are analysed once.
ALTER TABLE games ADD COLUMN analysed      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN solved_bbbv   INTEGER;
ALTER TABLE games ADD COLUMN clicks        INTEGER;
ALTER TABLE games ADD COLUMN wasted_clicks INTEGER;
ALTER TABLE games ADD COLUMN wasted_ms     INTEGER;
ALTER TABLE games ADD COLUMN used_flags    INTEGER;
ALTER TABLE games ADD COLUMN loss          TEXT;  -- the grade of the fatal move
CREATE INDEX games_to_analyse ON games (started) WHERE NOT analysed AND NOT resumable;
CREATE INDEX games_by_date ON games (started);

-- It holds all that the table of progress reads, so that this never touches the games themselves.
DROP INDEX games_by_group;
CREATE INDEX games_by_group ON games (
    width, height, mines, first_click, no_guess, logic, guesses, origin, started, number,
    outcome, time_ms, aided, ranked
) WHERE ranked;

-- Six bytes for each proved move: its depth, its technique (both as numbered in `thoughts.rs`), and
-- the milliseconds spent on it, lowest byte first.
CREATE TABLE thoughts (
    game  INTEGER PRIMARY KEY REFERENCES games,
    moves BLOB NOT NULL
);

-- A mistake that has been tried as a puzzle. It stands alone, so it outlives its game.
CREATE TABLE drills (
    puzzle     TEXT    PRIMARY KEY,       -- its rows, with spaces between them
    mines_left INTEGER,
    due        INTEGER,                   -- none once it is learnt, or if it was never missed
    tries      INTEGER NOT NULL,
    solved     INTEGER NOT NULL           -- times running since it was last missed
) WITHOUT ROWID;

-- Glicko-2 ratings: a row for each technique, and one named overall.
CREATE TABLE ratings (
    name       TEXT    PRIMARY KEY,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    solved     INTEGER NOT NULL,
    missed     INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE lessons (
    name     TEXT    PRIMARY KEY,
    finished INTEGER NOT NULL
) WITHOUT ROWID;

-- Each is written as it goes, so the last may be one that was cut short.
CREATE TABLE rushes (
    started INTEGER PRIMARY KEY,
    solved  INTEGER NOT NULL,
    missed  INTEGER NOT NULL
);
