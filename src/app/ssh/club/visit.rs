//! One visit of a member, on its own thread: coming in, what they are handed, and leaving.

use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use tokio::sync::OwnedSemaphorePermit;

use super::desk::{Desk, find_zone};
use super::house::House;
use crate::club::{Caller, ClubRefusal, Entrance, LONGEST_SIDE, PassHash};
use crate::club_store::FrontDoor;
use crate::files::create_private_folder;
use crate::history::{self, Allowance, History, HistoryThread, LockWait};
use crate::locking::lock;
use crate::room::Name;
use crate::settings::{Appearance, Config, SettingValue, Settings, TerminalAbilities};
use crate::ssh::line::{self, Farewell, Line, NAMING_TIME, NEWS_TIME_PER_PLAYER, Stay};
use crate::ssh::venue::Request;
use crate::text::{self, club, t};
use crate::ui::{Event, Grants, Launch, Membership, Route, Start};
use crate::{failures, system, terminal, workers};

const MOST_HISTORY_BYTES: u64 = 256 << 20;
const IDLE_TIME: Duration = Duration::from_secs(3600);
/// Outside a room, what the others do is drawn at most this often.
const NEWS_TIME: Duration = Duration::from_millis(100);

/// How somebody knocks at the door. It can be tried with one name after another.
#[derive(Clone)]
struct Knock {
    house: Arc<House>,
    user: String,
    key: Option<String>,
    /// The pass that is theirs if they turn out to be new.
    pass: String,
    events: Sender<Event>,
    /// Why the club has sent them away, once it has.
    dismissal: Arc<OnceLock<ClubRefusal>>,
}

impl Knock {
    /// Who they are is asked anew, since the invitation may have changed while they typed a name.
    fn enter(&self, typed_name: Option<Name>) -> Result<Entrance, String> {
        let Self { events, dismissal, .. } = self.clone();
        let send_away = Box::new(move |why| {
            dismissal.get_or_init(|| why);
            events.send(Event::Quit).ok();
        });
        let mut club = self.house.club.lock();
        let caller = match club.roster.recognise(&self.user, self.key.as_deref()) {
            Caller::Invited(None) => Caller::Invited(typed_name),
            caller => caller,
        };
        club.enter(caller, self.key.as_deref(), PassHash::of(&self.pass), send_away, system::now())
            .map_err(club::refusal)
    }

    /// Asks for a name until one is taken, or the visitor goes. Returns the window's size too.
    fn ask_for_a_name(
        &self,
        line: &Line,
        appearance: Appearance,
        area: Rect,
    ) -> (Option<Entrance>, Rect) {
        let entered = Rc::new(RefCell::new(None));
        let answer = Rc::clone(&entered);
        let knock = self.clone();
        let start = Start::Naming(Box::new(move |name| {
            answer.replace(Some(knock.enter(Some(name))?));
            Ok(())
        }));
        let grants = Grants::least(self.house.pool.share(), TimeZone::system());
        let launch = Launch { grants, appearance, start, seed: system::seed() };
        let area = failures::catch(|| line.show(launch, area, &NamingStay(Instant::now())).area())
            .unwrap_or(area);
        (entered.take(), area)
    }
}

/// `naming` is the place of somebody who has yet to give a name.
pub fn run(
    house: &Arc<House>,
    request: &Request,
    size: (u32, u32),
    naming: Option<OwnedSemaphorePermit>,
    line: &Line,
) -> Farewell {
    let terminal = TerminalAbilities::of_guest(&request.variables);
    let first_choices = Settings { theme: house.theme.clone(), ..Settings::default() };
    let first_look = Appearance::load(first_choices, &Config::default(), terminal, house.language);
    text::activate(first_look.language());
    let knock = Knock {
        house: Arc::clone(house),
        user: request.visitor.user.clone(),
        key: request.visitor.key.clone(),
        pass: system::new_invitation().as_str().to_owned(),
        events: line.events.clone(),
        dismissal: Arc::default(),
    };
    let has_screen = naming.is_some();
    let (entrance, area) = if has_screen {
        line.take_screen(None);
        match knock.ask_for_a_name(line, first_look, line::area(size)) {
            (Some(entrance), area) => (entrance, area),
            (None, _) => return Farewell::after_the_screen(None),
        }
    } else {
        match knock.enter(None) {
            Ok(entrance) => (entrance, line::area(size)),
            Err(sentence) => return Farewell::refusal(sentence),
        }
    };
    drop(naming);

    let member = Arc::new(membership(&knock, &entrance, request, line));
    if entrance.is_new || entrance.has_new_key {
        house.wait_until_stored();
    }
    let mut told = Vec::new();
    if !has_screen {
        told = ways_back(&member, &entrance);
        line.take_screen(told.clone());
    }
    // The member's earlier line has been sent away, and must save its game before this one reads it.
    let history_lock = house.history_lock(member.me);
    let _in_use = lock(&history_lock);
    let stay = MemberStay { member: Arc::clone(&member), dismissal: Arc::clone(&knock.dismissal) };
    let play = || {
        let zone = entrance.member.zone.as_ref().or(request.variables.get("TZ"));
        let zone =
            zone.and_then(|name| find_zone(name)).map_or_else(TimeZone::system, |(_, zone)| zone);
        let launch = launch(house, &member, &entrance, line, terminal, zone);
        let farewell = line.show(launch, area, &stay).finish(system::now());
        farewell.warnings.into_iter().chain(farewell.sitting).chain(farewell.share).collect()
    };
    let mut lines: Vec<String> = match knock.dismissal.get() {
        Some(_) => Vec::new(),
        None => failures::catch(play).unwrap_or_else(|| vec![t!("room-guest-crashed")]),
    };
    member.leave_room(system::now());
    house.club.lock().leave(member.me, entrance.visit, system::now());
    let dismissal = knock.dismissal.get().copied();
    let ways = ways_back(&member, &entrance);
    if ways != told && dismissal != Some(ClubRefusal::Removed) {
        lines.extend(ways);
    }
    lines.extend(dismissal.map(club::refusal));
    Farewell::after_the_screen(lines)
}

fn membership(knock: &Knock, entrance: &Entrance, request: &Request, line: &Line) -> Membership {
    let house = &knock.house;
    let member = &entrance.member;
    let address =
        house.address.clone().unwrap_or_else(|| request.address.ip().to_canonical().to_string());
    let door = FrontDoor { address, port: request.address.port() };
    let desk = Box::new(Desk { house: Arc::clone(house), member: member.id, door });
    let who = (member.id, member.name.clone());
    let membership =
        Membership::new(Arc::clone(&house.club), who, knock.key.clone(), desk, line.waker());
    *lock(&membership.pass) = entrance.is_new.then(|| knock.pass.clone());
    membership
}

/// The lines to come back by, where they are new to the member.
fn ways_back(member: &Membership, entrance: &Entrance) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(line) = member.pass_line() {
        lines.extend([t!("club-keep-pass"), format!("  {line}")]);
    }
    if entrance.has_new_key {
        lines.extend([t!("club-come-back"), format!("  {}", member.own_line())]);
    }
    lines
}

/// A member is handed all that a local player is, but for the server's files and its port.
fn launch(
    house: &House,
    member: &Arc<Membership>,
    entrance: &Entrance,
    line: &Line,
    terminal: TerminalAbilities,
    zone: TimeZone,
) -> Launch {
    let folder = house.folder.of_member(member.me);
    // If the folder cannot be made, the history says so.
    create_private_folder(&folder).ok();
    let config = Config { path: Some(house.folder.config_of(member.me)) };
    if entrance.is_new {
        let theme = house.theme.clone().map(|theme| SettingValue::Theme(Some(theme)));
        let language = terminal.has_chinese.then_some(SettingValue::Language(Some(house.language)));
        for first_choice in theme.into_iter().chain(language) {
            config.save(&first_choice).ok();
        }
    }
    let (mut settings, _) = config.load();
    settings.player = Some(member.name.as_str().to_owned());

    let workers = house.pool.share();
    let allowance = Allowance { most_bytes: MOST_HISTORY_BYTES, workers: workers.clone() };
    let mut history = History::new(Some(folder), LockWait::BACKGROUND).within(allowance);
    let today = zone.to_datetime(system::now().timestamp).date();
    let usual = |settings: &Settings, last| Ok::<_, Infallible>(settings.usual_request(last));
    let Ok(mut game) = terminal::recall_own_game(&mut history, &mut settings, today, usual);
    let mut appearance = Appearance::load(settings, &config, terminal, house.language);
    // Problems name files, and so does an error of the history. A member sees no path.
    appearance.problems.clear();
    let reports = line.events.clone();
    let mut history =
        HistoryThread::start(history, move |report| drop(reports.send(Event::Saving(report))));
    history.file = history::FILE_NAME.into();
    history.run(|_| workers::give_way());

    text::activate(appearance.language());
    game.route = Some(Route::Club { member: Arc::clone(member), is_arrival: true });
    game.news = (entrance.has_new_key && !entrance.is_new)
        .then(|| t!("club-key-added", line = member.own_line()));
    let grants = Grants {
        history: Some(history),
        config: Some(config),
        clipboard: Some(line.clipboard()),
        club: Some(Arc::clone(member)),
        longest_side: LONGEST_SIDE,
        ..Grants::least(workers, zone)
    };
    Launch { grants, appearance, start: Start::Game(Box::new(game)), seed: system::seed() }
}

/// With the moment of arrival.
struct NamingStay(Instant);

impl Stay for NamingStay {
    fn news_interval(&self) -> Duration {
        NEWS_TIME
    }

    fn closing_time(&self, _last_input: Instant) -> Option<Instant> {
        Some(self.0 + NAMING_TIME)
    }
}

struct MemberStay {
    member: Arc<Membership>,
    dismissal: Arc<OnceLock<ClubRefusal>>,
}

impl Stay for MemberStay {
    fn news_interval(&self) -> Duration {
        self.member.company().map_or(NEWS_TIME, |players| NEWS_TIME_PER_PLAYER * players as u32)
    }

    fn closing_time(&self, last_input: Instant) -> Option<Instant> {
        Some(closing_time(&self.dismissal, last_input, Instant::now()))
    }
}

/// A member who has been sent away must go at once, and any other after an hour with no input.
fn closing_time(dismissal: &OnceLock<ClubRefusal>, last_input: Instant, now: Instant) -> Instant {
    if now >= last_input + IDLE_TIME {
        dismissal.get_or_init(|| ClubRefusal::Idle);
    }
    if dismissal.get().is_some() { last_input } else { last_input + IDLE_TIME }
}

#[cfg(test)]
#[test]
fn a_member_is_sent_away_after_an_hour_with_no_input() {
    let dismissal = OnceLock::new();
    let last_input = Instant::now();
    let after = |seconds| last_input + Duration::from_secs(seconds);
    assert_eq!(closing_time(&dismissal, last_input, after(3599)), after(3600));
    assert_eq!(dismissal.get(), None);
    assert!(closing_time(&dismissal, last_input, after(3600)) <= after(3600));
    assert_eq!(dismissal.get(), Some(&ClubRefusal::Idle));
}
