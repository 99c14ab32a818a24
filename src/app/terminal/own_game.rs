//! The game that a player begins with: the one that they left, or a new one.

use jiff::civil::Date;

use crate::history::History;
use crate::session::{BoardKind, GameKey, GameRequest, Preference, Purpose, Round, Session, Setup};
use crate::settings::Settings;
use crate::system;
use crate::trainer::Experience;
use crate::ui::{OwnGame, Unread};

/// `request` is given the kind of board that was played last. What the settings leave open about
/// boards is filled in from its answer.
pub fn recall_own_game<E>(
    history: &mut History,
    settings: &mut Settings,
    today: Date,
    request: impl FnOnce(&Settings, Option<BoardKind>) -> Result<GameRequest, E>,
) -> Result<OwnGame, E> {
    let last_kind = history.last_kind();
    // A player whose history cannot be read is not taken for new.
    let experience = last_kind.clone().and_then(|_| history.experience());
    let experience = experience.unwrap_or(Experience::FULL);
    let request = request(settings, last_kind.clone().unwrap_or_default())?;
    let preference = restart_preference(request.setup(), settings);
    settings.fill_in(preference.going_on_with(request.setup().kind));
    let key = GameKey(system::seed());
    let (round, unread) = match last_kind
        .and_then(|_| history.recall_at_launch(&request, key, today))
    {
        Ok(recalled) => (recalled.into_round(), None),
        Err(error) => (Round::new(request.setup().clone(), key), Some(Unread { error, request })),
    };
    let session = Session::new(Purpose::Resumable, round, preference, system::seed());
    Ok(OwnGame { session, experience, unread, route: None, news: None })
}

/// Restarting goes on with the kind of board that was asked for, whatever the settings say.
fn restart_preference(setup: &Setup, settings: &Settings) -> Preference {
    if setup.fixed_layout().is_some() { settings.preference() } else { Preference::of(setup.kind) }
}
