//! What lets a guest in, and what brings them back to their own seat.

use subtle::ConstantTimeEq;

/// Letters and digits that are not taken for one another. Each stands for five bits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 16;

/// Eighty random bits, as a user name for ssh.
#[derive(Clone, Debug)]
pub struct Invitation(String);

impl Invitation {
    /// The bits must be ones that nobody can guess.
    pub fn new(random_bits: u128) -> Self {
        let letter =
            |index: usize| ALPHABET[(random_bits >> (5 * index)) as usize % ALPHABET.len()];
        Self((0..LENGTH).map(letter).map(char::from).collect())
    }

    /// An invitation that was made earlier and kept. `None` if the text cannot be one.
    pub fn kept(text: &str) -> Option<Self> {
        let is_one = text.len() == LENGTH && text.bytes().all(|letter| ALPHABET.contains(&letter));
        is_one.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The comparison takes the same time however much of the text is right.
    pub fn admits(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.to_ascii_lowercase().as_bytes()).into()
    }
}

/// A club numbers its members from 1, and gives no number twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(pub i64);

/// What shows that a guest is the one who took a seat.
#[derive(Clone, Debug)]
pub enum Credential {
    /// The fingerprint of an ssh key that they have proved to hold.
    Key(String),
    /// For a guest with no key, a secret that only they were told. It lets them in by itself.
    Secret(String),
    Member(MemberId),
}

impl Credential {
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Key(own), Self::Key(other)) => own == other,
            (Self::Secret(own), Self::Secret(other)) => Invitation(own.clone()).admits(other),
            (Self::Member(own), Self::Member(other)) => own == other,
            _ => false,
        }
    }
}
