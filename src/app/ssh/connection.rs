//! One connection: logging in, the one channel that it may have, and the bytes each way.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use russh::server::{Auth, ChannelOpenHandle, Config, Handler, Msg, Session};
use russh::{Channel, ChannelId, ChannelMsg, ChannelReadHalf, ChannelWriteHalf, Pty};
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::guest::{Arrival, Guest, GuestLook};
use super::input::InputReader;
use crate::room::{Refusal, SharedRoom};
use crate::text::{t, together};

/// From connecting to asking for the game.
const LOGIN_TIME: Duration = Duration::from_secs(10);
/// A guest who reads nothing for this long is dropped.
const WRITE_TIME: Duration = Duration::from_secs(30);
/// How long a guest's ssh gets to hang up by itself, so that it has read everything.
const HANG_UP_TIME: Duration = Duration::from_secs(2);
/// The players, and a few more who are typing a name.
const MOST_TERMINALS: usize = 40;
/// All that is taken from a guest's environment.
const VARIABLES: [&str; 6] = ["COLORTERM", "COLORFGBG", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"];

/// Input is read no faster than this allows. No hand comes near it, and a flood waits in the line.
const TIME_PER_EVENT: Duration = Duration::from_millis(1);
const TIME_PER_BYTE: Duration = Duration::from_micros(20);
const TIME_PER_RESIZE: Duration = Duration::from_millis(50);
/// So much unused time is saved up for a burst.
const BURST: Duration = Duration::from_secs(1);
const BYTES_AT_ONCE: usize = 256;

/// What every connection to a room shares.
pub struct Door {
    protocol: Arc<Config>,
    pub room: Arc<SharedRoom>,
    pub look: GuestLook,
    terminals: Semaphore,
}

impl Door {
    pub fn new(protocol: Config, room: Arc<SharedRoom>, look: GuestLook) -> Arc<Self> {
        Arc::new(Self {
            protocol: Arc::new(protocol),
            room,
            look,
            terminals: Semaphore::new(MOST_TERMINALS),
        })
    }
}

/// A login grants one session. russh refuses whatever is not handled here, such as forwarding.
struct Login {
    room: Arc<SharedRoom>,
    user: String,
    opened: Option<oneshot::Sender<(String, Channel<Msg>)>>,
}

/// The invitation and the name in `INVITATION+NAME`.
fn split_user(user: &str) -> (&str, &str) {
    user.split_once('+').unwrap_or((user, ""))
}

impl Handler for Login {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        if !self.room.lock().invitation().admits(split_user(user).0) {
            return Ok(Auth::reject());
        }
        self.user = user.to_owned();
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if let Some(opened) = self.opened.take() {
            reply.accept().await;
            opened.send((std::mem::take(&mut self.user), channel)).ok();
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// A guest who asks for a shell gets the game.
    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// Nothing is run. Saying yes makes ssh print the sentence that follows.
    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }
}

pub async fn serve(stream: TcpStream, door: Arc<Door>, evicted: oneshot::Receiver<()>) {
    stream.set_nodelay(true).ok();
    let login_due = Instant::now() + LOGIN_TIME;
    let (opened, channel) = oneshot::channel();
    let login = Login { room: Arc::clone(&door.room), user: String::new(), opened: Some(opened) };
    let protocol = async {
        let (_, session) =
            russh::server::start_stream(Arc::clone(&door.protocol), stream, login).await?;
        session.await
    };
    let visit = async {
        let (arrival, input, output) = tokio::select! {
            Some(request) = wait_for_request(channel) => request,
            () = sleep_until(login_due) => return,
            _ = evicted => return,
        };
        let is_served = match (arrival, door.terminals.try_acquire()) {
            (Some(arrival), Ok(_place)) => relay(arrival, &door, input, &output).await,
            (Some(_), Err(_)) => refuse(&output, together::refusal(Refusal::Full)).await,
            (None, _) => refuse(&output, t!("room-needs-terminal")).await,
        };
        let hang_up = async {
            output.exit_status(u32::from(!is_served)).await?;
            output.close().await?;
            std::future::pending::<Result<(), russh::Error>>().await
        };
        timeout(HANG_UP_TIME, hang_up).await.ok();
    };
    tokio::select! {
        _ = protocol => {}
        () = visit => {}
    }
}

/// Waits until the guest says what they want. There is an arrival only if that is the game, on a
/// terminal.
async fn wait_for_request(
    channel: oneshot::Receiver<(String, Channel<Msg>)>,
) -> Option<(Option<Arrival>, ChannelReadHalf, ChannelWriteHalf<Msg>)> {
    let (user, channel) = channel.await.ok()?;
    let (mut input, output) = channel.split();
    let mut variables = HashMap::new();
    let mut size = None;
    loop {
        match input.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } if term != "dumb" => {
                // The name is looked up among the system's terminals, so it must not be a path.
                let is_plain = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
                variables
                    .insert("TERM".to_owned(), term.chars().filter(is_plain).take(64).collect());
                size = Some((col_width, row_height));
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. }
                if VARIABLES.contains(&variable_name.as_str()) =>
            {
                variables.insert(variable_name, variable_value.chars().take(64).collect());
            }
            ChannelMsg::RequestShell { .. } => {
                let (invitation, name) = split_user(&user);
                let arrival = size.map(|size| Arrival {
                    invitation: invitation.to_owned(),
                    name: name.to_owned(),
                    variables,
                    size,
                });
                return Some((arrival, input, output));
            }
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => {
                return Some((None, input, output));
            }
            _ => {}
        }
    }
}

/// Always false, since the guest is not served.
async fn refuse(output: &ChannelWriteHalf<Msg>, sentence: String) -> bool {
    timeout(WRITE_TIME, output.data_bytes(sentence + "\r\n")).await.ok();
    false
}

/// Moves bytes until the guest's screens end or the line does. Tells whether they were let in.
async fn relay(
    arrival: Arrival,
    door: &Arc<Door>,
    input: ChannelReadHalf,
    output: &ChannelWriteHalf<Msg>,
) -> bool {
    let (frames, mut to_send) = mpsc::channel::<Vec<u8>>(1);
    let guest = match Guest::start(arrival, &door.room, &door.look, frames) {
        Ok(guest) => guest,
        Err(refusal) => return refuse(output, together::refusal(refusal)).await,
    };
    let write = async {
        while let Some(frame) = to_send.recv().await {
            if !matches!(timeout(WRITE_TIME, output.data_bytes(frame)).await, Ok(Ok(()))) {
                return;
            }
        }
    };
    tokio::select! {
        () = write => {}
        () = read(input, &guest) => {}
    }
    true
}

async fn read(mut input: ChannelReadHalf, guest: &Guest) {
    let mut reader = InputReader::default();
    let mut paid_until = Instant::now();
    let mut pay = |cost: Duration| {
        let saved_up = Instant::now().checked_sub(BURST).unwrap_or(paid_until);
        paid_until = paid_until.max(saved_up) + cost;
        paid_until
    };
    while let Some(message) = input.wait().await {
        match message {
            ChannelMsg::Data { data } => {
                let mut chunks = data.chunks(BYTES_AT_ONCE).peekable();
                while let Some(chunk) = chunks.next() {
                    let reports = reader.read(chunk, chunks.peek().is_some());
                    let cost =
                        TIME_PER_EVENT * reports.len() as u32 + TIME_PER_BYTE * chunk.len() as u32;
                    guest.take_input(reports);
                    wait_until(pay(cost)).await;
                }
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                guest.resize((col_width, row_height));
                wait_until(pay(TIME_PER_RESIZE)).await;
            }
            ChannelMsg::Close => return,
            _ => {}
        }
    }
}

/// A timer would round a moment that has passed up to the next millisecond.
async fn wait_until(due: Instant) {
    if due > Instant::now() {
        sleep_until(due).await;
    }
}
