//! What the first bytes of a file say that it is.

use super::source;
use crate::{ReadError, hrm};

/// Formats that people bring a maze in and that are not read: where their mark is, and their name.
const UNREAD: &[(usize, &[u8], &str)] = &[
    (0, b"%PDF-", "a PDF"),
    (0, b"%!PS", "a PostScript file"),
    (4, b"ftypavi", "an AVIF picture"),
    (4, b"ftyphe", "a HEIC picture"),
    (4, b"ftypmif1", "a HEIC picture"),
    (4, b"ftypmsf1", "a HEIC picture"),
    (4, b"ftyp", "a video"),
    (0, b"II*\0", "a TIFF or raw picture"),
    (0, b"MM\0*", "a TIFF or raw picture"),
    (0, b"\xff\x0a", "a JPEG XL picture"),
    (4, b"JXL \r\n", "a JPEG XL picture"),
    (4, b"jP  \r\n", "a JPEG 2000 picture"),
    (0, b"8BPS", "a Photoshop picture"),
    (0, b"gimp xcf", "a GIMP picture"),
    (0, b"{\\rtf", "an RTF document"),
    (0, b"\xd0\xcf\x11\xe0", "an Office document"),
    (0, b"PK\x03\x04", "a ZIP archive or an Office document"),
    (0, b"\x1f\x8b\x08", "a gzip archive"),
];

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]);
    let magic: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
    is_webp || is_bmp || magic.iter().any(|magic| bytes.starts_with(magic)) || is_svg(bytes)
}

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(8192)]);
    head.trim_start().starts_with('<') && head.contains("<svg") && !head.contains("<html")
}

/// Refuses a file by its first few kilobytes, if they show that it is no maze. This spares reading
/// the whole of a film or an endless device.
pub fn check_beginning(bytes: &[u8]) -> Result<(), ReadError> {
    check_is_read(bytes)?;
    let is_binary_maze = is_picture(bytes) || hrm::is_hrm(bytes) || bytes.len() <= 1024;
    if is_binary_maze { Ok(()) } else { source::decode(bytes).map(drop) }
}

/// Refuses, by name, a format that is known but not read.
pub(super) fn check_is_read(bytes: &[u8]) -> Result<(), ReadError> {
    let is_marked = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    match UNREAD.iter().find(|&&(at, mark, _)| is_marked(at, mark)) {
        None => Ok(()),
        Some((.., name)) => Err(ReadError::unrecognised(format!(
            "this is {name}, which is not read; save the maze in it as PNG, JPEG, SVG or plain text"
        ))),
    }
}
