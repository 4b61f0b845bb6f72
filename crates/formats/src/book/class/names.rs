//! How much of a cell is a name.

use super::vocabulary::*;

const MOST_WORDS: usize = 8;
const MOST_CHARACTERS: usize = 100;
/// A word with this many digits is a date, or the number of a telephone or a record.
const LONG_NUMBER: usize = 5;

/// The name with which a cell begins, and whatever is set off from it: by brackets, a dash or a
/// colon, or by being a number or an address. Any bullet or place in a list is dropped.
pub(super) fn split(cell: &str) -> (String, String) {
    let mut words = cell.split(' ').map(without_bullet).peekable();
    words.next_if(|first| !first.contains(char::is_alphabetic) && cell.contains(' '));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let (mut name, mut rest, mut is_aside) = (Vec::new(), Vec::new(), false);
    for (place, &word) in words.iter().enumerate() {
        // `Sam (B)` is told from another Sam.
        is_aside |=
            word.starts_with(['(', '[']) && !(word.len() <= 4 && word.ends_with([')', ']']));
        if is_aside {
            rest.push(word);
            is_aside = !word.contains([')', ']']);
            continue;
        }
        let is_break = word.chars().all(|it| "-–—|/:=>".contains(it));
        let is_number = digits(word) >= LONG_NUMBER && !word.starts_with(char::is_alphabetic);
        if is_break || is_number || word.contains('@') {
            rest.extend(&words[place + usize::from(is_break)..]);
            break;
        }
        // One comma may be that of `Lee, Ann`.
        let onward = &words[place + 1..];
        let goes_on = || {
            let (given, _) = split(&onward.join(" ").replace([',', ';'], " -"));
            let is_alike = word.starts_with(char::is_lowercase) || looks_like_one(&given);
            is_alike && !name.iter().any(|it: &&str| it.ends_with(','))
        };
        let is_last = word.ends_with(':') || word.ends_with([',', ';']) && !goes_on();
        name.push(word);
        if is_last {
            rest.extend(onward);
            break;
        }
    }
    (name.join(" ").trim_end_matches([',', ';', ':', '*']).to_owned(), rest.join(" "))
}

/// `1.Ann` and `•Ann`, which have no space to end them.
fn without_bullet(word: &str) -> &str {
    let numbered = word.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(['.', ')']);
    let bare = numbered.unwrap_or(word).trim_start_matches(['•', '*', '-']);
    if bare.starts_with(char::is_alphabetic) { bare } else { word }
}

fn digits(text: &str) -> usize {
    text.chars().filter(|it| it.is_numeric()).count()
}

/// Whether it holds nothing but punctuation, a spreadsheet's error or a word for nothing.
pub(super) fn is_void(cell: &str) -> bool {
    let is_error = cell.starts_with(['#', '=']) && !cell[1..].starts_with(char::is_numeric);
    let cell = cell.to_lowercase();
    !cell.contains(char::is_alphanumeric)
        || is_error
        || cell.starts_with("err:")
        || cell == "n/a"
        || PLACEHOLDERS.has(&cell)
}

/// Whether it can be printed from a column of names. It may be in small letters, or be `Pupil 12`.
pub(super) fn could_be_one(text: &str) -> bool {
    let stem = text.trim_end_matches(char::is_numeric);
    let is_code = digits(text) > 2 && !text.contains(char::is_lowercase) && text.is_ascii();
    let is_joined = text.contains(['@', '|', '=']) || text.matches([',', ';']).count() > 1;
    text.contains(char::is_alphabetic)
        && digits(stem) == 0
        && digits(text) <= LONG_NUMBER
        && !(is_void(text) || is_code || is_joined || is_sentence(text) || has_note(text))
        && text.split(' ').count() <= MOST_WORDS
        && text.chars().count() <= MOST_CHARACTERS
}

/// Whether it has the capitals of a name too, and so may show that its column holds names.
pub(super) fn looks_like_one(text: &str) -> bool {
    let is_answer = ANSWERS.has(&text.to_lowercase()) || rank(text).is_some();
    could_be_one(text) && digits(text) == 0 && small_words(text) == 0 && !is_answer
}

/// Whether it has the capitals of a sentence.
fn is_sentence(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && small_words(text) > 1
}

pub(super) fn has_note(text: &str) -> bool {
    NOTES.has_any(&words(text))
}

/// Whether it begins as `Mrs Hill` does.
pub(super) fn is_adult(text: &str) -> bool {
    words(text).first().is_some_and(|word| HONORIFICS.has(word))
}

fn small_words(text: &str) -> usize {
    let is_small = |word: &&str| {
        word.starts_with(char::is_lowercase)
            && !word.contains(char::is_uppercase)
            && !PARTICLES.has(word)
    };
    text.split(' ').filter(is_small).count()
}

/// Whether it begins with a common given name.
pub(super) fn is_familiar(text: &str) -> bool {
    words(text).first().is_some_and(|word| COMMON_NAMES.has(word))
}

/// For `easy`, `medium` and `hard`, how far each is from the first to the last.
pub(super) fn rank(label: &str) -> Option<f64> {
    let [word] = &words(label)[..] else { return None };
    [&EASY, &MEDIUM, &HARD].iter().position(|it| it.has(word)).map(|place| place as f64 / 2.0)
}

/// One name from its parts. A part that another holds already is left out.
pub(super) fn joined(parts: &[String]) -> String {
    let holds = |whole: &str, part: &str| {
        let whole = words(whole);
        let part = words(part);
        whole.len() > part.len() && (whole.starts_with(&part) || whole.ends_with(&part))
    };
    // Only the first may be the whole name: `Ana María` has the surnames `García García López`.
    let is_whole = parts.len() > 1 && parts[1..].iter().all(|part| holds(&parts[0], part));
    let is_within = matches!(parts, [given, rest] if holds(rest, given));
    match (is_whole, is_within) {
        (true, _) => parts[0].clone(),
        (_, true) => parts[1].clone(),
        _ => parts.join(" "),
    }
}
