//! A PNG of a pixel a tile, which streams.

use std::io::Write;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::error::Limit;
use super::tile_view::TileView;
use super::{Style, WriteError, png_stream};
use crate::draw::Colour;

pub(super) fn write(
    view: &TileView,
    style: &Style,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    Limit::AnyPngSide.check(view.width.max(view.height).into())?;
    let has_way = style.solution || style.way.is_some();
    let mut palette = vec![style.wall_colour, style.background.unwrap_or(Colour::WHITE)];
    palette.extend(has_way.then_some(style.solution_colour));
    let set_up = |encoder: &mut Encoder<&mut dyn Write>| {
        if palette != [Colour::BLACK, Colour::WHITE] {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.iter().flat_map(|it| it.rgb()).collect::<Vec<_>>());
        }
        encoder.set_depth(if has_way { BitDepth::Two } else { BitDepth::One });
        // A maze is close to noise, so that harder work would save little.
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::NoFilter);
    };
    let pack = if has_way { pack::<2> } else { pack::<1> };
    Ok(png_stream::encode(out, (view.width, view.height), set_up, |y, row| pack(view, y, row))?)
}

fn pack<const DEPTH: u32>(view: &TileView, y: u32, row: &mut Vec<u8>) {
    let shade = |x: u32| {
        let is_floor = x < view.width && !view.is_wall(x, y);
        u8::from(is_floor) + u8::from(DEPTH > 1 && is_floor && view.is_on_way(x, y))
    };
    let byte = |first| (0..8 / DEPTH).fold(0, |byte, offset| byte << DEPTH | shade(first + offset));
    row.extend((0..view.width).step_by(8 / DEPTH as usize).map(byte));
}
