//! The editor's tools.

use hedgerow_maze::puzzle::Kind;
use hedgerow_words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tool {
    Hedge,
    Start,
    Exit,
    Key,
    Lever,
    Gate,
    Ice,
    Berry,
    Minotaur,
}

impl Tool {
    pub(crate) const ALL: [Self; 9] = [
        Self::Hedge,
        Self::Start,
        Self::Exit,
        Self::Key,
        Self::Lever,
        Self::Gate,
        Self::Ice,
        Self::Berry,
        Self::Minotaur,
    ];

    /// The one that puts this kind of thing down.
    pub(crate) fn of(kind: Kind) -> Self {
        match kind {
            Kind::Key { .. } => Self::Key,
            Kind::Lever { .. } => Self::Lever,
            Kind::Gate { .. } => Self::Gate,
            Kind::Ice => Self::Ice,
            Kind::Berry => Self::Berry,
            Kind::Minotaur => Self::Minotaur,
        }
    }

    pub(crate) fn label(self, words: Words) -> &'static str {
        match self {
            Self::Hedge => words.editor_tool_hedge(),
            Self::Start => words.editor_tool_start(),
            Self::Exit => words.editor_tool_exit(),
            Self::Key => words.editor_tool_key(),
            Self::Lever => words.editor_tool_lever(),
            Self::Gate => words.editor_tool_gate(),
            Self::Ice => words.editor_tool_ice(),
            Self::Berry => words.editor_tool_berry(),
            Self::Minotaur => words.editor_tool_minotaur(),
        }
    }
}
