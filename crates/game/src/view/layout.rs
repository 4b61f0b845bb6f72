//! Panels whose items lie on a map, and how the arrows get about one.

use hedgerow_words::Words;

use crate::content::garden::Garden;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// One item under another, whatever their places.
    #[default]
    List,
    /// A row of levels for each garden.
    Journey,
    /// Items with [`Path`]s between them, in gardens of [`Layout::COLUMNS_A_GARDEN`] by
    /// [`Layout::TRAIL_ROWS`] plots. A front end may turn it on its side.
    Trail,
    /// Two buttons in row 0, and then the weeks of a month under [`Layout::weekdays`].
    Calendar,
}

/// Where an item lies on a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub column: i32,
    pub row: i32,
    pub garden: Option<&'static Garden>,
}

/// It joins two of a panel's items that are in one row or one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub from: usize,
    pub to: usize,
    /// For a side path, the stars that open it.
    pub toll: Option<u32>,
}

impl Layout {
    pub const COLUMNS_A_GARDEN: i32 = 4;
    pub const TRAIL_ROWS: i32 = 3;

    pub fn weekdays(words: Words) -> impl Iterator<Item = String> {
        (0..7u8).map(move |weekday| words.calendar_weekday(weekday))
    }
}

impl Place {
    /// On a trail, the column and the row of its garden.
    pub fn block(self) -> [i32; 2] {
        [self.column / Layout::COLUMNS_A_GARDEN, self.row / Layout::TRAIL_ROWS]
    }

    pub(crate) fn at(column: usize, row: usize) -> Self {
        Self { column: column as i32, row: row as i32, garden: None }
    }
}
