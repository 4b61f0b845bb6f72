//! What the first bytes of a file say that it is.

use super::source;
use crate::{Cause, ReadError, UnreadFormat, hrm};

/// Formats that people bring a maze in and that are not read: where their mark is, and what it is.
const UNREAD: &[(usize, &[u8], UnreadFormat)] = &[
    (0, b"%PDF-", UnreadFormat::Pdf),
    (0, b"%!PS", UnreadFormat::PostScript),
    (4, b"ftypavi", UnreadFormat::Avif),
    (4, b"ftyphe", UnreadFormat::Heic),
    (4, b"ftypmif1", UnreadFormat::Heic),
    (4, b"ftypmsf1", UnreadFormat::Heic),
    (4, b"ftyp", UnreadFormat::Video),
    (0, b"II*\0", UnreadFormat::Tiff),
    (0, b"MM\0*", UnreadFormat::Tiff),
    (0, b"\xff\x0a", UnreadFormat::JpegXl),
    (4, b"JXL \r\n", UnreadFormat::JpegXl),
    (4, b"jP  \r\n", UnreadFormat::Jpeg2000),
    (0, b"8BPS", UnreadFormat::Photoshop),
    (0, b"gimp xcf", UnreadFormat::Gimp),
    (0, b"{\\rtf", UnreadFormat::Rtf),
    (0, b"\xd0\xcf\x11\xe0", UnreadFormat::Office),
    (0, b"PK\x03\x04", UnreadFormat::Zip),
    (0, b"\x1f\x8b\x08", UnreadFormat::Gzip),
    (0, b"\x93NUMPY", UnreadFormat::Numpy),
    (0, b"MATLAB 5.0", UnreadFormat::Matlab),
    (0, b"\x80\x04\x95", UnreadFormat::Pickle),
    (0, b"\x80\x05\x95", UnreadFormat::Pickle),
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
        Some(&(.., format)) => Err(ReadError::unrecognised(Cause::Unread(format))),
    }
}
