//! Which key a letter of a non-Latin layout is on.

/// Letters, and under them the characters that the same keys type on a US keyboard.
const LAYOUTS: [(&str, &str); 8] = [
    // Russian, then the letters that Ukrainian and Belarusian put in place of some.
    ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),
    ("іїєў", "s]'o"),
    // Greek.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    // Hebrew.
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),
    // Arabic, then the letters in which Persian differs.
    ("ضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظ؟", "qwertyuiop[]asdfghjkl;'zxcvnm,./?"),
    ("یکگچ", "d;']"),
    // Korean.
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㄲ", "qwertyuiopasdfghjklzxcvbnmR"),
    // Thai.
    ("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทม", "qwertyuiopasdfghjklzxcvbnm,"),
];

/// What the key that typed this letter types on a US keyboard, as a capital if the letter is one.
pub(super) fn latin_twin(letter: char) -> Option<char> {
    let small = letter.to_lowercase().next()?;
    let twin = LAYOUTS.iter().find_map(|(letters, twins)| {
        let (_, twin) = letters.chars().zip(twins.chars()).find(|&(known, _)| known == small)?;
        Some(twin)
    })?;
    Some(if letter.is_uppercase() { twin.to_ascii_uppercase() } else { twin })
}

#[cfg(test)]
#[test]
fn every_letter_has_one_twin() {
    for (letters, twins) in LAYOUTS {
        assert_eq!(letters.chars().count(), twins.len(), "{letters}");
    }
}
