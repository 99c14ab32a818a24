//! Opening a room: the port, the threads behind it, and closing them again.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use russh::keys::{HashAlg, PrivateKey};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::guest::GuestLook;
use super::{connection, host_key, keeper, login};
use crate::room::{Pass, Refusal, Room, Seat, SharedRoom};
use crate::settings::{Config, data_folder};
use crate::system::new_invitation;
use crate::text::{printable, t};
use crate::ui::{Event, Hosting, RoomRequest};
use crate::{failures, system};

const USUAL_ADDRESS: &str = "0.0.0.0:2222";
/// Past this many connections that have not logged in, the oldest is closed. To refuse the newest
/// would let idle connections keep friends out.
const MOST_STRANGERS: usize = 64;
/// How long a closing room waits for its last words to reach the guests.
const FAREWELL_TIME: Duration = Duration::from_secs(2);
/// How long to wait after a connection could not be accepted, as when files have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// The right to open rooms on this computer. Dropping it waits for the last words of the last one.
pub struct Rooms {
    /// Where the host's own theme is, for guests.
    config: Config,
    events: Sender<Event>,
    /// The thread of the last room, which may still be taking leave of its guests.
    last_server: Mutex<Option<JoinHandle<()>>>,
}

impl Rooms {
    /// The host hears of each change to a room as an event.
    pub fn new(config: Config, events: Sender<Event>) -> Self {
        Self { config, events, last_server: Mutex::default() }
    }

    /// Opens a room, or fails with a sentence for the host.
    pub fn open(&self, request: RoomRequest) -> Result<Hosting, String> {
        let look = GuestLook::new(&request.settings, &self.config);
        look.activate_language();
        let typed = request.settings.listen.as_deref().unwrap_or(USUAL_ADDRESS);
        let address: SocketAddr = typed
            .replace("localhost:", "127.0.0.1:")
            .parse()
            .map_err(|_| t!("room-bad-address", address = printable(typed)))?;
        let key = load_key()?;
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        let room = SharedRoom::new(Room::new(new_invitation(), request.mode, request.setup));
        let (server, port) = self.start(address, key, &room, look).map_err(|error| match error
            .kind()
        {
            io::ErrorKind::AddrInUse => t!("room-port-in-use", address = address.to_string()),
            _ => t!("room-cannot-listen", address = address.to_string(), cause = error.to_string()),
        })?;
        let events = self.events.clone();
        let seat = Seat::new(room, Pass::Host, move || drop(events.send(Event::RoomChanged)));
        Ok(Hosting {
            seat,
            addresses: addresses(address.ip()),
            port,
            fingerprint,
            new_invitation,
            _server: Box::new(server),
        })
    }

    /// Returns the port too, since the system may have chosen it.
    fn start(
        &self,
        address: SocketAddr,
        key: PrivateKey,
        room: &Arc<SharedRoom>,
        look: GuestLook,
    ) -> io::Result<(Server, u16)> {
        // The last room may still have the port.
        let mut last_server = self.wait_for_last_server();
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let door = connection::Door::new(protocol(key), Arc::clone(room), look);
        let (stop, stopped) = oneshot::channel();
        let server = Server { room: Arc::clone(room), _stop: stop };
        *last_server =
            Some(spawn("ssh", room, move |_| runtime.block_on(accept(listener, door, stopped)))?);
        spawn("keeper", room, keeper::keep)?;
        Ok((server, port))
    }

    fn wait_for_last_server(&self) -> MutexGuard<'_, Option<JoinHandle<()>>> {
        let mut last_server = self.last_server.lock().unwrap_or_else(PoisonError::into_inner);
        last_server.take().map(JoinHandle::join);
        last_server
    }
}

impl Drop for Rooms {
    fn drop(&mut self) {
        drop(self.wait_for_last_server());
    }
}

/// Dropping it closes the room, and then the port, without waiting for either.
struct Server {
    room: Arc<SharedRoom>,
    _stop: oneshot::Sender<()>,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.room.change_for_all(|room| room.shut_down(Refusal::Closed, system::now()));
    }
}

/// Starts a thread that a room cannot do without. If it panics, the room closes and all are told.
fn spawn(
    name: &str,
    room: &Arc<SharedRoom>,
    work: impl FnOnce(&Arc<SharedRoom>) + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let room = Arc::clone(room);
    thread::Builder::new().name(name.into()).spawn(move || {
        if failures::catch(|| work(&room)).is_none() {
            room.change_for_all(|room| room.shut_down(Refusal::Broken, system::now()));
        }
    })
}

fn load_key() -> Result<PrivateKey, String> {
    let folder = data_folder().ok_or_else(|| t!("room-no-folder"))?;
    host_key::load(&folder).map_err(|error| {
        let path = folder.join(host_key::FILE_NAME);
        t!("room-bad-key", path = printable(path.display()), cause = printable(&error))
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
    config.methods = login::methods();
    // Only a key of a kind that cannot be checked is ever rejected, and an agent may offer many.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 20;
    config.max_channels = 1;
    // These bound what is held for a guest who writes too fast, or reads too slowly.
    config.window_size = 1 << 15;
    config.channel_buffer_size = 8;
    config.event_buffer_size = 2;
    // These are counted from the connection, and find a client that is there but has hung.
    config.keepalive_interval = Some(connection::LOGIN_TIME);
    config.keepalive_max = 1;
    config.inactivity_timeout = None;
    config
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
        failures::panic_if_asked("ssh");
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
