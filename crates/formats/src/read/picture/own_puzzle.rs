//! Our own PNG or SVG of a puzzle says what it is, so there is no need to make out its things.

use crate::legend::PICTURE_OF_A_PUZZLE;
use crate::read::signature;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    let has =
        |within: &[u8], mark: &str| within.windows(mark.len()).any(|it| it == mark.as_bytes());
    if signature::is_svg(bytes) {
        let has_group = |name: &str| has(bytes, &format!("<g id=\"{name}\">\n<path fill="));
        return has_group("walls") && (has_group("things") || has_group("ground"));
    }
    bytes.starts_with(b"\x89PNG") && has(&bytes[..bytes.len().min(256)], PICTURE_OF_A_PUZZLE)
}
