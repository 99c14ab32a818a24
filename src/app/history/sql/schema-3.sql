-- What a reader of a game's time should know.
ALTER TABLE games ADD COLUMN paused      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN quick_flags INTEGER NOT NULL DEFAULT 0;  -- a number flagged its mines
ALTER TABLE games ADD COLUMN seen_early  INTEGER NOT NULL DEFAULT 0;  -- a daily, before its day

-- For a daily, the player's local date when it was dealt. Earlier releases went by UTC.
ALTER TABLE games ADD COLUMN dealt_on    TEXT;
UPDATE games SET dealt_on = date(started / 1000, 'unixepoch') WHERE daily IS NOT NULL;

-- Which cells touch: square, hex, torus or knight.
ALTER TABLE games      ADD COLUMN shape  TEXT NOT NULL DEFAULT 'square';
ALTER TABLE last_board ADD COLUMN shape  TEXT NOT NULL DEFAULT 'square';
ALTER TABLE drills     ADD COLUMN shape  TEXT NOT NULL DEFAULT 'square';

-- Whether an imported game came in a bundle, which keeps losses too.
ALTER TABLE games ADD COLUMN bundled     INTEGER NOT NULL DEFAULT 0;

-- A count from now on. Until a game is analysed again it is 1 for any number of flags.
ALTER TABLE games RENAME COLUMN used_flags TO flags_placed;

-- Games are sorted into groups in memory, so these have no reader. Neither have the columns
-- `forced_loss` and `wasted_ms`, which stay because dropping them would rewrite every row.
DROP INDEX games_by_group;
DROP INDEX games_to_analyse;

-- Whether undo takes a move back together with the change before it.
ALTER TABLE moves ADD COLUMN continues_turn INTEGER NOT NULL DEFAULT 0;

-- The mines at the end of a ranked game, if they have moved in the practice after it.
ALTER TABLE layouts ADD COLUMN ranked_bitmap BLOB;

-- When a rating last moved. It grows less certain from then on.
ALTER TABLE ratings ADD COLUMN played INTEGER;

-- The overall rating after each rated puzzle.
CREATE TABLE rating_log (
    at     INTEGER NOT NULL,
    rating REAL    NOT NULL
);

-- The first try at each day's puzzle.
CREATE TABLE daily_puzzles (
    date   TEXT    PRIMARY KEY,
    solved INTEGER NOT NULL
) WITHOUT ROWID;

-- The move that a drill was cut from. All are NULL where that is not known.
ALTER TABLE drills ADD COLUMN game         INTEGER;  -- its number
ALTER TABLE drills ADD COLUMN game_started INTEGER;
ALTER TABLE drills ADD COLUMN step         INTEGER;
ALTER TABLE drills ADD COLUMN row          INTEGER;
ALTER TABLE drills ADD COLUMN col          INTEGER;
ALTER TABLE drills ADD COLUMN grade        TEXT;

-- Every step of an analysed game, as `clicks.rs` spells it. It takes the place of the times of the
-- proved moves. Both are worked out from the moves, so older games are simply analysed again.
DROP TABLE thoughts;
CREATE TABLE clicks (
    game   INTEGER PRIMARY KEY REFERENCES games,
    clicks BLOB NOT NULL
);

-- Where the pointer went, as `PointerPath::to_bytes` spells it. A game by keyboard has no row.
CREATE TABLE paths (
    game   INTEGER PRIMARY KEY REFERENCES games,
    points BLOB NOT NULL
);

-- The names in imported games that are the player's own, each as `player_key` reduces it.
CREATE TABLE claims (
    player TEXT PRIMARY KEY
) WITHOUT ROWID;

-- One random number, which every write changes. It tells a reader whether what it holds is current.
CREATE TABLE revision (
    token INTEGER NOT NULL
);
INSERT INTO revision VALUES (random());

-- To know an export of a game that was played here, among any number of imports of one date.
CREATE INDEX games_played_here_by_date ON games (started) WHERE origin != 'imported';
