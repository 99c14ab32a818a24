//! The encoding of a player's name, which AVF, RAWVF and old RMV files do not declare.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector sees at most this much of a name, since a damaged file's can be any length.
const SAMPLE_BYTES: usize = 1024;

/// How to decode a name whose file does not declare an encoding. The default detects it from the
/// name alone. No detector is sure of a few letters, so a country helps, and a label settles it.
///
/// ```
/// use minesweeper::formats::{self, Format, NameEncoding};
///
/// let file = b"Player: \xc8\xc2\xc0\xcd\nWidth: 2\nHeight: 1\nBoard:\n*0\n";
/// let encoding = NameEncoding::from_label("windows-1251")?;
/// let replay = formats::read_replay_with(file, Format::Rawvf, encoding)?;
/// assert_eq!(replay.player.as_deref(), Some("ИВАН"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NameEncoding {
    stated: Option<&'static Encoding>,
    /// Two ASCII letters in lower case, as the detector requires.
    country: Option<[u8; 2]>,
}

/// A label that [`NameEncoding::from_label`] does not know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{label:?} is not a code page; use one such as gbk, shift_jis, windows-1251 or utf-8")]
pub struct UnknownEncoding {
    label: String,
}

impl NameEncoding {
    /// Detects each name's encoding, and favours those of a country, given as two letters such as
    /// `CN`. Anything else is no hint. A name that is valid UTF-8 is always taken as UTF-8.
    pub fn for_country(country: &str) -> Self {
        match *country.to_ascii_lowercase().as_bytes() {
            [first @ b'a'..=b'z', second @ b'a'..=b'z'] => {
                Self { stated: None, country: Some([first, second]) }
            }
            _ => Self::default(),
        }
    }

    /// Decodes every such name as the label says: `gbk`, `cp1251`, or any other label of the WHATWG
    /// Encoding Standard for an encoding that agrees with ASCII.
    pub fn from_label(label: &str) -> Result<Self, UnknownEncoding> {
        match Encoding::for_label(label.as_bytes()) {
            Some(encoding) if encoding.is_ascii_compatible() => {
                Ok(Self { stated: Some(encoding), country: None })
            }
            _ => Err(UnknownEncoding { label: label.to_owned() }),
        }
    }

    /// The encoding in which to read this name.
    pub(super) fn of(self, name: &[u8]) -> &'static Encoding {
        if let Some(encoding) = self.stated {
            return encoding;
        }
        let sample = &name[..name.len().min(SAMPLE_BYTES)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, sample.len() == name.len());
        detector.guess(self.country.as_ref().map(|letters| &letters[..]), Utf8Detection::Allow)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

    use super::*;
    use crate::formats::name;

    fn check(name_encoding: NameEncoding, written_in: &'static Encoding, names: &[&str]) {
        for &expected in names {
            let found = name::decode(&written_in.encode(expected).0, name_encoding);
            assert_eq!(found.as_deref(), Some(expected), "{name_encoding:?}");
        }
    }

    #[test]
    fn utf8_is_taken_as_utf8_in_every_country() {
        for country in ["", "CN", "RU", "US"] {
            check(NameEncoding::for_country(country), UTF_8, &["иван", "王小明", "José", "plain"]);
        }
    }

    #[test]
    fn a_name_is_read_in_the_code_page_of_its_country() {
        let country = NameEncoding::for_country;
        check(country("CN"), GBK, &["王小明", "张鑫", "李喆", "Wang Wei (王伟)", "扫雷123"]);
        check(country("ru"), WINDOWS_1251, &["Сергей", "Ольга", "Пётр Иванов"]);
        check(country("DE"), WINDOWS_1252, &["Müller", "José", "Conceição", "Åsa Öberg"]);
        check(country("JP"), SHIFT_JIS, &["山田太郎", "さくら"]);
    }

    #[test]
    fn cyrillic_does_not_become_chinese_without_a_hint() {
        check(NameEncoding::default(), WINDOWS_1251, &["Ольга", "Пётр Иванов"]);
        // The detector is unsure of four letters, but it keeps to one letter a byte.
        assert!(NameEncoding::default().of(&WINDOWS_1251.encode("ИВАН").0).is_single_byte());
    }

    #[test]
    fn a_label_settles_a_name_that_cannot_be_detected() {
        // In GBK this name is valid UTF-8 too.
        check(NameEncoding::from_label("GBK").unwrap(), GBK, &["郑伟"]);
        check(NameEncoding::from_label("cp1251").unwrap(), WINDOWS_1251, &["ИВАН", "Иван"]);
    }

    #[test]
    fn an_unknown_label_is_an_error_and_an_odd_country_is_no_hint() {
        for label in ["", "klingon", "utf-16", "replacement"] {
            let message = NameEncoding::from_label(label).unwrap_err().to_string();
            assert!(message.starts_with(&format!("{label:?} is not a code page")), "{message}");
        }
        for country in ["", "C", "419", "é", "a."] {
            assert_eq!(NameEncoding::for_country(country), NameEncoding::default());
        }
    }
}
