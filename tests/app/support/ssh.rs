//! A room's or a club's server, and real ssh clients for it, on loopback only.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::Value;

use super::Home;
use super::pty::Pty;

/// No option here hides a question or a warning, as `BatchMode` and `StrictHostKeyChecking=no` would.
pub const SSH_OPTIONS: &str = "-F /dev/null -o UserKnownHostsFile=known_hosts -o GlobalKnownHostsFile=/dev/null -o IdentityAgent=none";
pub const NO_KEY: &str = "-o IdentityFile=none";

pub struct Server {
    pub process: Child,
    log: Receiver<Value>,
    pub listening: Value,
}

impl Server {
    /// The command must log JSON.
    pub fn start(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, log) = mpsc::channel();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                sender.send(serde_json::from_str(&line).unwrap()).ok();
            }
        });
        let mut server = Self { process, log, listening: Value::Null };
        server.listening = server.next("listening");
        server
    }

    pub fn next(&self, event: &str) -> Value {
        loop {
            let logged: Value = self.log.recv_timeout(Duration::from_secs(30)).expect(event);
            if logged["event"] == event {
                return logged;
            }
        }
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.listening["port"])
    }

    pub fn login(&self, suffix: &str) -> String {
        let invitation = self.listening["invitation"].as_str().unwrap();
        format!("-p {} {invitation}{suffix}@127.0.0.1", self.listening["port"])
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// ssh for a guest who has no key, and has accepted the host's.
pub fn ssh(home: &Home, login: &str) -> Pty {
    home.run_in_shell(&format!(
        "exec ssh {SSH_OPTIONS} -o StrictHostKeyChecking=accept-new {NO_KEY} {login}"
    ))
}

pub fn ssh_with_key(home: &Home, kind: &str, login: &str) -> Pty {
    let make = format!("[ -f {kind} ] || ssh-keygen -q -N '' -t {kind} -f {kind}");
    home.run_in_shell(&format!(
        "{make}; exec ssh {SSH_OPTIONS} -o StrictHostKeyChecking=accept-new -i {kind} {login}"
    ))
}

/// All that ssh prints without a terminal. It must fail.
pub fn refused(home: &Home, arguments: &str) -> String {
    let mut command = Command::new("ssh");
    let options = format!("{SSH_OPTIONS} -o StrictHostKeyChecking=accept-new {NO_KEY} {arguments}");
    command.current_dir(home.path("")).args(options.split(' ')).stdin(Stdio::null());
    let output = command.output().unwrap();
    assert!(!output.status.success(), "{arguments}");
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
}

/// Goes to each cell from the top left corner, and opens it.
pub fn open(player: &mut Pty, cells: &[(usize, usize)]) {
    for &(row, col) in cells {
        player.send(&format!("\x1b[H\x1b[5~{}{} ", "j".repeat(row - 1), "l".repeat(col - 1)));
    }
}
