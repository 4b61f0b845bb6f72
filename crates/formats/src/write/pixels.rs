//! A PNG of a pixel a tile, which streams.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, Filter};

use super::tile_view::TileView;
use super::{Limit, Style, WriteError};
use crate::draw::Colour;

const SIDE: Limit = Limit {
    subject: "any PNG",
    most: i32::MAX as u64,
    unit: "pixels a side",
    advice: "choose a smaller size",
};

pub(super) fn write(
    view: &TileView,
    style: &Style,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    SIDE.check(view.width.max(view.height).into())?;
    let has_way = style.solution || style.way.is_some();
    let palette =
        [style.wall_colour, style.background.unwrap_or(Colour::WHITE), style.solution_colour];
    let mut encoder = Encoder::new(out, view.width, view.height);
    if has_way || palette[..2] != [Colour::BLACK, Colour::WHITE] {
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(
            palette[..2 + usize::from(has_way)].iter().flat_map(|it| it.rgb()).collect::<Vec<_>>(),
        );
    }
    encoder.set_depth(if has_way { BitDepth::Two } else { BitDepth::One });
    // A maze is close to noise, so that harder work would save little.
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::NoFilter);

    let mut writer = encoder.write_header().map_err(io_error)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(io_error)?;
    let depth = if has_way { 2 } else { 1 };
    let mut row = vec![0; view.width.div_ceil(8 / depth) as usize];
    for y in 0..view.height {
        match has_way {
            true => pack::<2>(view, y, &mut row),
            false => pack::<1>(view, y, &mut row),
        }
        stream.write_all(&row)?;
    }
    stream.finish().map_err(io_error)?;
    Ok(writer.finish().map_err(io_error)?)
}

fn pack<const DEPTH: u32>(view: &TileView, y: u32, row: &mut [u8]) {
    let shade = |x: u32| {
        let is_floor = x < view.width && !view.is_wall(x, y);
        u8::from(is_floor) + u8::from(DEPTH > 1 && is_floor && view.is_on_way(x, y))
    };
    for (first, byte) in (0..view.width).step_by(8 / DEPTH as usize).zip(row) {
        *byte = (0..8 / DEPTH).fold(0, |byte, offset| byte << DEPTH | shade(first + offset));
    }
}

/// Keeps the kind of a failed write, so that a closed pipe is still known for one.
pub(super) fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other.to_string()),
    }
}
