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
