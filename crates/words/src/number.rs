//! What a `(Number)` argument accepts.

/// A whole number that is not negative.
pub trait Number: Copy {
    fn widened(self) -> u64;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Number for $kind {
            fn widened(self) -> u64 {
                self as u64
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize);
