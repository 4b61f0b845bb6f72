//! A child who heads a sheet.

/// In a text to spell, this stands for each pupil's name.
pub(super) const NAME: &str = "{name}";
/// Of a longer name only the first word is spelt, since all of it would make a thin strip.
const LONGEST_SPELT: usize = 9;

/// A child who heads a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// As it is printed.
    pub name: String,
    /// That of their maze, in place of the book's.
    pub difficulty: Option<f64>,
}

pub(super) fn with_name(text: &str, pupil: Option<&Pupil>) -> String {
    let Some(Pupil { name, .. }) = pupil else { return text.to_owned() };
    let given = name.split_once(", ").map_or(name.as_str(), |(_, given)| given);
    let first = given.split(' ').next().filter(|_| given.chars().count() > LONGEST_SPELT);
    text.replace(NAME, first.unwrap_or(given))
}
