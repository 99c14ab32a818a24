//! A member's own page: the ways back in, their time zone, and taking their history home.

use std::sync::Arc;

use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use crate::locking::lock;
use crate::settings::{Action, Role};
use crate::text::t;
use crate::ui::framework::{
    Canvas, Context, Effect, Input, Membership, Response, Risk, Screen, Task,
};
use crate::ui::screens::shared::Prompt;
use crate::ui::widgets::{Dialog, Item, Row, Selection, list, paragraph};

const WIDTH: u16 = 72;
const HEIGHT: usize = 15;
const LIST_WIDTH: u16 = 48;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Zone,
    NewPass,
    ForgetKeys,
}

pub struct MembershipScreen {
    member: Arc<Membership>,
    selection: Selection,
    /// The keys that would be forgotten, which are all but the one that this visit came by.
    other_keys: usize,
    /// Present while a zone is being typed.
    prompt: Option<Prompt>,
    zone: Task<Option<(String, TimeZone)>>,
    new_pass: Task<()>,
}

impl MembershipScreen {
    pub fn new(member: Arc<Membership>) -> Self {
        Self {
            member,
            selection: Selection::default(),
            other_keys: 0,
            prompt: None,
            zone: Task::default(),
            new_pass: Task::default(),
        }
    }

    fn choices(&self) -> Vec<Choice> {
        let forget = (self.other_keys > 0).then_some(Choice::ForgetKeys);
        [Choice::Zone, Choice::NewPass].into_iter().chain(forget).collect()
    }

    fn choose(&mut self, cx: &mut Context) {
        let member = Arc::clone(&self.member);
        match self.choices().get(self.selection.index) {
            Some(Choice::Zone) => self.prompt = Some(Prompt::default()),
            Some(Choice::NewPass) if cx.confirm(Risk::ReplacingPass, t!("club-confirm-pass")) => {
                self.new_pass = cx.compute(move |_| {
                    let pass = member.desk.new_pass();
                    *lock(&member.pass) = Some(pass);
                });
            }
            Some(Choice::ForgetKeys)
                if cx.confirm(Risk::ForgettingKeys, t!("club-confirm-keys")) =>
            {
                let is_in_use = |key: &String| Some(key) == member.key.as_ref();
                member.club().change_member(member.me, |own| own.keys.retain(is_in_use));
                self.selection = Selection::default();
            }
            _ => {}
        }
    }

    fn item(&self, index: usize, choice: Choice, canvas: &Canvas) -> Row {
        let (label, value) = match choice {
            Choice::Zone => {
                let zone = canvas.player.zone();
                let clock = zone.to_datetime(canvas.now.timestamp).strftime("%H:%M").to_string();
                let offset = || format!("UTC{}", zone.to_offset(canvas.now.timestamp));
                let name = zone.iana_name().map_or_else(offset, str::to_owned);
                (t!("club-zone"), format!("{name}, {clock}"))
            }
            Choice::NewPass => (t!("club-new-pass"), String::new()),
            Choice::ForgetKeys => (t!("club-forget-keys"), self.other_keys.to_string()),
        };
        Row::Item(Item::new(index, label, value))
    }
}

/// Draws some words over a command, and returns the rows that are left.
fn draw_command(canvas: &mut Canvas, area: Rect, words: String, command: &str) -> Rect {
    let rest = paragraph::draw(canvas, paragraph::below(area, 1), Role::Screen, &words);
    paragraph::draw(canvas, rest, Role::Accent, command)
}

impl Screen for MembershipScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match (action, &self.prompt) {
            (Action::Open, Some(prompt)) => {
                let member = Arc::clone(&self.member);
                let typed = prompt.typed.clone();
                self.zone = cx.compute(move |_| member.desk.find_zone(&typed));
            }
            (Action::Menu, Some(_)) => self.prompt = None,
            (_, Some(_)) => return Response::Unused,
            (Action::Open, None) => self.choose(cx),
            (_, None) => return self.selection.act(action, self.choices().len()),
        }
        Response::Used
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        match &mut self.prompt {
            Some(prompt) => prompt.edit(input),
            None => self.selection.input(input),
        }
    }

    fn takes_text(&self) -> bool {
        self.prompt.is_some()
    }

    fn is_busy(&self) -> bool {
        self.zone.is_pending() || self.new_pass.is_pending()
    }

    fn update(&mut self, cx: &mut Context) {
        let member = &self.member;
        match self.zone.take() {
            Some(Some((name, zone))) => {
                member.club().change_member(member.me, |own| own.zone = Some(name));
                cx.ask(Effect::ChangeZone(zone));
                self.prompt = None;
            }
            Some(None) => {
                self.prompt = Some(Prompt::default());
                cx.tell(t!("club-no-such-zone"));
            }
            None => {}
        }
        self.new_pass.poll();
        let is_other = |key: &&String| Some(*key) != member.key.as_ref();
        let club = member.club();
        self.other_keys = club
            .roster
            .members
            .get(&member.me)
            .map_or(0, |own| own.keys.iter().filter(is_other).count());
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(prompt) = &self.prompt {
            return prompt.draw(
                canvas,
                &t!("club-zone"),
                t!("club-which-zone"),
                t!("club-zone-keys"),
            );
        }
        let member = &self.member;
        let dialog = Dialog::new(canvas.area(), WIDTH, HEIGHT);
        let buttons = [
            (Action::Open, t!("bar-choose")),
            (Action::Menu, t!("bar-back")),
            (Action::Help, t!("bar-help")),
            (Action::Quit, t!("bar-quit")),
        ];
        dialog.draw(canvas, member.name.as_str(), None, &buttons);
        let choices = self.choices().into_iter().enumerate();
        let rows = Vec::from_iter(choices.map(|(index, choice)| self.item(index, choice, canvas)));
        let area = dialog.inside;
        list::draw(
            canvas,
            Rect { width: area.width.min(LIST_WIDTH), ..area },
            &rows,
            self.selection,
        );

        let mut rest = paragraph::below(area, rows.len());
        let by_pass = member.pass_line().unwrap_or_else(|| member.desk.line("PASS"));
        let about_pass = if member.pass_line().is_some() {
            t!("club-keep-pass")
        } else {
            t!("club-pass-unknown")
        };
        rest = draw_command(canvas, rest, about_pass, &by_pass);
        let mut login = by_pass;
        if member.key.is_some() {
            login = member.own_line();
            rest = draw_command(canvas, rest, t!("club-come-back"), &login);
        }
        draw_command(
            canvas,
            rest,
            t!("club-take-home"),
            &format!("{login} history > history.sqlite"),
        );
    }
}
