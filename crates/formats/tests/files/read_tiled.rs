//! Maps as the Tiled editor saves them after someone has worked on them.

use std::io::Read;

use flate2::read::{GzEncoder, ZlibEncoder};
use hedgerow_formats::{Cause, ReadError, ReadOptions, TiledCause, Wall, read, read_with};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const MAP: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="32" tileheight="16" infinite="0">
 <tileset firstgid="10" name="cave"><tile id="2" class="Wall"/></tileset>
 <layer name="ground"><data encoding="csv">10,10,10,10,10,10,10,10,10,10,10,10</data></layer>
 <layer name="rocks"><data encoding="csv">
0,12,0,0,
0,2147483660,13,0,
0,0,0,0
</data></layer>
 <objectgroup>
  <object name="Start" x="5.5" y="3"><point/></object>
  <object type="goal" gid="11" x="64" y="16" width="32" height="16"/>
 </objectgroup>
</map>"#;

fn moves(text: &str, wall: Option<&str>) -> Result<Option<usize>, ReadError> {
    let mut options = ReadOptions::default();
    options.wall = wall.map(|numbers| Wall::Symbols(numbers.into()));
    Ok(read_with(text.as_bytes(), &options)?.maze().shortest_moves())
}

#[test]
fn walls_come_from_every_layer_and_ends_from_objects() {
    assert_eq!(moves(MAP, None), Ok(Some(6)));
    assert_eq!(moves(MAP, Some("12, 13")), Ok(Some(8)));
    assert_eq!(moves(MAP, Some("13")), Ok(Some(2)));
    assert_eq!(moves(&MAP.replace(r#"x="64" y="16""#, r#"x="0" y="32""#), None), Ok(Some(1)));
}

#[test]
fn a_tile_lends_an_object_its_class_but_its_own_shapes_are_no_ends() {
    let tiles = r#"<tile id="1" class="goal"><objectgroup><object name="exit" x="0" y="16"/></objectgroup></tile></tileset>"#;
    let map = MAP.replace("</tileset>", tiles).replace(r#"<object type="goal""#, "<object");
    assert_eq!(moves(&map.replace("<map ", "<map\n"), None), Ok(Some(6)));
}

#[test]
fn options_override_an_end_that_cannot_be_placed() {
    let mut options = ReadOptions::default();
    options.start = Some((3, 0));
    let map = MAP.replace(r#"x="5.5""#, r#"rotation="?" x="5.5""#);
    assert_eq!(read_with(map.as_bytes(), &options).unwrap().maze().shortest_moves(), Some(1));
}

#[test]
fn a_map_that_would_be_misread_is_refused() {
    for (from, to, cause) in [
        ("orthogonal", "isometric", "line 2: to be read, a Tiled map must be orthogonal"),
        (r#"infinite="0""#, r#"infinite="1""#, "Infinite"),
        ("csv", "base64", "line 4: this layer's Base64 is cut short"),
        ("<layer ", r#"<layer offsetx="32" "#, "offset"),
        (r#"class="Wall""#, "", "say which tiles are walls"),
        (r#"width="4""#, r#"width="4000""#, "12 tiles, and the map is 4000x3"),
        ("0,12,", "0,x,", "tile at 1,0 is not a number"),
        (r#"x="5.5""#, r#"x="-5.5""#, "outside the map"),
        (r#"x="5.5""#, r#"x="40""#, "start at 1,0 is in a wall"),
        (r#"type="goal""#, r#"type="start""#, "2 starts"),
        ("</tileset>", r#"</tileset><tileset firstgid="13" source="a.tsx"/>"#, "cannot be opened"),
        (r#"tilewidth="32""#, "", "tiles' width"),
        ("</map>", "", "cut short"),
        ("</objectgroup>", "</layer>", "not sound XML"),
    ] {
        let refusal = moves(&MAP.replace(from, to), None).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_layer_may_be_stored_in_any_way() {
    let tiles = [0_u32, 12, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0];
    let plain: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let packed = |mut packer: Box<dyn Read + '_>| {
        let mut bytes = Vec::new();
        packer.read_to_end(&mut bytes).unwrap();
        bytes
    };
    let (first, last) = (MAP.rfind("<data").unwrap(), MAP.rfind("</data>").unwrap());
    for (compression, bytes) in [
        ("", plain.clone()),
        ("zlib", packed(Box::new(ZlibEncoder::new(&plain[..], Default::default())))),
        ("gzip", packed(Box::new(GzEncoder::new(&plain[..], Default::default())))),
        ("zstd", compress_to_vec(&plain[..], CompressionLevel::Fastest)),
    ] {
        let letters = data_encoding::BASE64.encode(&bytes);
        let data =
            format!("<data encoding=\"base64\" compression=\"{compression}\">\n {letters}\n");
        assert_eq!(moves(&[&MAP[..first], &data, &MAP[last..]].concat(), None), Ok(Some(6)));
    }
}

/// An open field of 5x3 tiles of 16 pixels, to be crossed along the middle row in 4 moves.
fn field(tile_set: &str, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="1" class="wall"/><tile id="2" class="floor"/></tileset>
{tile_set}{layers}
<objectgroup><object name="start" x="8" y="24"/><object name="goal" x="72" y="24"/></objectgroup>
</map>"#
    )
}

/// A tile layer with these tiles down the field's middle column.
fn column(attributes: &str, [top, middle, bottom]: [u32; 3]) -> String {
    let tiles = format!("0,0,{top},0,0,0,0,{middle},0,0,0,0,{bottom},0,0");
    format!(r#"<layer {attributes}><data encoding="csv">{tiles}</data></layer>"#)
}

fn objects(inside: &str) -> String {
    format!("<objectgroup>{inside}</objectgroup>")
}

/// The fewest moves, things included.
fn answer(map: &str) -> Result<Option<usize>, TiledCause> {
    match read(map.as_bytes()) {
        Ok(reading) => Ok(reading.into_board().unwrap().solve().unwrap().map(|it| it.moves.len())),
        Err(error) => match error.reason() {
            Cause::Tiled(cause) => Err(cause.clone()),
            _ => panic!("{error}"),
        },
    }
}

/// The map's tiles, `#` for a wall, with a space between rows.
fn walls(map: &str) -> String {
    let mut options = ReadOptions::default();
    (options.start, options.goal) = (Some((0, 0)), Some((0, 0)));
    let reading = read_with(map.as_bytes(), &options).unwrap();
    let grid = reading.maze().grid();
    let tile = |x, y| if grid.cell_at(x, y).is_some() { '.' } else { '#' };
    let row = |y| String::from_iter((0..grid.width()).map(|x| tile(x, y)));
    Vec::from_iter((0..grid.height()).map(row)).join(" ")
}

#[test]
fn a_wall_object_covers_what_its_shape_does() {
    for (object, expected) in [
        (r#"x="32" y="0" width="16" height="32">"#, "..#.. ..#.. ....."),
        (r#"x="24" y="8" width="16" height="16">"#, "..... ..#.. ....."),
        (r#"x="48" y="16" width="32" height="16" rotation="90">"#, "..... ..#.. ..#.."),
        (r#"x="32" y="32"><polygon points="0,0 16,0 8,16"/>"#, "..... ..... ..#.."),
        (r#"x="16" y="-48" width="64" height="96">"#, ".#### .#### .####"),
        (r#"x="16" y="-48" width="64" height="96"><capsule/>"#, ".#### .#### ..##."),
        (r#"x="16" y="-112" width="64" height="160"><ellipse/>"#, ".#### ..##. ..##."),
    ] {
        let map = field("", &objects(&format!(r#"<object class="wall" {object}</object>"#)));
        assert_eq!(walls(&map), expected, "{object}");
    }
}

#[test]
fn a_tile_object_is_where_tiled_draws_it() {
    let offset = r#"<tileoffset x="16" y="-16"/>"#;
    let picture = r#"<tile id="0"><image width="32" height="32"/></tile>"#;
    for (attributes, inside, size, expected) in [
        ("", "", "", "..... ..... .#..."),
        ("", offset, "", "..... ..#.. ....."),
        ("", offset, r#"width="32" height="16""#, "..... ...## ....."),
        ("", offset, r#"rotation="-90""#, "..... ..... ....."),
        (r#"objectalignment="bottomright""#, offset, "", "..... .#... ....."),
        (r#"fillmode="preserve-aspect-fit""#, "", r#"width="48" height="16""#, "..... ..... ..#.."),
        ("", picture, "", "..... .##.. .##.."),
    ] {
        let set = format!(
            r#"<tileset firstgid="9" class="wall" tilewidth="16" tileheight="16" {attributes}>{inside}</tileset>"#
        );
        let map = field(&set, &objects(&format!(r#"<object gid="9" x="16" y="48" {size}/>"#)));
        assert_eq!(walls(&map), expected, "{attributes} {inside} {size}");
    }
}

#[test]
fn a_wall_that_tiles_cannot_hold_is_refused() {
    let wall = |rest: &str| objects(&format!(r#"<object class="wall" {rest}</object>"#));
    let with_a_thin_arm = r#"x="32"><polygon points="0,0 16,0 16,16 2,16 2,48 0,48"/>"#;
    for (layer, cause) in [
        (wall(r#"x="31" width="2" height="48">"#), TiledCause::ThinWall(2, 1)),
        (wall(with_a_thin_arm), TiledCause::ThinWall(1, 1)),
        (wall(r#"x="32"><polyline points="0,0 0,48"/>"#), TiledCause::ThinWall(2, 1)),
        (wall(r#"width="16" height="16"><star/>"#), TiledCause::UnknownShape("star".into())),
        (wall(r#"x="NaN">"#), TiledCause::BadNumber("x")),
        (r#"<imagelayer class="wall"/>"#.into(), TiledCause::WallImage),
        (column(r#"parallaxx="0.5""#, [2; 3]), TiledCause::Parallax),
        (column(r#"width="3" height="5""#, [2; 3]), TiledCause::LayerOffGrid),
    ] {
        assert_eq!(answer(&field("", &layer)), Err(cause), "{layer}");
    }
}

#[test]
fn what_could_be_meant_either_way_is_refused_only_if_the_way_depends_on_it() {
    let set = |inside| {
        format!(r#"<tileset firstgid="9" tilewidth="16" tileheight="16">{inside}</tileset>"#)
    };
    let shifted = set(r#"<tileoffset y="16"/><tile id="0" class="wall"/>"#);
    let tall = set(r#"<tile id="0" class="wall"><image width="16" height="32"/></tile>"#);
    let shaped = set(r#"<tile id="0"><objectgroup><object class="wall"/></objectgroup></tile>"#);
    let (shown, hidden) = (column("", [2, 0, 0]), r#"name="old" visible="0""#);
    for (tile_set, layers, expected) in [
        ("", shown.clone() + &column(hidden, [0, 2, 0]), Err(TiledCause::Hidden("old".into()))),
        ("", shown.clone() + &column(hidden, [2, 0, 0]), Ok(Some(4))),
        ("", shown + &column(r#"class="wall" visible="0""#, [0, 1, 1]), Ok(None)),
        ("", column(hidden, [2; 3]), Ok(None)),
        ("", column(r#"name="Walls""#, [2, 1, 2]), Err(TiledCause::Unclassed("Walls".into()))),
        ("", column(r#"name="Walls""#, [2, 3, 2]), Ok(Some(4))),
        ("", column(r#"name="Walls" class="Floor""#, [2, 1, 2]), Ok(Some(4))),
        (
            "",
            column(r#"name="walls" class="x""#, [1; 3]),
            Err(TiledCause::Unclassed("walls".into())),
        ),
        ("", column(r#"name="Walls""#, [1, 0, 2]), Ok(Some(4))),
        (&shifted, column("", [9, 0, 0]), Err(TiledCause::TileOffGrid(9))),
        (&shifted, column("", [0, 0, 9]), Ok(Some(4))),
        (&tall, column("", [0, 0, 9]), Err(TiledCause::TileOffGrid(9))),
        (&tall, column("", [9; 3]), Ok(None)),
        (&shaped, column("", [9; 3]), Err(TiledCause::PartlyWall(9))),
    ] {
        assert_eq!(answer(&field(tile_set, &layers)), expected, "{tile_set} {layers}");
    }
}

#[test]
fn a_thing_is_heeded_in_any_form_or_refused_by_name() {
    let letter = r#"<properties><property name="Letter" value="A"/></properties>"#;
    let set = format!(
        r#"<tileset firstgid="9"><tile id="0" class="gate">{letter}</tile><tile id="1" class="ice"/></tileset>"#
    );
    let gate =
        |rest| format!(r#"<object class="gate" x="32" width="16" height="48" {rest}</object>"#);
    let (lettered, open) =
        (format!(">{letter}"), r#"<property name="open" value="ajar"/></properties>"#);
    let (shut, ajar, named) = (
        gate(&*lettered),
        lettered.replace("</properties>", open),
        format!(r#"name="exit"{lettered}"#),
    );
    let key = r#"<object class="key" x="8" y="8"/>"#;
    for (layers, expected) in [
        (objects(&shut), Ok(None)),
        (objects(&gate(&named)), Ok(None)),
        (column("", [9; 3]), Ok(None)),
        (objects(r#"<object gid="9" x="32" y="48" width="16" height="48"/>"#), Ok(None)),
        (column("", [10; 3]), Ok(Some(3))),
        (column(r#"class="ice""#, [1; 3]), Ok(Some(3))),
        (objects(key), Ok(Some(4))),
        (objects(&(shut.clone() + key)), Err(TiledCause::NoLetter("key"))),
        (objects(&gate(">")), Err(TiledCause::NoLetter("gate"))),
        (objects(&gate(&ajar)), Err(TiledCause::BadOpen)),
        (
            objects(r#"<object class="berry" x="72" y="24"/>"#),
            Err(TiledCause::OnGoal { what: "berry", x: 4, y: 1 }),
        ),
        (objects(r#"<object class="berry" x="-9"/>"#), Err(TiledCause::ThingOutside("berry"))),
        (
            objects(&shut) + &column("", [2, 0, 0]),
            Err(TiledCause::OnNoCell { what: "gate", x: 2, y: 0 }),
        ),
        (
            format!(r#"<objectgroup name="spare" visible="0">{shut}</objectgroup>"#),
            Err(TiledCause::Hidden("spare".into())),
        ),
    ] {
        assert_eq!(answer(&field(&set, &layers)), expected, "{layers}");
    }
}

#[test]
fn a_tile_in_a_layer_can_be_an_end() {
    let set = r#"<tileset firstgid="9"><tile id="0" class="goal"/></tileset>"#;
    assert_eq!(answer(&field(set, &column("", [0, 9, 0]))), Ok(Some(2)));
}

#[test]
fn tile_sets_and_templates_are_found_beside_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("rocks.tsx", r#"<tileset class="wall"/>"#);
    write("folk.tsx", r#"<tileset objectalignment="topleft"/>"#);
    write(
        "hero.tx",
        r#"<template><tileset firstgid="1" source="folk.tsx"/><object name="start" gid="1" width="32" height="16"/></template>"#,
    );
    let map = MAP
        .replace(
            r#"<tile id="2" class="Wall"/></tileset>"#,
            r#"</tileset><tileset firstgid="12" source="rocks.tsx"/>"#,
        )
        .replace(r#"name="Start" x="5.5" y="3""#, r#"template="hero.tx" x="0" y="16""#);
    assert!(moves(&map, None).unwrap_err().to_string().contains("rocks.tsx"));

    let mut options = ReadOptions::default();
    options.folder = Some(folder.path().to_owned());
    assert_eq!(read_with(map.as_bytes(), &options).unwrap().maze().shortest_moves(), Some(7));
}
