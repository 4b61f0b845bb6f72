//! Maps as the Tiled editor saves them after someone has worked on them.

use hedgerow_formats::{ReadError, ReadOptions, Wall, read_with};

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
