//! Enums whose variants have a name for people and a permanent tag for codes.

macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        $kind:ident as $noun:literal {
            $($(#[$variant_attribute:meta])* $variant:ident = $name:literal $(tagged $tag:literal)?,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$variant_attribute])* $variant $(= $tag)?,)+
        }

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
    };
}

pub(crate) use named_enum;

pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
