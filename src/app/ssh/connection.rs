//! One connection: what it asks for, whether it may have that, and the bytes each way.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::server::{Config, Msg};
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::guest::{Arrival, Guest, GuestLook};
use super::input::InputReader;
use super::login::{Login, Visitor};
use crate::room::{Credential, Name, Pass, Refusal, SharedRoom};
use crate::system;
use crate::text::{t, together};

/// From connecting to asking for the game. A person may be checking the fingerprint meanwhile.
pub const LOGIN_TIME: Duration = Duration::from_secs(120);
/// The system drops a line that has been dead for about three times this.
const PROBE_TIME: Duration = Duration::from_secs(10);
/// These cannot move the cursor as the game needs.
const BAD_TERMINALS: [&str; 4] = ["dumb", "unknown", "tty33", "vt52"];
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

/// What a visitor has said by the time that they ask for a shell or a command.
struct Request {
    visitor: Visitor,
    variables: HashMap<String, String>,
    /// The size of their terminal, if they have one and want a shell on it.
    size: Option<(u32, u32)>,
}

impl Request {
    /// The guest who is to be served, or the sentence that refuses them.
    fn arrival(self, room: &SharedRoom, address: SocketAddr) -> Result<Arrival, String> {
        let Self { visitor: Visitor { word, name, key }, variables, size } = self;
        let room = room.lock();
        if !room.admits(&word) {
            return Err(together::refusal(Refusal::NotInvited));
        }
        let size = size.ok_or_else(|| t!("room-needs-terminal"))?;
        if let Some(term) =
            variables.get("TERM").filter(|term| BAD_TERMINALS.contains(&term.as_str()))
        {
            return Err(t!("room-bad-terminal", term));
        }
        let is_invited = room.invitation().admits(&word);
        let credential = match key {
            _ if !is_invited => Credential::Secret(word.clone()),
            Some(key) => Credential::Key(key),
            None => Credential::Secret(system::new_invitation().as_str().to_owned()),
        };
        let private_line = match &credential {
            Credential::Secret(secret) => {
                Some(format!("ssh -p {} {secret}@{}", address.port(), address.ip().to_canonical()))
            }
            Credential::Key(_) => None,
        };
        // A secret is good for its own seat only, so it is no second invitation.
        let name = Name::new(&name).filter(|_| is_invited).or_else(|| room.name_of(&credential));
        Ok(Arrival { pass: Pass::Guest { word, credential, private_line }, name, variables, size })
    }
}

/// The system probes for a dead line, since ssh's own probes would disturb a slow login.
fn tune(stream: &TcpStream) {
    stream.set_nodelay(true).ok();
    let socket = SockRef::from(stream);
    socket
        .set_tcp_keepalive(
            &TcpKeepalive::new().with_time(PROBE_TIME).with_interval(PROBE_TIME).with_retries(2),
        )
        .ok();
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(3 * PROBE_TIME)).ok();
}

pub async fn serve(stream: TcpStream, door: Arc<Door>, evicted: oneshot::Receiver<()>) {
    tune(&stream);
    let Ok(address) = stream.local_addr() else { return };
    let login_due = Instant::now() + LOGIN_TIME;
    let (opened, channel) = oneshot::channel();
    let login = Login::new(Arc::clone(&door.room), opened);
    let protocol = async {
        let (_, session) =
            russh::server::start_stream(Arc::clone(&door.protocol), stream, login).await?;
        session.await
    };
    let visit = async {
        let (request, input, output) = tokio::select! {
            Some(request) = wait_for_request(channel) => request,
            () = sleep_until(login_due) => return,
            _ = evicted => return,
        };
        let is_served = match (request.arrival(&door.room, address), door.terminals.try_acquire()) {
            (Ok(arrival), Ok(_place)) => relay(arrival, &door, input, &output).await,
            (Ok(_), Err(_)) => refuse(&output, together::refusal(Refusal::Full)).await,
            (Err(sentence), _) => refuse(&output, sentence).await,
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

/// Waits until the visitor says what they want.
async fn wait_for_request(
    channel: oneshot::Receiver<(Visitor, Channel<Msg>)>,
) -> Option<(Request, ChannelReadHalf, ChannelWriteHalf<Msg>)> {
    let (visitor, channel) = channel.await.ok()?;
    let (mut input, output) = channel.split();
    let mut variables = HashMap::new();
    let mut size = None;
    loop {
        match input.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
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
                return Some((Request { visitor, variables, size }, input, output));
            }
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => {
                return Some((Request { visitor, variables, size: None }, input, output));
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
