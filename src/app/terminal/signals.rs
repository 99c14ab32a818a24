//! Hearing signals as events, and stopping as a shell's job does.

#[cfg(not(unix))]
pub use elsewhere::Signals;
#[cfg(unix)]
pub use unix::Signals;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::{self, Receiver, Sender};
    use std::thread;
    use std::time::Duration;

    use nix::sys::signal::{self, SigSet, Signal};
    use nix::unistd::{Pid, getpgrp, tcgetpgrp};
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    use crate::terminal::screen;
    use crate::ui::Event;

    /// How often a job in the background looks whether it has the terminal. A shell need not say.
    const LOOK_INTERVAL: Duration = Duration::from_millis(100);
    const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// Signals are caught before the terminal is taken, and heard once [`Signals::listen`] runs.
    pub struct Signals {
        caught: Option<signal_hook::iterator::Signals>,
        /// Tells the thread that waits for SIGTSTP to let the next one stop the process. It
        /// drops what it is sent when the process goes on.
        stop_requests: Option<Sender<Sender<()>>>,
        is_told_to_end: Arc<AtomicBool>,
    }

    impl Signals {
        /// Signals must be caught before any thread is started, since threads inherit a block.
        pub fn catch() -> io::Result<Self> {
            // With a handler SIGTSTP could never stop us, so it is blocked and waited for.
            SigSet::from(Signal::SIGTSTP).thread_block()?;
            let is_told_to_end = Arc::default();
            for signal in ENDINGS {
                signal_hook::flag::register(signal, Arc::clone(&is_told_to_end))?;
            }
            let others = ENDINGS.into_iter().chain([SIGCONT, SIGWINCH]);
            let caught = Some(signal_hook::iterator::Signals::new(others)?);
            Ok(Self { caught, stop_requests: None, is_told_to_end })
        }

        pub fn listen(&mut self, events: &Sender<Event>) {
            let Some(caught) = self.caught.take() else { return };
            let (stop_requests, inbox) = mpsc::channel();
            self.stop_requests = Some(stop_requests);
            let [for_signals, for_stops, for_hang_up] = [(); 3].map(|()| events.clone());
            screen::spawn_vital(move || forward(caught, &for_signals));
            screen::spawn_vital(move || wait_for_stops(&inbox, &for_stops));
            screen::spawn_vital(move || watch_for_hang_up(&for_hang_up));
        }

        /// Sends on only what signals say, for a process that has no terminal to lose or to lend.
        pub fn listen_without_a_terminal(&mut self, events: &Sender<Event>) {
            let Some(caught) = self.caught.take() else { return };
            let events = events.clone();
            screen::spawn_vital(move || forward(caught, &events));
        }

        /// Waits until the job has the terminal again. It fails if the job is told to end instead, as
        /// by `kill %1`, since touching the terminal from the background would only stop it again.
        pub fn wait_for_the_terminal(&self) -> io::Result<()> {
            while tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != getpgrp()) {
                if self.is_told_to_end.load(Ordering::Relaxed) {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                thread::sleep(LOOK_INTERVAL);
            }
            Ok(())
        }

        /// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it goes on.
        /// Where no shell could continue it, the system discards SIGTSTP, and it returns at once.
        pub fn stop_job(&self) {
            let (request, continued) = mpsc::channel();
            if self.stop_requests.as_ref().is_some_and(|requests| requests.send(request).is_ok())
                && signal::kill(Pid::this(), Signal::SIGTSTP).is_ok()
            {
                continued.recv().ok();
            }
        }
    }

    fn forward(mut caught: signal_hook::iterator::Signals, events: &Sender<Event>) {
        for signal in &mut caught {
            let event = match signal {
                SIGCONT => Event::Continued,
                SIGWINCH => Event::Resized(screen::measure()),
                _ => Event::Quit,
            };
            events.send(event).ok();
        }
    }

    fn wait_for_stops(requests: &Receiver<Sender<()>>, events: &Sender<Event>) -> nix::Result<()> {
        let stop = SigSet::from(Signal::SIGTSTP);
        loop {
            stop.wait()?;
            if let Ok(_request) = requests.try_recv() {
                stop.thread_unblock()?;
                // One signal stops a wrapper script and us. With two, the shell could continue the
                // job between them, and we would stay stopped.
                let own_group = Pid::from_raw(0);
                signal::kill(own_group, Signal::SIGTSTP)?;
                stop.thread_block()?;
            } else {
                events.send(Event::Suspend).ok();
            }
        }
    }

    /// SIGHUP reaches only processes that the terminal controls, and crossterm spins on a dead one.
    fn watch_for_hang_up(events: &Sender<Event>) {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            events.send(Event::Quit).ok();
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::sync::mpsc::Sender;

    use crate::ui::Event;

    /// Windows has no jobs, and tells only of Ctrl-C and Ctrl-Break.
    pub struct Signals;

    impl Signals {
        pub fn catch() -> std::io::Result<Self> {
            Ok(Self)
        }

        pub fn listen_without_a_terminal(&mut self, events: &Sender<Event>) {
            let events = events.clone();
            // If this fails, Ctrl-C still ends the process, only with no farewell.
            ctrlc::set_handler(move || drop(events.send(Event::Quit))).ok();
        }

        pub fn listen(&mut self, events: &Sender<Event>) {
            self.listen_without_a_terminal(events);
        }

        pub fn stop_job(&self) {}

        pub fn wait_for_the_terminal(&self) -> std::io::Result<()> {
            Ok(())
        }
    }
}
