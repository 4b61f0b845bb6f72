//! `--language`, which every command that opens the game takes.

use hedgerow_game::{Languages, Words};

use crate::values::one_of;

#[derive(Clone, Copy, clap::Args)]
pub struct LanguageArgs {
    /// The game's language; the translations are model-written [default: the setting, or the locale]
    #[arg(long, value_parser = one_of(Words::ALL, Words::tag))]
    pub language: Option<Words>,
}

impl LanguageArgs {
    /// For [`App::speaking`](hedgerow_game::App::speaking).
    pub fn languages(self) -> Languages {
        Languages { of_the_system: hedgerow_tui::system_language(), forced: self.language }
    }

    /// For what is said with no settings at hand.
    pub fn words(self) -> Words {
        self.language.unwrap_or_else(hedgerow_tui::system_language)
    }

    /// The address of the page, opening in the language that was asked for.
    pub fn address(self, page: &str) -> String {
        match self.language {
            Some(words) => format!("{page}?language={}", words.tag()),
            None => page.to_owned(),
        }
    }
}
