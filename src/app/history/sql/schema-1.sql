-- A row a game. Times are milliseconds; dates are milliseconds since 1970; cells count from 0.
CREATE TABLE games (
    number      INTEGER PRIMARY KEY,
    key         INTEGER NOT NULL UNIQUE,  -- random, so that a game has a name before it is saved
    started     INTEGER NOT NULL,
    touched     INTEGER NOT NULL,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    mines       INTEGER NOT NULL,
    first_click TEXT    NOT NULL,         -- opening or safe
    no_guess    INTEGER NOT NULL,
    origin      TEXT    NOT NULL,         -- random, seed, daily or board
    seed        INTEGER,                  -- the bits of an unsigned number
    daily       TEXT,                     -- its date
    ranked      INTEGER NOT NULL,
    aided       INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    outcome     TEXT    NOT NULL,         -- won, lost or unfinished; if ranked, at its first end
    time_ms     INTEGER NOT NULL,         -- at that outcome
    bbbv        INTEGER,
    forced_loss INTEGER,                  -- whether the fatal move was a forced guess
    resumable   INTEGER NOT NULL,
    clock_ms    INTEGER NOT NULL,
    cursor_row  INTEGER NOT NULL,
    cursor_col  INTEGER NOT NULL
);
CREATE INDEX games_by_group ON games (width, height, mines) WHERE ranked;
CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX games_to_resume ON games (touched) WHERE resumable;

-- Apart from `games`, so that saving a move does not rewrite megabytes.
CREATE TABLE layouts (
    game      INTEGER PRIMARY KEY REFERENCES games,
    start_row INTEGER,
    start_col INTEGER,
    bitmap    BLOB NOT NULL               -- row by row, the first cell in the highest bit
);

CREATE TABLE moves (
    game    INTEGER NOT NULL REFERENCES games,
    step    INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    kind    INTEGER NOT NULL,             -- 0 open, 1 chord, 2 unmark, 3 flag, 4 question, 5 undo,
    row     INTEGER NOT NULL,             -- and off the board 6 left, 7 right, 8 double
    col     INTEGER NOT NULL,
    PRIMARY KEY (game, step)
) WITHOUT ROWID;

-- The kind of board that a bare launch deals.
CREATE TABLE last_board (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    mines       INTEGER NOT NULL,
    first_click TEXT    NOT NULL,
    no_guess    INTEGER NOT NULL
);
