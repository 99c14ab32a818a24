//! One connection: what it asks for, whether it may have that, and the bytes each way.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use russh::server::{Config, Msg};
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::input::InputReader;
use super::line::{Farewell, Line, Receiving};
use super::login::Login;
use super::venue::{Request, Venue, Visit, Visitor};
use crate::failures;
use crate::text::t;

/// From connecting to asking for the game. A person may be checking the fingerprint meanwhile.
pub const LOGIN_TIME: Duration = Duration::from_secs(120);
/// The system drops a line that has been dead for about three times this.
const PROBE_TIME: Duration = Duration::from_secs(10);
/// A guest who reads nothing for this long is dropped.
const WRITE_TIME: Duration = Duration::from_secs(30);
/// How long a guest's ssh gets to hang up by itself, so that it has read everything.
const HANG_UP_TIME: Duration = Duration::from_secs(2);
/// The number that ssh gives to standard error.
const STDERR: u32 = 1;
/// All that is taken from a visitor's environment.
const VARIABLES: [&str; 7] =
    ["TZ", "COLORTERM", "COLORFGBG", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"];

/// Input is read no faster than this allows. No hand comes near it, and a flood waits in the line.
const TIME_PER_EVENT: Duration = Duration::from_millis(1);
const TIME_PER_BYTE: Duration = Duration::from_micros(20);
const TIME_PER_RESIZE: Duration = Duration::from_millis(50);
/// So much unused time is saved up for a burst.
const BURST: Duration = Duration::from_secs(1);
const BYTES_AT_ONCE: usize = 256;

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

pub async fn serve(
    stream: TcpStream,
    protocol: Arc<Config>,
    venue: Arc<dyn Venue>,
    evicted: oneshot::Receiver<()>,
) {
    tune(&stream);
    let Ok(address) = stream.local_addr() else { return };
    let login_due = Instant::now() + LOGIN_TIME;
    let (opened, channel) = oneshot::channel();
    let login = Login::new(Arc::clone(&venue), opened);
    let protocol = async {
        let (_, session) = russh::server::start_stream(protocol, stream, login).await?;
        session.await
    };
    let visit = async {
        let (request, input, output) = tokio::select! {
            Some(request) = wait_for_request(channel, address) => request,
            () = sleep_until(login_due) => return,
            _ = evicted => return,
        };
        let has_terminal = request.size.is_some();
        let farewell = match venue.receive(request) {
            Ok(visit) => relay(visit, has_terminal, input, &output).await,
            Err(sentence) => Some(Farewell::refusal(sentence)),
        };
        let is_download = farewell.as_ref().is_some_and(|farewell| farewell.download.is_some());
        let hang_up = async {
            let Some(Farewell { text, was_served, download: _kept }) = farewell else {
                return output.close().await;
            };
            // Without a terminal the output may be a file, which must get no sentence.
            if has_terminal {
                output.data_bytes(text).await?;
            } else if !text.is_empty() {
                output.extended_data_bytes(STDERR, text).await?;
            }
            output.exit_status(u32::from(!was_served)).await?;
            output.eof().await?;
            output.close().await?;
            std::future::pending::<Result<(), russh::Error>>().await
        };
        timeout(if is_download { WRITE_TIME } else { HANG_UP_TIME }, hang_up).await.ok();
    };
    tokio::select! {
        _ = protocol => {}
        () = visit => {}
    }
}

/// Waits until the visitor says what they want.
async fn wait_for_request(
    channel: oneshot::Receiver<(Visitor, Channel<Msg>)>,
    address: SocketAddr,
) -> Option<(Request, ChannelReadHalf, ChannelWriteHalf<Msg>)> {
    let (visitor, channel) = channel.await.ok()?;
    let (mut input, output) = channel.split();
    let mut variables = HashMap::new();
    let mut size = None;
    let command = loop {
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
            ChannelMsg::RequestShell { .. } => break None,
            ChannelMsg::Exec { command, .. } => {
                break Some(String::from_utf8_lossy(&command).into_owned());
            }
            ChannelMsg::RequestSubsystem { .. } => break Some(String::new()),
            _ => {}
        }
    };
    Some((Request { visitor, variables, size, command, address }, input, output))
}

/// Moves bytes until the visit ends, and returns its farewell. `None` if the line ends first.
async fn relay(
    visit: Visit,
    has_terminal: bool,
    input: ChannelReadHalf,
    output: &ChannelWriteHalf<Msg>,
) -> Option<Farewell> {
    let (frames, mut to_send) = mpsc::channel::<Vec<u8>>(1);
    let (line, receiving) = Line::new(frames);
    let (ended, mut farewell) = oneshot::channel();
    let thread = thread::Builder::new().name("visitor".into());
    if let Err(error) = thread.spawn(move || drop(ended.send(visit(line)))) {
        failures::log(format!("no thread could be started for a visitor: {error}"));
        return Some(Farewell::refusal(t!("server-too-busy")));
    }
    let mut write = pin!(async {
        while let Some(frame) = to_send.recv().await {
            timeout(WRITE_TIME, output.data_bytes(frame)).await.ok()?.ok()?;
        }
        Some(())
    });
    let mut read = pin!(read(input, has_terminal.then_some(&receiving)));
    tokio::select! {
        written = &mut write => written.and(farewell.await.ok()),
        () = &mut read => None,
        // Somebody who has been sent away cannot hold the line by reading nothing.
        farewell = &mut farewell, if has_terminal => timeout(HANG_UP_TIME, write).await.ok()?.and(farewell.ok()),
    }
}

/// Without a terminal nobody takes input, so it is dropped.
async fn read(mut input: ChannelReadHalf, line: Option<&Receiving>) {
    let mut reader = InputReader::default();
    let mut paid_until = Instant::now();
    let mut pay = |cost: Duration| {
        let saved_up = Instant::now().checked_sub(BURST).unwrap_or(paid_until);
        paid_until = paid_until.max(saved_up) + cost;
        paid_until
    };
    while let Some(message) = input.wait().await {
        match message {
            ChannelMsg::Data { data } if let Some(line) = line => {
                let mut chunks = data.chunks(BYTES_AT_ONCE).peekable();
                while let Some(chunk) = chunks.next() {
                    let reports = reader.read(chunk, chunks.peek().is_some());
                    let cost =
                        TIME_PER_EVENT * reports.len() as u32 + TIME_PER_BYTE * chunk.len() as u32;
                    line.take_input(reports);
                    wait_until(pay(cost)).await;
                }
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } if let Some(line) = line => {
                line.resize((col_width, row_height));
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
