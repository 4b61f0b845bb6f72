//! What the terminal can show.

use hedgerow_game::in_ascii;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    True,
    Ansi256,
    Ansi16,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub ascii: bool,
}

impl Colours {
    fn detect() -> Self {
        let term = variable("TERM");
        let term_has = |words: &[&str]| words.iter().any(|word| term.contains(word));
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Self::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            // SSH passes on TERM, but not COLORTERM.
            || term_has(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"])
            || (cfg!(windows) && term.is_empty())
        {
            Self::True
        } else if term_has(&["256"]) {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }
}

impl Look {
    /// What the environment says of the terminal. A locale that is not set is taken for UTF-8.
    pub fn detect() -> Self {
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|it| !it.is_empty());
        let is_narrow = locale.is_some_and(|locale| !locale.to_lowercase().contains("utf"));
        Self { colours: Colours::detect(), ascii: is_narrow || variable("TERM").starts_with("vt") }
    }

    /// A plain line, without the accents that the terminal could not show.
    pub fn spelt(self, line: &str) -> String {
        let spelling = |letter| in_ascii(letter).filter(|_| self.ascii);
        line.chars().map(|letter| spelling(letter).unwrap_or_else(|| letter.into())).collect()
    }

    /// Whether there are colours enough for fades and tints.
    pub(crate) fn has_shades(self) -> bool {
        matches!(self.colours, Colours::True | Colours::Ansi256)
    }

    /// Whether a shape can be drawn by its colour, rather than by its characters.
    pub(crate) fn has_blocks(self) -> bool {
        self.colours != Colours::None && !self.ascii
    }
}

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}
