//! A file that holds a maze's code.

use hedgerow_maze::Recipe;
use hedgerow_maze::puzzle::Board;

use super::reading::MOST_CARVED;
use super::{ReadError, Reading, StoredCause};
use crate::read::error::refusal;

/// Rows of a maze may pass for a code with spaces in it, but one word is no maze.
pub(super) fn is_code(text: &str) -> bool {
    let text = text.trim();
    !text.contains(char::is_whitespace) && Recipe::from_code(text).is_ok()
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let code = text.trim();
    let recipe = Recipe::from_code(code).map_err(refusal)?;
    if recipe.is_some_and(|it| u64::from(it.width) * u64::from(it.height) > MOST_CARVED as u64) {
        return Err(ReadError::too_large(StoredCause::LargeCode(MOST_CARVED)));
    }
    Ok(Board::from_code(code).map_err(refusal)?.into())
}
