//! The room: its players, the host's choice, and the way from one match to the next.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use minesweeper::{Cell, Error, Layout, Move};

use super::invitation::{Credential, Invitation, MemberId};
use super::matches::{Match, MatchMode, MoveOutcome, Score};
use super::name::Name;
use super::player::{Player, PlayerId};
use crate::session::{BoardKind, Now, PlayedGame, Setup};

const MOST_PLAYERS: usize = 32;
/// The score of those who have left is kept for when they come back, up to this many in all.
const MOST_REMEMBERED: usize = 128;
const MOST_UNREAD_EVENTS: usize = 1024;
pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long two who are ready wait for the rest.
const PATIENCE: Duration = Duration::from_secs(15);

/// Why a guest cannot come in, or stay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotInvited,
    Full,
    NameInUse,
    Removed,
    /// The player has come in again by another line.
    Replaced,
    Closed,
    /// A thread that the room cannot do without has died.
    Broken,
}

pub enum RoomEvent {
    Joined(Name),
    Left(Name),
    Started(Vec<Name>),
    Finished(Arc<Match>),
}

pub struct Room {
    /// A club's room has none, since any member may walk in.
    invitation: Option<Invitation>,
    pub(super) mode: MatchMode,
    /// The setup of the next match.
    pub(super) setup: Setup,
    /// The next match's board, once it has been dealt.
    dealt: Option<Layout>,
    /// Why that board could not be dealt.
    pub(super) problem: Option<Error>,
    pub(super) players: Vec<Player>,
    /// When the next match begins, for all who are ready by then.
    pub(super) starts_at: Option<Instant>,
    pub(super) running: Option<Match>,
    pub(super) last_match: Option<Arc<Match>>,
    /// Whether the last match has yet to reach the club's store. Until it has, nobody sees its result.
    pub(super) is_saving: bool,
    players_ever: usize,
    visits: u64,
    /// Only this player may choose the match, end it, remove a guest or close the room.
    host: Option<PlayerId>,
    /// Why the room is closed, once it is.
    closed: Option<Refusal>,
    /// The players who have taken their game to store it, each with the number of its match.
    stored: Vec<(PlayerId, u64)>,
    events: VecDeque<RoomEvent>,
}

impl Room {
    pub fn new(invitation: Invitation, mode: MatchMode, setup: Setup) -> Self {
        Self { invitation: Some(invitation), ..Self::in_a_club(mode, setup) }
    }

    /// A room whose host is whoever has been in it longest, and which closes once it is empty.
    pub fn in_a_club(mode: MatchMode, setup: Setup) -> Self {
        Self {
            invitation: None,
            is_saving: false,
            mode,
            setup,
            dealt: None,
            problem: None,
            players: Vec::new(),
            starts_at: None,
            running: None,
            last_match: None,
            players_ever: 0,
            visits: 0,
            host: None,
            closed: None,
            stored: Vec::new(),
            events: VecDeque::new(),
        }
    }

    /// It is empty in a club.
    pub fn invitation(&self) -> &str {
        self.invitation.as_ref().map_or("", Invitation::as_str)
    }

    pub fn is_invitation(&self, word: &str) -> bool {
        self.invitation.as_ref().is_some_and(|invitation| invitation.admits(word))
    }

    fn is_in_a_club(&self) -> bool {
        self.invitation.is_none()
    }

    pub fn mark_saved(&mut self) {
        self.is_saving = false;
    }

    pub fn closed(&self) -> Option<Refusal> {
        self.closed
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_present)
    }

    pub fn take_events(&mut self) -> Vec<RoomEvent> {
        self.events.drain(..).collect()
    }

    fn log(&mut self, event: RoomEvent) {
        if self.events.len() < MOST_UNREAD_EVENTS {
            self.events.push_back(event);
        }
    }

    fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    // Coming and going

    /// A player who has dropped out of a match keeps their seat until it ends.
    fn has_seat(&self, player: &Player) -> bool {
        player.is_present
            || self.running.as_ref().is_some_and(|running| running.field(player.id).is_some())
    }

    /// Whether a word is the invitation, or the secret of a guest who has been here.
    pub fn admits(&self, word: &str) -> bool {
        self.is_invitation(word) || self.name_of(&Credential::Secret(word.to_owned())).is_some()
    }

    /// The name under which the holder of a credential came in last.
    pub fn name_of(&self, credential: &Credential) -> Option<Name> {
        let own = self.players.iter().filter(|player| player.is_held_by(Some(credential)));
        own.max_by_key(|player| player.visit).map(|player| player.name.clone())
    }

    pub(super) fn visit_of(&self, id: PlayerId) -> Option<u64> {
        self.players.iter().find(|player| player.id == id).map(|player| player.visit)
    }

    /// A name belongs to the credential that took it. Its owner gets their score and their board back
    /// at once, even if their last line is not yet known to be dead.
    pub fn join(
        &mut self,
        word: &str,
        name: Name,
        credential: Credential,
        now: Now,
    ) -> Result<PlayerId, Refusal> {
        if self.closed.is_none() && !self.admits(word) {
            return Err(Refusal::NotInvited);
        }
        self.seat(name, Some(credential), now)
    }

    fn seat(
        &mut self,
        name: Name,
        credential: Option<Credential>,
        now: Now,
    ) -> Result<PlayerId, Refusal> {
        if let Some(why) = self.closed {
            return Err(why);
        }
        let known = self.players.iter().position(|player| player.name.is_same_as(&name));
        if known.is_some_and(|index| !self.players[index].is_held_by(credential.as_ref())) {
            return Err(Refusal::NameInUse);
        }
        let is_other = |player: &&Player| !player.name.is_same_as(&name);
        let seated = self.players.iter().filter(is_other).filter(|player| self.has_seat(player));
        let letters: Vec<char> = seated.map(|player| player.letter).collect();
        if letters.len() >= MOST_PLAYERS {
            return Err(Refusal::Full);
        }

        let index = known.unwrap_or_else(|| self.add_player(name.clone()));
        let player = &mut self.players[index];
        let mut wanted = [player.letter].into_iter().chain('A'..='Z').chain('a'..='z');
        player.letter = wanted
            .find(|letter| letter.is_ascii_alphabetic() && !letters.contains(letter))
            .unwrap_or('?');
        player.is_present = true;
        player.credential = credential;
        self.visits += 1;
        player.visit = self.visits;
        let id = player.id;
        if let Some(running) = &mut self.running {
            running.set_present(id, true, now.instant);
        }
        self.log(RoomEvent::Joined(name));
        Ok(id)
    }

    pub fn join_as_host(&mut self, name: Name, now: Now) -> Result<PlayerId, Refusal> {
        let id = self.seat(name, None, now)?;
        self.host = Some(id);
        Ok(id)
    }

    pub fn join_as_member(
        &mut self,
        name: Name,
        member: MemberId,
        now: Now,
    ) -> Result<PlayerId, Refusal> {
        let id = self.seat(name, Some(Credential::Member(member)), now)?;
        self.host.get_or_insert(id);
        Ok(id)
    }

    pub(super) fn is_host(&self, id: PlayerId) -> bool {
        self.host == Some(id)
    }

    /// Returns the new player's index.
    fn add_player(&mut self, name: Name) -> usize {
        if self.players.len() >= MOST_REMEMBERED
            && let Some(oldest) = self.players.iter().position(|player| !self.has_seat(player))
        {
            self.players.remove(oldest);
        }
        let id = PlayerId(self.players_ever);
        self.players_ever += 1;
        self.players.push(Player::new(id, name));
        self.players.len() - 1
    }

    pub fn leave(&mut self, id: PlayerId, now: Now) {
        let Some(player) = self.player_mut(id).filter(|player| player.is_present) else { return };
        player.is_present = false;
        let name = player.name.clone();
        self.log(RoomEvent::Left(name));
        if self.is_in_a_club() && self.is_host(id) {
            self.host = self.present().min_by_key(|player| player.visit).map(|player| player.id);
        }
        if let Some(running) = &mut self.running {
            running.set_present(id, false, now.instant);
        }
        self.set_ready(id, false, now);
        self.tick(now);
    }

    pub fn remove(&mut self, by: PlayerId, id: PlayerId, now: Now) {
        if self.is_host(by) && id != by {
            self.leave(id, now);
            self.players.retain(|player| player.id != id);
        }
    }

    /// Those who are here stay, and their private lines go on working.
    pub fn change_invitation(&mut self, by: PlayerId, invitation: Invitation) {
        if self.is_host(by) {
            self.invitation = Some(invitation);
        }
    }

    pub fn close(&mut self, by: PlayerId, now: Now) {
        if self.is_host(by) {
            self.shut_down(Refusal::Closed, now);
        }
    }

    /// Closes the room on behalf of its server. The first reason that is given stands.
    pub fn shut_down(&mut self, why: Refusal, now: Now) {
        self.finish_match(now);
        self.closed.get_or_insert(why);
    }

    // From one match to the next

    /// Nobody is ready for a board that they have not seen named.
    pub fn choose(&mut self, by: PlayerId, mode: MatchMode, kind: BoardKind) {
        if !self.is_host(by) {
            return;
        }
        self.mode = mode;
        self.setup.kind = kind;
        self.dealt = None;
        self.problem = None;
        self.call_off_countdown();
    }

    fn call_off_countdown(&mut self) {
        self.starts_at = None;
        for player in &mut self.players {
            player.is_ready = false;
        }
    }

    pub fn set_ready(&mut self, id: PlayerId, is_ready: bool, now: Now) {
        if self.running.is_some() {
            return;
        }
        if let Some(player) = self.player_mut(id) {
            player.is_ready = is_ready;
        }
        let are_all_ready = self.present().all(|player| player.is_ready);
        self.start_within(if are_all_ready { COUNTDOWN } else { PATIENCE }, now);
    }

    /// The host waits no longer for those who are not ready.
    pub fn start_now(&mut self, by: PlayerId, now: Now) {
        if self.is_host(by) {
            self.start_within(COUNTDOWN, now);
        }
    }

    /// A match needs two who are ready. A start that is already nearer stands.
    fn start_within(&mut self, wait: Duration, now: Now) {
        let ready = self.present().filter(|player| player.is_ready).count();
        let latest = now.instant + wait;
        let due = self.starts_at.map_or(latest, |due| due.min(latest));
        self.starts_at = (ready >= 2).then_some(due);
    }

    /// The board that the countdown waits for. Dealing can be slow, so the room leaves it to others.
    pub fn wanted_board(&self) -> Option<Setup> {
        (self.starts_at.is_some() && self.dealt.is_none()).then(|| self.setup.clone())
    }

    pub fn take_board(&mut self, setup: &Setup, dealt: Result<Layout, Error>) {
        match dealt {
            _ if *setup != self.setup => {}
            Ok(layout) => self.dealt = Some(layout),
            Err(error) => {
                self.problem = Some(error);
                self.call_off_countdown();
            }
        }
    }

    /// When [`Self::tick`] will next have something to do.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.running {
            Some(running) => Some(running.deadline()),
            None => self.starts_at,
        }
    }

    pub fn tick(&mut self, now: Now) {
        if self.dealt.is_some()
            && self.starts_at.is_some_and(|due| due <= now.instant)
            && let Some(layout) = self.dealt.take()
        {
            self.start_match(layout, now);
        }
        if self.running.as_ref().is_some_and(|running| running.is_over(now.instant)) {
            self.finish_match(now);
        }
        if self.is_in_a_club() && self.running.is_none() && self.present().next().is_none() {
            self.shut_down(Refusal::Closed, now);
        }
    }

    fn start_match(&mut self, layout: Layout, now: Now) {
        let players = Vec::from_iter(self.present().filter(|player| player.is_ready).cloned());
        self.call_off_countdown();
        self.log(RoomEvent::Started(players.iter().map(|player| player.name.clone()).collect()));
        let number = self.last_match.as_ref().map_or(0, |last| last.number + 1);
        self.running = Some(Match::new(number, self.mode, self.setup.kind, layout, players, now));
        self.setup = self.setup.later(1);
    }

    pub fn end_match(&mut self, by: PlayerId, now: Now) {
        if self.is_host(by) {
            self.finish_match(now);
        }
    }

    fn finish_match(&mut self, now: Now) {
        let Some(mut ended) = self.running.take() else { return };
        ended.end(now.instant);
        let winners = ended.winners();
        for player in &mut self.players {
            player.wins += usize::from(winners.contains(&player.id));
        }
        self.stored.retain(|&(_, number)| number == ended.number);
        let ended = Arc::new(ended);
        self.log(RoomEvent::Finished(Arc::clone(&ended)));
        self.last_match = Some(ended);
        self.is_saving = self.is_in_a_club();
    }

    /// A player's board in the last match, once, for their own history. One who has finished a race
    /// and leaves before its end gets theirs at once.
    pub fn take_game_to_store(&mut self, id: PlayerId) -> Option<PlayedGame> {
        let has_left_early = |running: &&Match| {
            let is_theirs =
                |score: &Score| score.player.id == id && score.won && !score.player.is_present;
            running.scores().iter().any(is_theirs)
        };
        let played_in =
            self.running.as_ref().filter(has_left_early).or(self.last_match.as_deref())?;
        let receipt = (id, played_in.number);
        if self.stored.contains(&receipt) {
            return None;
        }
        let played = played_in.played_by(id)?;
        self.stored.push(receipt);
        Some(played)
    }

    // In a match

    pub fn play(&mut self, id: PlayerId, action: Move, now: Now) -> MoveOutcome {
        self.tick(now);
        let Some(running) = &mut self.running else { return MoveOutcome::Ignored };
        let outcome = running.play(id, action, running.clock_ms(now.instant));
        self.tick(now);
        outcome
    }

    pub fn move_cursor(&mut self, id: PlayerId, cell: Cell) {
        if let Some(running) = &mut self.running {
            running.move_cursor(id, cell);
        }
    }
}
