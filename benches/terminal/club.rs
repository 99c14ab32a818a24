//! A busy club on loopback: how long a member's keys take, and what members cost the server.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::room::{compare_keys, play, ssh, status};
use crate::{OURS, compare, report};

const MEMBERS: u32 = 100;
const VISITS: usize = 1000;
/// The members begin spread over this time, so that they do not all flag, and so save, in the same instant.
const ROUND: Duration = Duration::from_millis(730);
/// F7 and F8 begin an Expert game and an evil one.
const EXPERT: &[u8] = b"\x1b[18~ ";
const EVIL: &[u8] = b"\x1b[19~ ";

struct Club {
    server: Child,
    log: Lines<BufReader<ChildStdout>>,
    listening: Value,
    home: TempDir,
}

impl Club {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new(OURS);
        server.args("club --json --lang en --listen 127.0.0.1:0".split(' '));
        server.env("XDG_DATA_HOME", home.path()).env("XDG_CONFIG_HOME", home.path());
        let mut server = server.stdout(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(server.stdout.take().unwrap()).lines();
        let listening = serde_json::from_str(&log.next().unwrap().unwrap()).unwrap();
        let mut keygen = Command::new("ssh-keygen");
        keygen.args(["-q", "-N", "", "-t", "ed25519", "-f"]).arg(home.path().join("key"));
        assert!(keygen.status().unwrap().success());
        Self { server, log, listening, home }
    }

    /// A member who has come in, and has typed some keys.
    fn member(&mut self, name: &str, keys: &[u8]) -> Child {
        let mut client = ssh(&self.listening, name, self.home.path().join("key").to_str().unwrap());
        while !self.log.next().unwrap().unwrap().contains("joined") {}
        client.stdin.as_mut().unwrap().write_all(keys).unwrap();
        client
    }

    fn resident_mib(&self) -> f64 {
        status(&self.server, "VmRSS:") / 1024.0
    }

    /// The time that all its threads have spent on a core.
    fn cpu_ms(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.server.id())).unwrap();
        let figures = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        figures.map(|text| text.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6).sum()
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        end(&mut self.server);
    }
}

fn end(process: &mut Child) {
    process.kill().unwrap();
    process.wait().unwrap();
}

pub fn keys() {
    let (alone, _) = measure(1, 0);
    compare_keys("100 members", &measure(MEMBERS, 0).0, &alone);
    let (crowded, mib) = measure(MEMBERS, 2);
    compare_keys("100, 2 dealing,", &crowded, &alone);
    report("memory for each member at 80x24, MiB", mib);
}

/// The sorted milliseconds that keys took to reach their own screen, and the memory for a member.
fn measure(members: u32, dealers: u32) -> (Vec<f64>, f64) {
    let mut club = Club::start();
    let empty_mib = club.resident_mib();
    let mut clients =
        Vec::from_iter((0..members).map(|index| club.member(&format!("m{index}"), EXPERT)));
    let (dealing, playing) = clients.split_at_mut(dealers as usize);
    let is_over = &AtomicBool::new(false);
    let began = Instant::now() + Duration::from_secs(2);
    let mut times: Vec<f64> = thread::scope(|scope| {
        for client in dealing {
            let mut output = client.stdout.take().unwrap();
            thread::spawn(move || io::copy(&mut output, &mut io::sink()));
            scope.spawn(move || {
                // Keys wait for a deal, so at this pace there is always one under way.
                while !is_over.load(Ordering::Relaxed) {
                    client.stdin.as_mut().unwrap().write_all(EVIL).unwrap();
                    thread::sleep(Duration::from_millis(5));
                }
            });
        }
        let start =
            |(client, index)| scope.spawn(move || play(client, began + ROUND * index / members));
        let threads = Vec::from_iter(playing.iter_mut().zip(0..).map(start));
        let times = threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect();
        is_over.store(true, Ordering::Relaxed);
        times
    });
    let mib = (status(&club.server, "VmHWM:") / 1024.0 - empty_mib) / f64::from(members);
    clients.iter_mut().for_each(end);
    times.sort_by(f64::total_cmp);
    (times, mib)
}

pub fn idle() {
    let mut club = Club::start();
    let mut clients = Vec::from_iter((0..10).map(|index| club.member(&format!("m{index}"), b"")));
    thread::sleep(Duration::from_secs(1));
    let before = club.cpu_ms();
    thread::sleep(Duration::from_secs(5));
    report("CPU in 5 s with ten idle members, ms", club.cpu_ms() - before);
    clients.iter_mut().for_each(end);
}

/// Each visit plays a move. The first hundred are new members, who then come back.
pub fn come_and_go() {
    let mut club = Club::start();
    let mut after_the_first = 0.0;
    for visit in 0..VISITS {
        let mut client = club.member(&format!("m{}", visit % 100), &[EXPERT, b"q"].concat());
        io::copy(client.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
        assert!(client.wait().unwrap().success());
        if visit == 199 {
            after_the_first = club.resident_mib();
        }
    }
    compare("memory after 1,000 visits against 200, MiB", [[club.resident_mib(), after_the_first]]);
}
