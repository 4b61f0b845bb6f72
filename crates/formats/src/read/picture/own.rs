//! Our own PNG or SVG says when it shows what cannot be read, so there is no need to make that out.

use super::cause::PictureCause;
use crate::legend::PICTURES_OF;
use crate::read::signature;
use crate::{Cause, ReadError};

pub(super) fn refusal(bytes: &[u8]) -> Option<ReadError> {
    let has =
        |within: &[u8], mark: &str| within.windows(mark.len()).any(|it| it == mark.as_bytes());
    let [is_a_puzzle, has_bridges, is_a_cube] = if signature::is_svg(bytes) {
        let has_group = |name: &str| has(bytes, &format!("<g id=\"{name}\">\n<path fill="));
        [has_group("things") || has_group("ground"), has_group("bridges"), has_group("net")]
            .map(|is_it| is_it && has_group("walls"))
    } else {
        PICTURES_OF
            .map(|it| bytes.starts_with(b"\x89PNG") && has(&bytes[..bytes.len().min(256)], it))
    };
    Some(match () {
        () if is_a_cube => PictureCause::Net.refusal(),
        () if has_bridges => PictureCause::Bridges.refusal(),
        () if is_a_puzzle => ReadError::unrecognised(Cause::DrawnPuzzle),
        () => return None,
    })
}
