//! The fixed codes here were spelt out from the layout in docs/compatibility.md, and never change.

use hedgerow_maze::puzzle::{Board, Kind, Thing};
use hedgerow_maze::{CodeError, Maze, Outline, Recipe, Shape};

use crate::samples::{drawn, strewn};

const EVERY_KIND: &str = "AM325GT063QZFF8A6BH85W4FZ8VZJ50H5FHDM7D4VSB0R2G";

#[test]
fn version_2_keeps_its_layout() {
    let board = drawn(&["S~~Oa", "xXA/o", "M#..$"]);
    assert_eq!(board.code().unwrap(), EVERY_KIND);
    assert_eq!(Board::from_code(EVERY_KIND), Ok(board));
}

#[test]
fn every_board_comes_back_from_its_code() {
    let heart = Recipe::new(Shape::Square, 20, 20).with_outline(Outline::named("heart").unwrap());
    let heart = heart.build().unwrap();
    let ice = Thing::new(heart.start(), Kind::Ice);
    for board in (0..400).map(strewn).chain(Board::new(heart, [ice])) {
        assert_eq!(Board::from_code(&board.code().unwrap().to_lowercase()), Ok(board));
    }
}

#[test]
fn a_board_without_things_has_the_code_of_its_maze() {
    let maze = Recipe::new(Shape::Hex, 9, 9).build().unwrap();
    let (code, board) = (maze.code().unwrap(), Board::new(maze, []).unwrap());
    assert_eq!(board.code().unwrap(), code);
    assert_eq!(Board::from_code(&code), Ok(board));
}

#[test]
fn a_maze_refuses_things_rather_than_drop_them() {
    assert_eq!(Maze::from_code(EVERY_KIND), Err(CodeError::HasThings.into()));
    assert_eq!(Recipe::from_code(EVERY_KIND), Ok(None));
}

#[test]
fn what_is_unknown_is_newer_and_what_is_broken_is_malformed() {
    for (fault, code, error) in [
        ("a third section", "AM325GT063QZFF8A6BH85W4FZ8VZJ50H5FHDM7D4VSBW7CSY4", CodeError::Newer),
        ("only an unknown section", "9P1RWG5", CodeError::Newer),
        ("an eleventh kind of thing", "AM325GT063QZFF8A6KHJ1RPXF", CodeError::Newer),
        ("version 3", "FRYZN", CodeError::Newer),
        (
            "a section twice",
            "AM325GT063QZFF8A6BH85W4FZ8VZJ50H5FHDM7D4VSBJWA1F13ZT6ZWH849BWBD1V96YARX8P",
            CodeError::Malformed,
        ),
        ("no things", "AM325GT063QZFF8A4P1R", CodeError::Malformed),
        ("four billion things", "AM325GT063QZFF8A68H84000001VKB5008B80", CodeError::Malformed),
        (
            "bits after the end",
            "AM325GT063QZFF8A6BH85W4FZ8VZJ50H5FHDM7D4VSB4E4Z",
            CodeError::Malformed,
        ),
        ("a section longer than the code", "AG2EKRHC6G1GXZVVT2GXPH", CodeError::Malformed),
    ] {
        assert_eq!(Board::from_code(code), Err(error.into()), "{fault}");
    }
}

#[test]
fn a_parcel_holds_a_board_that_is_too_large_for_a_code() {
    let carved = Recipe::new(Shape::Square, 450, 450).with_bridges(20).build().unwrap();
    let imported = Maze::new(carved.grid().clone(), 0, vec![449]).unwrap();
    let board = Board::from(imported);
    let parcel = board.parcel().unwrap();
    assert!(board.code().is_err() && Board::from_code(&parcel).is_err());
    assert_eq!(Board::from_parcel(&parcel), Ok(board));
}
