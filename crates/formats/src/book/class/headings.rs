//! What a heading says that its column holds.
//!
//! It names a child, or their group, only if all of its words do. `Parent name` and `Year group` do not.

use super::vocabulary::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Name {
        part: Part,
        is_preferred: bool,
    },
    /// Of several, the one of the highest rank sets the difficulty.
    Group {
        scale: Scale,
        rank: u8,
    },
    /// Something else that a school records.
    Record,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Whole,
    /// `Name`, which is whatever the other columns lack.
    Rest,
    Given,
    Family,
    SecondFamily,
}

/// What the numbers in a column of groups are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scale {
    Difficulty,
    /// Difficulties, if they all could be.
    Level,
    /// Only an order.
    Order,
}

impl Role {
    pub fn of(heading: &str) -> Self {
        let mut words = words(heading);
        let is_record = RECORDS.has_any(&words);
        words.retain(|word| !FILLERS.has(word));
        if words.iter().all(|word| ALSO_NAMES.has(word)) || heading.contains('@') {
            return Self::Unknown;
        }
        // `Year 3` is a value.
        let is_record = is_record && !heading.contains(|it: char| it.is_ascii_digit());
        let other = if is_record { Self::Record } else { Self::Unknown };
        name(&words).or_else(|| group(&words)).unwrap_or(other)
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name { .. })
    }

    pub fn is_known(self) -> bool {
        self != Self::Unknown
    }
}

fn are_all_in(words: &[String], vocabularies: &[&Vocabulary]) -> bool {
    words.iter().all(|word| vocabularies.iter().any(|it| it.has(word)))
}

fn name(words: &[String]) -> Option<Role> {
    let all = [&NAME, &PUPIL, &WHOLE, &GIVEN, &FAMILY, &FIRST, &SECOND, &PREFERRED, &LEGAL];
    let has = |vocabulary: &Vocabulary| vocabulary.has_any(words);
    let is = |word: &str| words.iter().any(|it| it == word);
    // `Pupil 1` is a pupil.
    let is_numbered = (is("1") || is("2")) && !has(&GIVEN) && !has(&FAMILY);
    if !are_all_in(words, &all) || is_numbered {
        return None;
    }
    let is_given = has(&GIVEN) || is("first") || has(&FIRST) && has(&NAME) && !has(&FAMILY);
    // In `Nom et prénom` and `Apellidos y nombre` the word for a name is the other half of it.
    let is_half = is_given && (is("nom") || is("name") && is("vorname"))
        || has(&FAMILY)
            && (is("nombre") || is("nombres") || is("nome") && !is("ultimo") && !is("familia"));
    let part = match (is_given, has(&FAMILY)) {
        (false, true) if has(&SECOND) => Part::SecondFamily,
        _ if has(&SECOND) => return Some(Role::Record),
        _ if is_half || has(&WHOLE) => Part::Whole,
        (true, true) => Part::Whole,
        (true, false) => Part::Given,
        (false, true) => Part::Family,
        _ if is("nom") && (has(&PREFERRED) || has(&LEGAL)) => Part::Family,
        _ if is("social") => {
            return has(&NAME).then_some(Role::Name { part: Part::Rest, is_preferred: true });
        }
        _ if has(&PREFERRED) => Part::Given,
        _ if has(&NAME) => Part::Rest,
        _ if has(&PUPIL) => Part::Whole,
        _ => return None,
    };
    Some(Role::Name { part, is_preferred: has(&PREFERRED) })
}

fn group(words: &[String]) -> Option<Role> {
    let has = |vocabulary: &Vocabulary| vocabulary.has_any(words);
    let is_all = |vocabularies: &[&Vocabulary]| are_all_in(words, vocabularies);
    let (scale, rank) = match () {
        () if !is_all(&[&DIFFICULTY, &LEVEL, &GROUP, &MATHS, &SUBJECTS, &NAME, &PUPIL]) => {
            return None;
        }
        () if has(&SUBJECTS) && (has(&GROUP) || has(&LEVEL)) => (Scale::Order, 0),
        () if has(&SUBJECTS) => return None,
        () if has(&DIFFICULTY) => (Scale::Difficulty, 4),
        () if is_all(&[&LEVEL]) => (Scale::Level, 3),
        () if has(&LEVEL) && !has(&GROUP) => (Scale::Level, 2),
        () if has(&GROUP) => (Scale::Order, 1 + u8::from(has(&MATHS) || has(&LEVEL))),
        () => return None,
    };
    Some(Role::Group { scale, rank })
}
