//! Logging in, which never asks for a password, and the one channel that a connection may have.

use std::sync::Arc;
use std::time::Duration;

use russh::keys::{HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, MethodKind, MethodSet, Pty};
use tokio::sync::oneshot;

use super::venue::{Venue, Visitor};

/// A wrong try takes this long. Only that connection waits, so no member is locked out by others.
const REFUSAL_TIME: Duration = Duration::from_secs(1);

/// A login grants one session. russh refuses whatever is not handled here, such as forwarding.
pub struct Login {
    venue: Arc<dyn Venue>,
    visitor: Visitor,
    /// The user name for which this connection has already been made to wait.
    slowed: Option<String>,
    opened: Option<oneshot::Sender<(Visitor, Channel<Msg>)>>,
}

/// A client tries its keys first. The second method lets in one that has none, and asks nothing.
pub fn methods() -> MethodSet {
    MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..])
}

fn try_another_way() -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
}

fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

impl Login {
    pub fn new(venue: Arc<dyn Venue>, opened: oneshot::Sender<(Visitor, Channel<Msg>)>) -> Self {
        Self { venue, visitor: Visitor::default(), slowed: None, opened: Some(opened) }
    }

    async fn slow_unless(&mut self, is_right: bool, user: &str) {
        if !is_right && self.slowed.replace(user.to_owned()).as_deref() != Some(user) {
            tokio::time::sleep(REFUSAL_TIME).await;
        }
    }

    /// Even a wrong try is let through, only to be told so. Refused, ssh would ask for a password,
    /// and a friend would type their real one.
    async fn accept(&mut self, user: &str, key: Option<String>) -> Result<Auth, russh::Error> {
        self.slow_unless(self.venue.admits(user, key.as_deref()), user).await;
        self.visitor = Visitor { user: user.to_owned(), key };
        Ok(Auth::Accept)
    }
}

impl Handler for Login {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        if self.venue.asks_for_a_key(user) {
            return Ok(try_another_way());
        }
        self.accept(user, None).await
    }

    /// An offer proves nothing, and is not remembered. It only lets a client find the right key.
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        self.slow_unless(self.venue.knows(user), user).await;
        let is_of_use = self.venue.admits(user, Some(&fingerprint(offer.public_key)));
        Ok(if is_of_use { Auth::Accept } else { try_another_way() })
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        let key = fingerprint(key.public_key);
        // Some clients sign with each of their keys without offering it first.
        if self.venue.knows(user) && !self.venue.admits(user, Some(&key)) {
            return Ok(try_another_way());
        }
        self.accept(user, Some(key)).await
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
