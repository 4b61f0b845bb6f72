//! Names that people type for formats, papers and colours.

use hedgerow_words::Words;

/// Text that names no format, paper or colour. The message lists what would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {noun} called {name:?}; choose from {choices}")]
pub struct ParseError {
    pub(crate) noun: &'static str,
    pub(crate) name: String,
    pub(crate) choices: String,
}

/// Gives an enum `ALL`, `name`, `Display` and `FromStr`, from one table.
macro_rules! names {
    ($kind:ident as $noun:literal { $($variant:ident = $name:literal,)+ }) => {
        impl $kind {
            #[doc = concat!("Every ", $noun, ". Later releases may add more.")]
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name used on the command line, which `parse` reads back.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::ParseError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| $crate::ParseError {
                    noun: $noun,
                    name: name.to_owned(),
                    choices: [$($name),+].join(", "),
                })
            }
        }
    };
}

pub(crate) use names;

/// Such as `a and b and c`.
pub(crate) fn listed(items: impl Iterator<Item = String>, words: Words) -> String {
    items.reduce(|earlier, next| words.read_and(&earlier, &next)).unwrap_or_default()
}
