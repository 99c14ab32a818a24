//! The port, and the one thread that accepts its connections.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use russh::keys::{HashAlg, PrivateKey};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::venue::Venue;
use super::{connection, host_key, login};
use crate::failures;
use crate::files::HOST_KEY;
use crate::text::{self, printable, t};

const USUAL_ADDRESS: &str = "0.0.0.0:2222";
/// How long a closing server waits for its last words to reach the visitors.
const FAREWELL_TIME: Duration = Duration::from_secs(2);
/// How long to wait after a connection could not be accepted, as when files have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// A port that is open, and not yet served.
pub struct Port {
    listener: TcpListener,
    key: PrivateKey,
    /// The system may have chosen it.
    pub number: u16,
    /// What a visitor may type to reach it. There is at least one.
    pub addresses: Vec<String>,
}

/// Dropping it closes the port, without waiting for that.
pub struct Serving {
    _stop: oneshot::Sender<()>,
}

impl Port {
    /// Opens a port under the host key in a folder, or fails with a sentence.
    pub fn open(listen: Option<&str>, folder: &Path) -> Result<Self, String> {
        let typed = listen.unwrap_or(USUAL_ADDRESS);
        let address: SocketAddr = typed
            .replace("localhost:", "127.0.0.1:")
            .parse()
            .map_err(|_| t!("room-bad-address", address = printable(typed)))?;
        let key = host_key::load(folder).map_err(|error| {
            let path = folder.join(HOST_KEY);
            t!("room-bad-key", path = printable(path.display()), cause = printable(&error))
        })?;
        let bind = || {
            let listener = TcpListener::bind(address)?;
            listener.set_nonblocking(true)?;
            Ok((listener.local_addr()?.port(), listener))
        };
        let (number, listener) = bind().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => t!("room-port-in-use", address = address.to_string()),
            _ => t!("room-cannot-listen", address = address.to_string(), cause = error.to_string()),
        })?;
        Ok(Self { listener, key, number, addresses: addresses(address.ip()) })
    }

    pub fn fingerprint(&self) -> String {
        self.key.fingerprint(HashAlg::Sha256).to_string()
    }

    /// Starts the thread of the connections. `on_panic` is called if that dies.
    pub fn serve(
        self,
        venue: Arc<dyn Venue>,
        on_panic: impl FnOnce() + Send + 'static,
    ) -> io::Result<(Serving, JoinHandle<()>)> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener =
            runtime.block_on(async { tokio::net::TcpListener::from_std(self.listener) })?;
        let protocol = Arc::new(protocol(self.key));
        let (stop, stopped) = oneshot::channel();
        let thread = spawn_vital(
            "ssh",
            move || runtime.block_on(accept(listener, protocol, venue, stopped)),
            on_panic,
        )?;
        Ok((Serving { _stop: stop }, thread))
    }
}

/// Starts a thread that a room or a club cannot do without. `on_panic` must close that, and tell all.
pub fn spawn_vital(
    name: &str,
    work: impl FnOnce() + Send + 'static,
    on_panic: impl FnOnce() + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    thread::Builder::new()
        .name(name.into())
        .spawn(move || failures::catch(work).unwrap_or_else(on_panic))
}

/// What a visitor may type to reach a server that listens here. The system's own list of interfaces
/// tells, so no packet is sent.
fn addresses(listening: IpAddr) -> Vec<String> {
    if !listening.is_unspecified() {
        return vec![listening.to_string()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    let own = working.map(if_addrs::Interface::ip);
    let mut found: Vec<IpAddr> =
        own.filter(|ip| !ip.is_loopback() && ip.is_ipv4() == listening.is_ipv4()).collect();
    found.dedup();
    found.iter().map(IpAddr::to_string).chain(["localhost".to_owned()]).collect()
}

fn protocol(key: PrivateKey) -> russh::server::Config {
    let mut config = russh::server::Config::default();
    config.keys = vec![key];
    config.methods = login::methods();
    // An agent may offer many keys before the right one. A wrong try is slowed at the login.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 40;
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

/// The connections that have not logged in, oldest first. Each lasts only while its sender is kept.
#[derive(Default)]
struct Strangers(VecDeque<(IpAddr, oneshot::Sender<()>)>);

impl Strangers {
    /// Past the limit, the oldest from the busiest address is closed. To refuse the newest would let
    /// idle connections keep friends out, and so would closing the oldest of all under a flood.
    fn add(&mut self, from: IpAddr, limit: usize) -> oneshot::Receiver<()> {
        self.0.retain(|(_, stranger)| !stranger.is_closed());
        if self.0.len() >= limit {
            let mut counts: HashMap<IpAddr, usize> = HashMap::new();
            for (address, _) in &self.0 {
                *counts.entry(*address).or_default() += 1;
            }
            let most = counts.values().max();
            let oldest = self.0.iter().position(|(address, _)| counts.get(address) == most);
            self.0.remove(oldest.unwrap_or(0));
        }
        let (stranger, evicted) = oneshot::channel();
        self.0.push_back((from, stranger));
        evicted
    }
}

async fn accept(
    listener: tokio::net::TcpListener,
    protocol: Arc<russh::server::Config>,
    venue: Arc<dyn Venue>,
    mut stopped: oneshot::Receiver<()>,
) {
    text::activate(venue.language());
    let mut connections = JoinSet::new();
    let mut strangers = Strangers::default();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            _ = &mut stopped => break,
        };
        let Ok((stream, from)) = accepted else {
            tokio::time::sleep(ACCEPT_PAUSE).await;
            continue;
        };
        failures::panic_if_asked("ssh");
        let evicted = strangers.add(from.ip(), venue.most_strangers());
        connections.spawn(connection::serve(
            stream,
            Arc::clone(&protocol),
            Arc::clone(&venue),
            evicted,
        ));
    }
    drop((listener, strangers));
    let all_gone = async { while connections.join_next().await.is_some() {} };
    tokio::time::timeout(FAREWELL_TIME, all_gone).await.ok();
}

#[cfg(test)]
#[test]
fn a_flood_from_one_address_closes_only_its_own_connections() {
    let mut strangers = Strangers::default();
    let mut friend = strangers.add([127, 0, 0, 1].into(), 4);
    let mut flood = Vec::from_iter((0..9).map(|_| strangers.add([127, 0, 0, 2].into(), 4)));
    let is_open = |line: &mut oneshot::Receiver<()>| {
        line.try_recv() == Err(oneshot::error::TryRecvError::Empty)
    };
    assert!(is_open(&mut friend));
    assert_eq!(flood.iter_mut().map(is_open).filter(|&is_open| is_open).count(), 3);
}
