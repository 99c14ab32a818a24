//! Opening a room: the port, the threads behind it, and closing them again.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use russh::keys::{HashAlg, PrivateKey};
use russh::{MethodKind, MethodSet};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::guest::GuestLook;
use super::{connection, host_key, keeper};
use crate::room::{Invitation, Room, SharedRoom};
use crate::settings::data_folder;
use crate::system;
use crate::terminal::GUEST_THREAD;
use crate::text::{printable, t};
use crate::ui::{Hosting, RoomRequest};

const USUAL_ADDRESS: &str = "0.0.0.0:2222";
/// Past this many connections that have not logged in, the oldest is closed. To refuse the newest
/// would let idle connections keep friends out.
const MOST_STRANGERS: usize = 64;
/// How long a closing room waits for its last words to reach the guests.
const FAREWELL_TIME: Duration = Duration::from_secs(2);
/// How long to wait after a connection could not be accepted, as when files have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Dropping it closes the room and the port.
struct Server {
    room: Arc<SharedRoom>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.room.change_for_all(|room| room.close(system::now()));
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

fn new_invitation() -> Invitation {
    // The thread's generator is a cryptographic one, seeded by the system.
    Invitation::new(rand::random())
}

pub fn open_room(request: RoomRequest) -> Result<Hosting, String> {
    let typed = request.settings.listen.as_deref().unwrap_or(USUAL_ADDRESS);
    let address: SocketAddr = typed
        .replace("localhost:", "127.0.0.1:")
        .parse()
        .map_err(|_| t!("room-bad-address", address = printable(typed)))?;
    let key = load_key()?;
    let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
    let room = SharedRoom::new(Room::new(new_invitation(), request.mode, request.setup));
    let look = GuestLook::new(request.settings, request.config);
    let (server, port) = start(address, key, &room, look).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => t!("room-port-in-use", address = address.to_string()),
        _ => t!("room-cannot-listen", address = address.to_string(), cause = error.to_string()),
    })?;
    Ok(Hosting {
        room,
        addresses: addresses(address.ip()),
        port,
        fingerprint,
        new_invitation,
        _server: Box::new(server),
    })
}

fn load_key() -> Result<PrivateKey, String> {
    let folder = data_folder().ok_or_else(|| t!("room-no-folder"))?;
    host_key::load(&folder).map_err(|error| {
        let path = folder.join(host_key::FILE_NAME);
        t!(
            "room-bad-key",
            path = printable(&path.to_string_lossy()),
            cause = printable(&error.to_string())
        )
    })
}

/// What a guest may type to reach a room that listens here. The system's own list of interfaces
/// tells, so no packet is sent.
fn addresses(listening: IpAddr) -> Vec<String> {
    if !listening.is_unspecified() {
        return vec![listening.to_string()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let own = interfaces.iter().map(if_addrs::Interface::ip);
    let mut found: Vec<IpAddr> =
        own.filter(|ip| !ip.is_loopback() && ip.is_ipv4() == listening.is_ipv4()).collect();
    found.dedup();
    found.iter().map(IpAddr::to_string).chain(["localhost".to_owned()]).collect()
}

fn protocol(key: PrivateKey) -> russh::server::Config {
    let mut config = russh::server::Config::default();
    config.keys = vec![key];
    // The invitation is the user name, so there is no key or password to ask for.
    config.methods = MethodSet::from(&[MethodKind::None][..]);
    config.auth_rejection_time = Duration::from_secs(1);
    config.max_auth_attempts = 2;
    config.max_channels = 1;
    // These bound what is held for a guest who writes too fast, or reads too slowly.
    config.window_size = 1 << 15;
    config.channel_buffer_size = 8;
    config.event_buffer_size = 2;
    // A line that has been dead for thirty seconds is dropped.
    config.keepalive_interval = Some(Duration::from_secs(10));
    config.keepalive_max = 2;
    config.inactivity_timeout = None;
    config
}

/// Returns the port too, since the system may have chosen it.
fn start(
    address: SocketAddr,
    key: PrivateKey,
    room: &Arc<SharedRoom>,
    look: GuestLook,
) -> io::Result<(Server, u16)> {
    // The theme decides about a guest's colours, whatever the host's own NO_COLOR says.
    crossterm::style::force_color_output(true);
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let door = connection::Door::new(protocol(key), Arc::clone(room), look);
    let (stop, stopped) = oneshot::channel();
    let thread = thread::Builder::new()
        .name(GUEST_THREAD.into())
        .spawn(move || runtime.block_on(accept(listener, door, stopped)))?;
    let kept = Arc::clone(room);
    thread::spawn(move || keeper::keep(&kept));
    Ok((Server { room: Arc::clone(room), running: Some((stop, thread)) }, port))
}

async fn accept(
    listener: tokio::net::TcpListener,
    door: Arc<connection::Door>,
    mut stopped: oneshot::Receiver<()>,
) {
    door.look.activate_language();
    let mut connections = JoinSet::new();
    // A connection that has not logged in lasts only while its sender is kept here.
    let mut strangers: VecDeque<oneshot::Sender<()>> = VecDeque::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            _ = &mut stopped => break,
        };
        let Ok((stream, _)) = accepted else {
            tokio::time::sleep(ACCEPT_PAUSE).await;
            continue;
        };
        strangers.retain(|stranger| !stranger.is_closed());
        if strangers.len() >= MOST_STRANGERS {
            strangers.pop_front();
        }
        let (stranger, evicted) = oneshot::channel();
        strangers.push_back(stranger);
        connections.spawn(connection::serve(stream, Arc::clone(&door), evicted));
    }
    drop((listener, strangers));
    let all_gone = async { while connections.join_next().await.is_some() {} };
    tokio::time::timeout(FAREWELL_TIME, all_gone).await.ok();
}
