//! What the caller says that the symbols of a typed maze are.

use std::str::FromStr;

use hedgerow_maze::puzzle::{Kind, Letter};

use super::symbol;

/// What some symbols of a typed maze stand for. Any others are inferred as usual.
///
/// Each entry is `SYMBOL=MEANING`. A meaning is `wall`, `floor`, `start`, `goal`, `ice`, `berry`,
/// `seed`, `shears`, `shoot`, `bush`, `minotaur`, `key`, `lever`, `gate` or `open-gate`, or two that
/// are joined by `+`. The last four may have a letter, as in `key:b`.
///
/// ```
/// use hedgerow_formats::{ReadOptions, read_with};
///
/// let mut options = ReadOptions::default();
/// options.legend = "T=start,G=goal,X=wall,.=ice".parse()?;
/// let board = read_with(b"XXXXXX\nXT..GX\nXXXXXX\n", &options)?.into_board()?;
/// assert_eq!(board.solve()?.unwrap().moves.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(char, Meaning)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
    Thing(Kind),
}

/// Why text is no [`Legend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LegendError {
    #[error("{0:?} is not SYMBOL=MEANING, such as X=wall")]
    NoEntry(String),

    #[error("{0:?} is no meaning; choose from {choices}", choices = Legend::choices())]
    NoMeaning(String),

    #[error("{0:?} is given two meanings that cannot share a tile")]
    Clash(String),

    #[error(
        "nothing shows which key or lever works which gate; give letters from a to h, as in K=key:a,D=gate:a"
    )]
    Unpaired,
}

impl Legend {
    /// All that a symbol can mean, as a list for people.
    pub fn choices() -> String {
        format!("wall, floor, start, goal, {} or open-gate", Kind::names().join(", "))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn meanings(&self, symbol: char) -> impl Iterator<Item = Meaning> {
        self.0.iter().filter(move |it| it.0 == symbol).map(|it| it.1)
    }

    pub(crate) fn names(&self, symbol: char) -> bool {
        self.meanings(symbol).next().is_some()
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = char> {
        self.0.iter().filter(|it| it.1 == Meaning::Wall).map(|it| it.0)
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let entries = entries(text)?;
        let mut legend = Vec::new();
        // Those that open gates of no stated letter.
        let mut openers = 0;
        for (symbol, words) in &entries {
            let no_meaning = || LegendError::NoMeaning(words.clone());
            let (name, stated) = words.split_once(':').unwrap_or((words, ""));
            let is_paired =
                entries.iter().any(|(it, _)| it != symbol && it.eq_ignore_ascii_case(symbol));
            let letter = match stated.parse::<char>() {
                Ok(letter) => Some(Letter::try_from(letter).map_err(|_| no_meaning())?),
                Err(_) if !stated.is_empty() => return Err(no_meaning()),
                Err(_) => Letter::try_from(symbol.to_ascii_lowercase()).ok().filter(|_| is_paired),
            };
            openers += usize::from(letter.is_none() && matches!(name, "key" | "lever"));
            let meaning =
                meaning(name, letter.or(spare_letter(&entries))).ok_or_else(no_meaning)?;
            let clashes = |&(other, earlier): &(char, Meaning)| {
                let is_ground = |it| matches!(it, Meaning::Wall | Meaning::Floor);
                other == *symbol && earlier != meaning && (is_ground(earlier) || is_ground(meaning))
            };
            if legend.iter().any(clashes) {
                return Err(LegendError::Clash(symbol::name(*symbol)));
            }
            legend.extend(Some((*symbol, meaning)).filter(|it| !legend.contains(it)));
        }
        if openers > 1 { Err(LegendError::Unpaired) } else { Ok(Self(legend)) }
    }
}

/// Each symbol with each of its meanings. The symbol may itself be a comma, a blank or `=`.
fn entries(text: &str) -> Result<Vec<(char, String)>, LegendError> {
    let (mut entries, mut rest) = (Vec::new(), text);
    while !rest.trim().is_empty() {
        let first = rest.ceil_char_boundary(1);
        let no_entry = || LegendError::NoEntry(rest.split(',').next().unwrap_or(rest).to_owned());
        let equals = first + rest[first..].find('=').ok_or_else(no_entry)?;
        let (key, after) = (rest[..equals].trim(), &rest[equals + 1..]);
        let symbols = match key {
            "space" | "blank" => vec![' '],
            _ if let Some(only) = symbol::of(key) => vec![only],
            _ if key.contains(',') => return Err(no_entry()),
            _ => key.chars().filter(|&it| !symbol::is_invisible(it)).collect(),
        };
        let (words, next) = after.split_once(',').unwrap_or((after, ""));
        for word in words.split('+') {
            entries.extend(symbols.iter().map(|&it| (it, word.trim().to_ascii_lowercase())));
        }
        rest = next;
    }
    Ok(entries)
}

/// The first letter that no entry states, or has by a pair such as `b` and `B`.
fn spare_letter(entries: &[(char, String)]) -> Option<Letter> {
    let has = |symbol: char| entries.iter().any(|it| it.0 == symbol);
    let is_taken = |letter: char| {
        has(letter) && has(letter.to_ascii_uppercase())
            || entries.iter().any(|it| it.1.ends_with(&format!(":{letter}")))
    };
    Letter::try_from(('a'..='h').find(|&it| !is_taken(it)).unwrap_or('h')).ok()
}

fn meaning(name: &str, letter: Option<Letter>) -> Option<Meaning> {
    Some(match name {
        "wall" => Meaning::Wall,
        "floor" => Meaning::Floor,
        "start" => Meaning::Start,
        "goal" => Meaning::Goal,
        "open-gate" => Meaning::Thing(Kind::Gate { letter: letter?, open: true }),
        _ => Meaning::Thing(Kind::named(name, letter).ok()?),
    })
}
