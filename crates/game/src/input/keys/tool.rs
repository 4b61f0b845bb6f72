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
    Seed,
    Shoot,
    Bush,
    Shears,
}

impl Tool {
    /// Each with its key. Once the digits run out, that is the thing's mark in text.
    pub(crate) const KEYED: [(char, Self); 13] = [
        ('1', Self::Hedge),
        ('2', Self::Start),
        ('3', Self::Exit),
        ('4', Self::Key),
        ('5', Self::Lever),
        ('6', Self::Gate),
        ('7', Self::Ice),
        ('8', Self::Berry),
        ('9', Self::Minotaur),
        ('*', Self::Seed),
        ('v', Self::Shoot),
        ('@', Self::Bush),
        ('x', Self::Shears),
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
            Kind::Seed => Self::Seed,
            Kind::Shoot => Self::Shoot,
            Kind::Bush => Self::Bush,
            Kind::Shears => Self::Shears,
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
            Self::Seed => words.editor_tool_seed(),
            Self::Shoot => words.editor_tool_shoot(),
            Self::Bush => words.editor_tool_bush(),
            Self::Shears => words.editor_tool_shears(),
        }
    }
}
