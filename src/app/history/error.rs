//! Why the history cannot be used. `text` has the sentences that a player reads.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
pub enum HistoryError {
    Damaged,
    /// The file has the tables of this version, but not the marks that say so, as after `.dump`.
    Unversioned(usize),
    Newer,
    Full,
    /// The history has reached the size that it is allowed, in bytes.
    AtLimit(u64),
    ReadOnly,
    Busy,
    NoFolder,
    /// The game that was asked for is not there, or no longer.
    NoSuchGame,
    /// The file is sound, but the rows of this one game make no sense.
    UnreadableGame,
    /// The game can still be played for a record, so its mines are not shown unasked.
    GameIsLive,
    /// The code that writes it panicked.
    Crashed,
    Other(String),
}
