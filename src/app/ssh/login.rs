//! Logging in, which never asks for a password, and the one channel that a connection may have.

use std::sync::Arc;
use std::time::Duration;

use russh::keys::HashAlg;
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, MethodKind, MethodSet, Pty};
use tokio::sync::oneshot;

use crate::room::SharedRoom;

/// A wrong invitation takes this long, so that none can be found by trying.
const REFUSAL_TIME: Duration = Duration::from_secs(1);

/// Who has logged in, by the user name `WORD+NAME`.
#[derive(Default)]
pub struct Visitor {
    /// The invitation or a guest's secret, unless it is wrong.
    pub word: String,
    pub name: String,
    /// The fingerprint of a key that they have proved to hold.
    pub key: Option<String>,
}

/// A login grants one session. russh refuses whatever is not handled here, such as forwarding.
pub struct Login {
    room: Arc<SharedRoom>,
    visitor: Visitor,
    opened: Option<oneshot::Sender<(Visitor, Channel<Msg>)>>,
}

/// A client tries its keys first. The second method lets in one that has none, and asks nothing.
pub fn methods() -> MethodSet {
    MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..])
}

fn split_user(user: &str) -> (&str, &str) {
    user.split_once('+').unwrap_or((user, ""))
}

impl Login {
    pub fn new(room: Arc<SharedRoom>, opened: oneshot::Sender<(Visitor, Channel<Msg>)>) -> Self {
        Self { room, visitor: Visitor::default(), opened: Some(opened) }
    }

    /// Even a wrong invitation is let through, only to be told so. Refused, ssh would ask for a
    /// password, and a friend would type their real one.
    async fn accept(&mut self, user: &str, key: Option<String>) -> Result<Auth, russh::Error> {
        let (word, name) = split_user(user);
        if !self.room.lock().admits(word) {
            tokio::time::sleep(REFUSAL_TIME).await;
        }
        self.visitor = Visitor { word: word.to_ascii_lowercase(), name: name.to_owned(), key };
        Ok(Auth::Accept)
    }
}

impl Handler for Login {
    type Error = russh::Error;

    /// Only somebody who is to get a seat by the invitation is asked for a key.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        if self.room.lock().invitation().admits(split_user(user).0) {
            return Ok(Auth::Reject {
                proceed_with_methods: Some(methods()),
                partial_success: false,
            });
        }
        self.accept(user, None).await
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        self.accept(user, Some(key.public_key.fingerprint(HashAlg::Sha256).to_string())).await
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        self.accept(user, None).await
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if let Some(opened) = self.opened.take() {
            reply.accept().await;
            opened.send((std::mem::take(&mut self.visitor), channel)).ok();
        }
        Ok(())
    }

    /// Every request must be answered, in order, or PuTTY never sees its shell start.
    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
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
