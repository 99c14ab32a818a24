//! A full room on loopback: how long a guest's keys take, and what a guest costs the host.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::{OURS, compare, report};

pub const PACE: Duration = Duration::from_millis(100);
const MOVES: u32 = 100;
/// Each guest walks in a square, and flags and unflags as they go.
const WALK: [&str; 7] = ["l", "f", "j", "h", "f", "k", "n"];

pub fn run() {
    // A match needs two, so the lone guest has a partner who does nothing.
    let (alone, two_mib) = measure(2, 1);
    let (crowded, full_mib) = measure(32, 32);
    compare_keys("32 guests", &crowded, &alone);
    report("memory for each guest at 80x24, MiB", (full_mib - two_mib) / 30.0);
}

/// Both lists of times must be sorted.
pub fn compare_keys(crowd: &str, crowded: &[f64], alone: &[f64]) {
    for (name, share) in [("median", 0.5), ("99th percentile", 0.99)] {
        let at = |times: &[f64]| times[((times.len() - 1) as f64 * share) as usize];
        compare(
            &format!("key among {crowd} against alone, {name}, ms"),
            [[at(crowded), at(alone)]],
        );
    }
}

/// A client that comes by the invitation, with the key in a file or with `none`.
pub fn ssh(listening: &serde_json::Value, name: &str, key: &str) -> Child {
    let invitation = listening["invitation"].as_str().unwrap();
    let login = format!("-p {} {invitation}+{name}@127.0.0.1", listening["port"]);
    let options = "-tt -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=QUIET -o IdentityAgent=none";
    let mut ssh = Command::new("ssh");
    ssh.args(format!("{options} -o IdentityFile={key} {login}").split(' '))
        .env("TERM", "xterm-256color");
    ssh.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// One of a process's figures, which for memory is in KiB.
pub fn status(process: &Child, name: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let figure = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    figure.unwrap().parse().unwrap()
}

/// The sorted milliseconds that keys took to reach their own screen, and the host's peak memory.
fn measure(guests: u32, moving: u32) -> (Vec<f64>, f64) {
    let home = tempfile::tempdir().unwrap();
    let mut host = Command::new(OURS);
    host.args(
        "host --headless --json --mode coop --level expert --lang en --listen 127.0.0.1:0"
            .split(' '),
    );
    host.env("XDG_DATA_HOME", home.path()).env("XDG_CONFIG_HOME", home.path());
    let mut host = host.stdout(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
    let listening: serde_json::Value = serde_json::from_str(&log.next().unwrap()).unwrap();
    let mut clients = Vec::new();
    for guest in 0..guests {
        clients.push(ssh(&listening, &format!("g{guest}"), "none"));
        log.next();
    }
    for client in &mut clients {
        client.stdin.as_mut().unwrap().write_all(b" ").unwrap();
    }
    assert!(log.next().unwrap().contains("started"));

    let began = Instant::now() + Duration::from_secs(1);
    let mut times: Vec<f64> = thread::scope(|scope| {
        let players = clients.iter_mut().zip(0..moving);
        let threads: Vec<_> = players
            .map(|(client, guest)| scope.spawn(move || play(client, began + PACE * guest / guests)))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let peak_kib = status(&host, "VmHWM:");
    for mut process in clients.into_iter().chain([host]) {
        process.kill().unwrap();
        process.wait().unwrap();
    }
    times.sort_by(f64::total_cmp);
    (times, peak_kib / 1024.0)
}

/// Each move goes with the key that switches flag mode, whose badge tells the guest's own frame
/// from those that the others cause.
pub fn play(client: &mut Child, began: Instant) -> Vec<f64> {
    let mut output = client.stdout.take().unwrap();
    let (seen, badges) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 15];
        while let Ok(len @ 1..) = output.read(&mut buffer) {
            if buffer[..len].windows(6).any(|bytes| bytes == b"[flag]") {
                seen.send(Instant::now()).ok();
            }
        }
    });
    let mut times = Vec::new();
    for (turn, key) in (0..MOVES).zip(WALK.iter().cycle()) {
        // One who has been held up does not catch up in a burst.
        thread::sleep(
            (began + PACE * turn).saturating_duration_since(Instant::now()).max(PACE / 2),
        );
        let sent = Instant::now();
        client.stdin.as_mut().unwrap().write_all(format!("{key}x").as_bytes()).unwrap();
        if turn % 2 == 0 {
            // After a stall, two switches can share a frame and show nothing. That counts as a second.
            let shown =
                badges.recv_timeout(Duration::from_secs(1)).unwrap_or_else(|_| Instant::now());
            times.push((shown - sent).as_secs_f64() * 1e3);
        }
    }
    times
}
