-- A claim is now on a name with its number, as `player_key` reduces it. The migration gives each
-- name that was covered a claim of its own. Where one claim became several, the player is told once.
ALTER TABLE claims ADD COLUMN untold INTEGER NOT NULL DEFAULT 0;

-- To find the games on a daily's board. The largest daily has 600 cells.
CREATE INDEX layouts_by_bitmap ON layouts (bitmap) WHERE length(bitmap) <= 75;

-- A game's pencil marks, as a JSON list of [row, col, whether it is a mine].
CREATE TABLE pencil_marks (
    game  INTEGER PRIMARY KEY REFERENCES games,
    marks TEXT NOT NULL
);

-- For a game of a match: JSON with `is_coop`, the `rivals`' names, and in a race the player's `place`.
ALTER TABLE games ADD COLUMN company TEXT;

-- Whose move it was in co-op: 0 the player's own, N that of the Nth rival, and -1 if it is not known.
ALTER TABLE moves ADD COLUMN mover   INTEGER NOT NULL DEFAULT 0;

-- Where the player left a lesson or a puzzle, as JSON, under the name of its plan.
CREATE TABLE left_off (
    plan  TEXT PRIMARY KEY,
    state TEXT NOT NULL
) WITHOUT ROWID;

-- The latest analysis boards, as JSON. The name is a hash of the position that each began as, and
-- is empty for the one that the player typed or pasted last.
CREATE TABLE sketches (
    name  TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL
);

-- Each riddle that was tried, by the hash that `Riddle::identity` gives.
CREATE TABLE riddles (
    identity TEXT PRIMARY KEY,
    series   TEXT NOT NULL,    -- campaign, daily, endless or other
    outcome  INTEGER NOT NULL, -- the best: 0 unsolved, 1 solved, 2 perfect
    state    TEXT,             -- the try that is under way, as JSON
    text     TEXT              -- the file of an endless riddle that is under way
) WITHOUT ROWID;

-- Each weakness on a kind of board that has been a focus or has been drilled.
CREATE TABLE habits (
    id          INTEGER PRIMARY KEY,
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    shape       TEXT    NOT NULL,
    mines       INTEGER NOT NULL,
    first_click TEXT    NOT NULL,  -- always opening, which stands for either rule
    no_guess    INTEGER NOT NULL,
    logic       TEXT,
    guesses     TEXT    NOT NULL,
    is_daily    INTEGER NOT NULL,
    weakness    TEXT    NOT NULL,  -- as `Weakness::name` spells it
    chosen      INTEGER,           -- when it last became the focus
    newest_game INTEGER,           -- when the newest game that was known then began
    dropped     INTEGER            -- when it was given up; NULL while it is the focus
);

CREATE TABLE habit_drills (
    habit  INTEGER NOT NULL REFERENCES habits,
    at     INTEGER NOT NULL,
    amount REAL    NOT NULL,       -- these two are a `Score`
    play   REAL    NOT NULL
);

-- The files that an import has read, so that following a folder need not read them again. Each is a
-- hash of its path, its size and when it was last written.
CREATE TABLE seen_files (
    stamp INTEGER PRIMARY KEY
);

-- A game of a club's daily has the origin `club`, with that board's date in `daily`.
