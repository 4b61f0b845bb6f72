//! TMX, the map format of the Tiled editor.

use std::io::{self, Write};

use hedgerow_maze::puzzle::{Kind, Thing};
use quick_xml::escape::escape;

use super::Style;
use super::tile_view::{Spot, TileView};

/// The tiles of a Tiled map, side by side and 16 pixels square: floor, wall and way.
/// See [`Style::tile_set`].
pub const TILE_SET_PNG: &[u8] = include_bytes!("../../assets/tiles.png");

const TILE_PIXELS: u64 = 16;

pub(super) fn write(
    view: &TileView,
    things: &[Thing],
    style: &Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let (width, height) = (view.width, view.height);
    let first_thing = view.maze.goals().len() + 2;
    let (next_layer, next_object) =
        (if things.is_empty() { 4 } else { 5 }, first_thing + things.len());
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#
    )?;
    let code = view.maze.recipe().filter(|_| things.is_empty()).and_then(|it| it.code().ok());
    // A slide and the Minotaur's steps are counted in cells, so a reader must halve the map again.
    let walls = (!things.is_empty()).then(|| if view.is_thin() { "thin" } else { "tiles" });
    writeln!(out, " <properties>")?;
    for (name, value) in [("code", code.as_deref()), ("title", style.heading()), ("walls", walls)] {
        if let Some(value) = value.map(escape) {
            writeln!(out, r#"  <property name="{name}" value="{value}"/>"#)?;
        }
    }
    writeln!(out, " </properties>")?;
    tile_set(&style.tile_set, out)?;
    layer(view, (1, "maze"), out, |x, y| if view.is_wall(x, y) { "2," } else { "1," })?;
    if style.solution || style.way.is_some() {
        layer(view, (2, "solution"), out, |x, y| if view.is_on_way(x, y) { "3," } else { "0," })?;
    }
    writeln!(out, r#" <objectgroup id="3" name="ends">"#)?;
    object(1, "start", view.spot(view.maze.start()), "", out)?;
    for (id, &goal) in (2..).zip(view.maze.goals()) {
        object(id, "goal", view.spot(goal), "", out)?;
    }
    if !things.is_empty() {
        writeln!(out, " </objectgroup>\n <objectgroup id=\"4\" name=\"things\">")?;
    }
    for (id, thing) in (first_thing..).zip(things) {
        object(id, thing.kind.name(), view.spot(thing.cell), &properties(thing.kind), out)?;
    }
    writeln!(out, " </objectgroup>\n</map>")
}

fn tile_set(file: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        r#" <tileset firstgid="1" name="hedgerow" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" tilecount="3" columns="3">"#
    )?;
    let (file, width) = (escape(file), 3 * TILE_PIXELS);
    writeln!(out, r#"  <image source="{file}" width="{width}" height="{TILE_PIXELS}"/>"#)?;
    for (id, kind) in ["floor", "wall", "way"].iter().enumerate() {
        writeln!(out, r#"  <tile id="{id}" type="{kind}"/>"#)?;
    }
    writeln!(out, " </tileset>")
}

/// `field` gives a tile's number with a comma after it.
fn layer(
    view: &TileView,
    (id, name): (u32, &str),
    out: &mut impl Write,
    field: impl Fn(u32, u32) -> &'static str,
) -> io::Result<()> {
    let (width, height) = (view.width, view.height);
    writeln!(out, r#" <layer id="{id}" name="{name}" width="{width}" height="{height}">"#)?;
    writeln!(out, r#"  <data encoding="csv">"#)?;
    view.print(out, |x, y| {
        let is_last = (x + 1, y + 1) == (width, height);
        if is_last { &field(x, y)[..1] } else { field(x, y) }
    })?;
    writeln!(out, "</data>\n </layer>")
}

fn properties(kind: Kind) -> String {
    let (letter, open) = match kind {
        Kind::Gate { letter, open } => {
            (letter, format!(r#"<property name="open" type="bool" value="{open}"/>"#))
        }
        Kind::Key { letter } | Kind::Lever { letter } => (letter, String::new()),
        Kind::Ice
        | Kind::Berry
        | Kind::Seed
        | Kind::Shears
        | Kind::Shoot
        | Kind::Bush
        | Kind::Minotaur => return String::new(),
    };
    format!(r#"<properties><property name="letter" value="{letter}"/>{open}</properties>"#)
}

fn object(
    id: usize,
    name: &str,
    (x, y): Spot,
    inside: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let (x, y) = (u64::from(x) * TILE_PIXELS, u64::from(y) * TILE_PIXELS);
    let end = if inside.is_empty() { "/>".to_owned() } else { format!(">{inside}</object>") };
    writeln!(
        out,
        r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{TILE_PIXELS}" height="{TILE_PIXELS}"{end}"#
    )
}
