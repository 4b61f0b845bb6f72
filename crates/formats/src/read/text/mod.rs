//! Mazes typed as text.

mod blocks;
mod body;
mod header;
mod lattice;
mod legend;
mod line_art;
mod marks;
mod sheet;
mod table;

use std::borrow::Cow;

use self::sheet::Row;
use super::bitmap::Bitmap;
use super::{InputFormat, ReadError, ReadOptions, Reading, mouse, movingai};

/// A line of the file, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let lines = lines(text);
    let format = options.format;
    if format == Some(InputFormat::Map) || format.is_none() && movingai::is_map(&lines) {
        return movingai::read_map(&lines)?.settle(options);
    }
    let body = body::find(&lines)?;
    if matches!(format, None | Some(InputFormat::Mouse)) && mouse::is_num(&body) {
        return mouse::read_num(&body)?.settle(options);
    }
    let drawn_in_lines = match format {
        Some(format) => format != InputFormat::Blocks,
        None => options.wall.is_none() && line_art::is_line_art(&body),
    };
    if drawn_in_lines {
        line_art::read(&body, format == Some(InputFormat::Mouse))?.settle(options)
    } else {
        blocks::read(&body, options)
    }
}

/// Turns bytes into text, by their byte-order mark if they have one.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let utf16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = units.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text = match bytes {
        [0xff, 0xfe, units @ ..] => Cow::Owned(utf16(units, u16::from_le_bytes)),
        [0xfe, 0xff, units @ ..] => Cow::Owned(utf16(units, u16::from_be_bytes)),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    };
    if text.contains('\0') {
        return Err(ReadError::unrecognised(
            "this is neither text (UTF-8, or UTF-16 with a byte-order mark) nor a known picture \
             or maze file; pictures can be PNG, JPEG, GIF, BMP or WebP",
        ));
    }
    Ok(text)
}

/// Splits at LF, CR LF or CR CR LF, or at CR alone in a file with no LF.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    const DOS_END_OF_FILE: char = '\x1a';
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    let ending = if text.trim_end().contains('\n') { '\n' } else { '\r' };
    let numbered = text.split(ending).zip(1..);
    numbered.map(|(text, number)| Line { number, text: text.trim_matches(['\r', '\n']) }).collect()
}

/// Each character but a space or a dot.
pub(super) fn silhouette(text: &str) -> Result<Bitmap, ReadError> {
    let rows: Vec<_> =
        lines(text).iter().map(|line| Row::as_seen(line.number, line.text)).collect();
    let is_ink = |x: u32, y: u32| !matches!(rows[y as usize].at(x as usize), ' ' | '.');
    Ok(Bitmap::from_fn(sheet::width(&rows)? as u32, rows.len() as u32, is_ink))
}
