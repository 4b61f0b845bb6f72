//! Every word that a book prints: the catalogue's, or those that were given in their place.

use std::collections::BTreeMap;

use hedgerow_words::Words as Catalogue;

use super::error::{BookError, WordsError};
use crate::WriteError;
use crate::write::check_title;

/// The phrases that a [`Book`](crate::Book) prints. By default they are English.
///
/// ```
/// use hedgerow_formats::{Book, Words};
///
/// let words = Words::built_in("es").unwrap().with_changes("maze = Reto {n}")?;
/// let mut book = Book::new(words.title());
/// book.words = words;
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    catalogue: Catalogue,
    /// By key, with their blanks unfilled.
    own: BTreeMap<&'static str, String>,
}

/// Gives each phrase a method, from a table of its key, its blanks and its message.
macro_rules! phrases {
    ($($key:literal $name:ident($($blank:ident),*) = $message:path;)+) => {
        impl Words {
            $(pub(super) fn $name(&self $(, $blank: &str)*) -> String {
                let own = self.own($key, &[$((stringify!($blank), $blank)),*]);
                own.unwrap_or_else(|| $message(self.catalogue $(, $blank)*).into())
            })+
        }

        /// Each key, and its English with the blanks unfilled.
        fn models() -> Vec<(&'static str, String)> {
            let english = Catalogue::ENGLISH;
            let counted = |one, many, say: fn(Catalogue, usize) -> String| {
                [(one, say(english, 1)), (many, say(english, 2).replace('2', "{n}"))]
            };
            let mut models = vec![("title", english.book_title().to_owned())];
            models.extend(counted("one-maze", "mazes", Catalogue::book_mazes));
            models.extend(counted("one-move", "moves", Catalogue::book_moves));
            $(models.push(($key, $message(english $(, concat!("{", stringify!($blank), "}"))*).into()));)+
            models
        }
    };
}

phrases! {
    "at-difficulty" at_difficulty(mazes, n) = Catalogue::book_at_difficulty;
    "difficulties" difficulties(mazes, low, high) = Catalogue::book_difficulties;
    "instructions" instructions() = Catalogue::book_instructions;
    "answers-at-back" answers_at_back() = Catalogue::book_answers_at_back;
    "blurb" blurb() = Catalogue::book_blurb;
    "picture-blurb" picture_blurb() = Catalogue::book_picture_blurb;
    "picture-instructions" picture_instructions() = Catalogue::book_picture_instructions;
    "belongs-to" belongs_to() = Catalogue::book_belongs_to;
    "well-done" well_done() = Catalogue::book_well_done;
    "finished" finished() = Catalogue::book_finished;
    "task" task() = Catalogue::book_task;
    "maze" maze(n) = Catalogue::book_maze;
    "answer" answer(n) = Catalogue::book_answer;
    "page" page(n) = Catalogue::book_page;
    "name" name() = Catalogue::book_name;
    "code" code(code) = Catalogue::book_code;
    "difficulty" difficulty(n) = Catalogue::book_difficulty;
    "decimal-point" decimal_point() = Catalogue::book_decimal_point;
    "keys-rule" keys_rule(rule) = Catalogue::book_keys_rule;
    "levers-rule" levers_rule(rule) = Catalogue::book_levers_rule;
    "ice-rule" ice_rule(rule) = Catalogue::book_ice_rule;
    "minotaur-rule" minotaur_rule(rule) = Catalogue::book_minotaur_rule;
    "growth-rule" growth_rule(rule) = Catalogue::book_growth_rule;
    "north" north() = Catalogue::book_north;
    "south" south() = Catalogue::book_south;
    "west" west() = Catalogue::book_west;
    "east" east() = Catalogue::book_east;
    "wait" wait() = Catalogue::book_wait;
    "plant" plant() = Catalogue::book_plant;
    "cut" cut() = Catalogue::book_cut;
    "spell-task" spell_task(text) = Catalogue::book_spell_task;
    "count-task" count_task(n, first) = Catalogue::book_count_task;
    "alphabet-task" alphabet_task() = Catalogue::book_alphabet_task;
    "alphabet" alphabet() = Catalogue::book_alphabet;
    "sums-task" sums_task() = Catalogue::book_sums_task;
}

impl Words {
    /// The languages that are built in. Later releases may add more.
    pub const LANGUAGES: &'static [&'static str] = Catalogue::TAGS;

    /// The words of one of the [languages](Self::LANGUAGES).
    pub fn built_in(language: &str) -> Option<Self> {
        let catalogue = Catalogue::from_tag(&language.to_ascii_lowercase())?;
        Some(Self { catalogue, own: BTreeMap::new() })
    }

    /// Replaces phrases, from lines such as `maze = Puzzle {n}`. A line that starts with `#` is a
    /// comment. An error names the line, and lists the keys if that is what was wrong.
    pub fn with_changes(mut self, lines: &str) -> Result<Self, WriteError> {
        let models = models();
        for (line, text) in (1..).zip(lines.replace("\r\n", "\n").split(['\r', '\n'])) {
            let text = text.trim();
            if !text.is_empty() && !text.starts_with('#') {
                let change = change(text, &models);
                self.own.extend([change.map_err(|fault| BookError::BadWords { line, fault })?]);
            }
        }
        Ok(self)
    }

    /// A title for a book that has none of its own.
    pub fn title(&self) -> &str {
        self.own.get("title").map_or(self.catalogue.book_title(), String::as_str)
    }

    pub(super) fn mazes(&self, count: usize) -> String {
        let own = self.counted("one-maze", "mazes", count);
        own.unwrap_or_else(|| self.catalogue.book_mazes(count))
    }

    pub(super) fn moves(&self, count: usize) -> String {
        let own = self.counted("one-move", "moves", count);
        own.unwrap_or_else(|| self.catalogue.book_moves(count))
    }

    pub(super) fn errand(&self, key: &str) -> String {
        self.catalogue.errand(key)
    }

    pub(super) fn own_phrases(&self) -> impl Iterator<Item = &str> {
        self.own.values().map(String::as_str)
    }

    fn counted(&self, one: &str, many: &str, count: usize) -> Option<String> {
        self.own(if count == 1 { one } else { many }, &[("n", &count.to_string())])
    }

    fn own(&self, key: &str, values: &[(&str, &str)]) -> Option<String> {
        let fill = |phrase: String, &(blank, value): &(&str, &str)| {
            phrase.replace(&format!("{{{blank}}}"), value)
        };
        Some(values.iter().fold(self.own.get(key)?.clone(), fill))
    }
}

fn change(
    line: &str,
    models: &[(&'static str, String)],
) -> Result<(&'static str, String), WordsError> {
    let (key, phrase) = line.split_once('=').ok_or(WordsError::NoKey)?;
    let (key, phrase) = (key.trim().to_lowercase().replace(['_', ' '], "-"), phrase.trim());
    let phrase = phrase.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(phrase);
    let Some((key, english)) = models.iter().find(|it| it.0 == key).cloned() else {
        return Err(WordsError::NoSuchPhrase { key, keys: models.iter().map(|it| it.0).collect() });
    };
    let mut blanks = phrase.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    if let Some((blank, _)) = blanks.find(|(it, _)| !english.contains(&format!("{{{it}}}"))) {
        return Err(WordsError::NoSuchBlank { key, blank: blank.to_owned(), english });
    }
    check_title(phrase).map_err(|_| WordsError::Unfit)?;
    Ok((key, phrase.to_owned()))
}

#[cfg(test)]
mod tests {
    use hedgerow_words::site::{self, MESSAGES};

    use super::*;

    #[test]
    fn every_phrase_can_be_changed_and_printed_in_every_language() {
        let places = (0..MESSAGES.len()).filter(|&it| MESSAGES[it].id.starts_with("book-"));
        // The two phrases that count have two keys each.
        assert_eq!(places.clone().count() + 2, models().len());
        for place in places {
            for &language in Catalogue::ALL {
                let letters = site::entry(language, place).replace(char::is_control, " ");
                assert!(crate::Fonts::default().set(&letters, true).is_ok(), "{letters}");
            }
        }
    }
}
