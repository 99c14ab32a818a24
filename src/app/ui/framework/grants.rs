//! What a front hands to the application. `ui` has no file, thread, port or zone of its own, so
//! what is not here cannot be reached.

use std::path::Path;
use std::sync::Arc;

use jiff::tz::TimeZone;
use minesweeper::Size;

use super::hosting::{Hosting, RoomRequest};
use super::membership::Membership;
use crate::files::ExportFolder;
use crate::history::HistoryThread;
use crate::session::{BoardKind, Preset, Session};
use crate::settings::{Action, Config, Settings, ShowFigures};
use crate::text::t;
use crate::trainer::Experience;
use crate::workers::Workers;

pub type Clipboard = Box<dyn Fn(&str)>;
/// Opens a room, or fails with a sentence for the player.
pub type OpenRoom = Arc<dyn Fn(RoomRequest) -> Result<Hosting, String> + Send + Sync>;

pub struct Grants {
    pub workers: Workers,
    pub zone: TimeZone,
    pub history: Option<HistoryThread>,
    pub exports: Option<ExportFolder>,
    /// Where settings are kept, with the player's own themes beside them.
    pub config: Option<Config>,
    pub clipboard: Option<Clipboard>,
    pub open_room: Option<OpenRoom>,
    pub club: Option<Arc<Membership>>,
    /// The longest side of a board that the player may ask for.
    pub longest_side: usize,
    /// Whether the player may stop the whole process, as Ctrl-Z does.
    pub may_suspend: bool,
}

impl Grants {
    /// Only what every player needs: threads to think on, and a zone for dates.
    #[cfg_attr(
        not(any(feature = "host", test)),
        expect(dead_code, reason = "only guests have so little")
    )]
    pub fn least(workers: Workers, zone: TimeZone) -> Self {
        Self {
            workers,
            zone,
            history: None,
            exports: None,
            config: None,
            clipboard: None,
            open_room: None,
            club: None,
            longest_side: Size::MAX_SIDE,
            may_suspend: false,
        }
    }
}

/// What a screen may know of its player: what they were handed, and their game in play.
#[derive(Clone, Copy)]
pub struct PlayerView<'a> {
    pub(super) grants: &'a Grants,
    pub(super) has_game: bool,
    /// The game in play, for a screen over it. Only an effect can change it.
    pub game: Option<&'a Session>,
    pub(super) is_in_room: bool,
    /// How often games have come in from another program. A screen that shows the history reads it
    /// again when this changes.
    pub imports: usize,
    pub experience: Experience,
}

impl<'a> PlayerView<'a> {
    pub fn zone(self) -> &'a TimeZone {
        &self.grants.zone
    }

    pub fn club(self) -> Option<&'a Arc<Membership>> {
        self.grants.club.as_ref()
    }

    /// Fails with a sentence if a board is larger than the player may have.
    pub fn check_size(self, size: Size) -> Result<(), String> {
        let side = self.grants.longest_side;
        if size.width().max(size.height()) > side {
            Err(t!("board-over-limit", side))
        } else {
            Ok(())
        }
    }

    /// Whether results come with 3BV and the other figures of speed.
    pub fn sees_figures(self, settings: &Settings) -> bool {
        match settings.figures {
            ShowFigures::Auto => self.experience.has_use_for_figures,
            ShowFigures::Always => true,
            ShowFigures::Never => false,
        }
    }

    /// Whether a proof names its techniques, which a newcomer has yet to meet in the lessons.
    pub fn sees_technique_names(self, settings: &Settings) -> bool {
        !self.experience.is_newcomer || self.sees_figures(settings)
    }

    pub fn has_history(self) -> bool {
        self.grants.history.is_some()
    }

    pub fn history_file(self) -> &'a Path {
        self.grants.history.as_ref().map_or(Path::new(""), |history| &history.file)
    }

    pub fn kind_in_play(self) -> BoardKind {
        self.game.map(|session| session.round().setup().kind).unwrap_or_default()
    }

    /// The level of the game in play if that has a daily, and otherwise the usual one.
    pub fn daily_level(self) -> Preset {
        let level = Preset::of(self.kind_in_play().rules);
        level.filter(|level| Preset::DAILY.contains(level)).unwrap_or(Preset::Intermediate)
    }

    /// Whether an action has what it needs. One that has not is neither shown nor offered to a
    /// screen. An action that is missing here is still harmless, since the thing itself is absent.
    pub fn may(self, action: Action) -> bool {
        use Action::*;
        let grants = self.grants;
        let has_what_it_needs = match action {
            Share => return grants.clipboard.is_some(),
            Export => grants.exports.is_some(),
            Settings => grants.config.is_some(),
            Suspend => grants.may_suspend,
            PlayTogether => grants.open_room.is_some(),
            Club => grants.club.is_some(),
            Statistics | Sitting | History | Claim | Lesson | Train | Drill => self.has_history(),
            Boards | Beginner | Intermediate | Expert | Evil | Restart | Retry | Race | Analyse => {
                self.has_game
            }
            _ => return true,
        };
        // The others in a room must not be kept waiting by what lies outside it.
        has_what_it_needs && !self.is_in_room
    }
}
