//! What Hedgerow writes, it reads back.

use hedgerow_formats::{Format, ReadErrorKind, Style, read, write};
use hedgerow_maze::{Ends, Maze, Outline, Recipe, Shape};

fn written(maze: &Maze, format: Format, style: &Style) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(maze, format, style, &mut bytes).unwrap();
    bytes
}

/// What the files in `read_fixtures` hold.
fn frozen(shape: Shape) -> Maze {
    Recipe::new(shape, 5, 5).with_seed(1).build().unwrap()
}

#[test]
fn version_1_files_stay_readable_and_are_still_what_is_written() {
    macro_rules! fixture {
        ($name:literal) => {
            include_bytes!(concat!("../read_fixtures/v1-", $name)).as_slice()
        };
    }
    let fixtures = [
        (Shape::Square, fixture!("square.json"), fixture!("square.hrm")),
        (Shape::Tiles, fixture!("tiles.json"), fixture!("tiles.hrm")),
        (Shape::Hex, fixture!("hex.json"), fixture!("hex.hrm")),
        (Shape::Triangle, fixture!("triangle.json"), fixture!("triangle.hrm")),
        (Shape::Circle, fixture!("circle.json"), fixture!("circle.hrm")),
    ];
    for (shape, json, hrm) in fixtures {
        assert_eq!(read(json).unwrap().into_maze(), frozen(shape));
        assert_eq!(read(hrm).unwrap().into_maze(), frozen(shape));
        assert_eq!(written(&frozen(shape), Format::Hrm, &Style::default()), hrm);
    }
}

#[test]
fn bridges_and_the_cube_stay_readable_and_are_still_what_is_written() {
    let bridges: [&[u8]; 2] = [
        include_bytes!("../read_fixtures/v3-bridges.json"),
        include_bytes!("../read_fixtures/v1-bridges.hrm"),
    ];
    let cube: [&[u8]; 2] = [
        include_bytes!("../read_fixtures/v3-cube.json"),
        include_bytes!("../read_fixtures/v1-cube.hrm"),
    ];
    for (code, files) in [("PHCAY0W7H0K", bridges), ("NGRE3GEPM", cube)] {
        let maze = Maze::from_code(code).unwrap();
        for (file, format) in files.into_iter().zip([Format::Json, Format::Hrm]) {
            assert_eq!(read(file).unwrap().into_maze(), maze);
            assert_eq!(written(&maze, format, &Style::default()), file);
        }
    }
}

#[test]
fn json_and_hrm_hold_every_shape_and_outline() {
    for &shape in Shape::ALL {
        let plain = Recipe::new(shape, 23, 17).with_loops(20).with_seed(3);
        let outlined = plain.clone().with_outline(Outline::named("heart").unwrap());
        let all = [plain, outlined].map(|it| [it.clone().with_bridges(50), it]).concat();
        for recipe in all.into_iter().filter(|recipe| recipe.check().is_ok()) {
            let maze = recipe.build().unwrap();
            for format in [Format::Json, Format::Hrm] {
                let reading = read(&written(&maze, format, &Style::default())).unwrap();
                assert_eq!((reading.maze(), reading.note()), (&maze, None), "{format}");
                assert_eq!(reading.into_maze().code(), maze.code());
            }
        }
    }
}

#[test]
fn drawings_read_back_with_or_without_their_solution() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..40 {
        let shape = [Shape::Square, Shape::Tiles][seed as usize % 2];
        let recipe = Recipe::new(shape, random.u32(5..20), random.u32(5..20)).with_seed(seed);
        let maze = recipe.with_ends(Ends::ALL[random.usize(..Ends::ALL.len())]).build().unwrap();
        let style = Style::default().with_title("A walk in the park");
        let style = if random.bool() { style.with_solution() } else { style };
        let mut formats = vec![Format::Box, Format::Ascii];
        formats.push(if shape == Shape::Square { Format::Mouse } else { Format::Blocks });
        formats.extend(cfg!(all(feature = "png", feature = "pictures")).then_some(Format::Png));
        for format in formats {
            let bytes = written(&maze, format, &style);
            let found = read(&bytes).map(|reading| reading.maze().shortest_moves());
            assert_eq!(found, Ok(maze.shortest_moves()), "{format} of {:?}", maze.recipe());
        }
    }
}

#[test]
fn any_damage_to_an_hrm_file_is_noticed() {
    let bytes = written(&frozen(Shape::Square), Format::Hrm, &Style::default());
    for place in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[place] ^= 4;
        assert!(read(&flipped).is_err(), "byte {place} changed");
        assert!(read(&bytes[..place]).is_err(), "cut at {place}");
    }
}

const TWO_BY_TWO: &str = r#"{"version": 1, "code": "...", "shape": "square", "width": 2, "height": 2,
    "cells": [[0,0],[1,0],[0,1],[1,1]], "passages": [[0,1],[0,2],[1,3]], "start": 0, "goals": [3]}"#;

#[test]
fn json_is_read_by_its_walls_and_not_its_code() {
    let other_code = Recipe::new(Shape::Square, 2, 2).code().unwrap();
    let sealed = TWO_BY_TWO.replace("...", &other_code).replace(",[1,3]", "");
    assert_eq!(read(TWO_BY_TWO.as_bytes()).unwrap().into_maze().shortest_moves(), Some(2));
    assert_eq!(read(sealed.as_bytes()).unwrap().into_maze().shortest_moves(), None);
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    let edits = [
        ("\"version\": 1", "\"version\": 4", "upgrade"),
        ("[1,3]", "[0,3]", "not neighbours"),
        ("[3]}", "[4]}", "index 4"),
        ("[1,1]]", "[1,0]]", "repeats"),
        ("[1,1]]", "[2,1]]", "no cell of this maze"),
        ("square", "tiles", "a passage is missing"),
        ("\"start\": 0,", "", "line 2: this JSON is not a Hedgerow maze: missing field `start`"),
    ];
    for (old, new, cause) in edits {
        let error = read(TWO_BY_TWO.replace(old, new).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let huge = TWO_BY_TWO.replace(": 2,", ": 2000000,");
    assert_eq!(read(huge.as_bytes()).unwrap_err().kind(), ReadErrorKind::TooLarge);
}
