//! Mazes with things, written and read.

use hedgerow_formats::{Format, ReadError, Style, WriteError, read, write_board};
use hedgerow_maze::puzzle::{Board, Genre, Kind, Order, Thing};
use hedgerow_maze::{Grid, Maze, Shape};

const KEY_AND_GATE: &str = r#"{"version":2,"code":null,"shape":"tiles","width":5,"height":1,
"cells":[[1,0],[2,0],[3,0],[4,0]],"passages":[[0,1],[1,2],[2,3]],"start":1,"goals":[3],
"things":[{"cell":0,"kind":"key","letter":"a"},{"cell":2,"kind":"gate","letter":"a","open":false}]}"#;

fn text(board: &Board, format: Format, style: &Style) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    write_board(board, format, style, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn written(board: &Board, format: Format) -> String {
    text(board, format, &Style::default()).unwrap()
}

fn board_in(text: &str) -> Result<Board, ReadError> {
    read(text.as_bytes())?.into_board()
}

fn boards() -> impl Iterator<Item = Board> {
    Genre::ALL.iter().flat_map(|&genre| {
        let shapes = Shape::ALL.iter().filter(move |&&shape| genre.suits(shape));
        let difficulty = if matches!(genre, Genre::Ice | Genre::Growth) { 6 } else { 3 };
        shapes.map(move |&it| {
            Order::new(genre).with_shape(it).with_difficulty(difficulty).make().unwrap()
        })
    })
}

/// Between them they hold every kind of thing.
#[test]
fn version_2_files_stay_readable_and_json_is_still_what_is_written() {
    for (code, json, map) in [
        (
            "AM325GT063QZFF8A6BH85W4FZ8VZJ50H5FHDM7D4VSB0R2G",
            include_str!("../read_fixtures/v2-things.json"),
            include_str!("../read_fixtures/v2-things.tmx"),
        ),
        (
            "AY48E280R5WR6858J8GMK0SA3JW9GBZC",
            include_str!("../read_fixtures/v2-growth.json"),
            include_str!("../read_fixtures/v2-growth.tmx"),
        ),
    ] {
        let board = Board::from_code(code).unwrap();
        assert_eq!([json, map].map(|it| board_in(it).unwrap()), [board.clone(), board.clone()]);
        assert_eq!(written(&board, Format::Json), json);
    }
}

#[test]
fn every_format_gives_a_puzzle_back_or_shows_it_or_refuses_by_name() {
    for board in boards() {
        for &format in Format::ALL.iter().filter(|it| it.holds(board.maze().grid().shape())) {
            match (format, text(&board, format, &Style::default())) {
                (Format::Json | Format::Code | Format::Tiled, Ok(text)) => {
                    assert_eq!(board_in(&text).as_ref(), Ok(&board), "{text}");
                }
                (Format::Box | Format::Ascii, Ok(text)) => {
                    assert!(board_in(&text).unwrap_err().to_string().contains("use its code"));
                }
                (Format::Blocks, Ok(text)) => {
                    assert_eq!(board_in(&text).unwrap().things().len(), board.things().len());
                }
                (Format::Svg | Format::Png | Format::Pdf, Ok(text)) => {
                    assert_ne!(text, written(&board.maze().clone().into(), format));
                }
                (_, Ok(_)) => panic!("{format} dropped the things"),
                (_, Err(error)) => {
                    assert!(!format.holds_things() || format == Format::Blocks, "{error}");
                    assert!(error.to_string().starts_with(&format!("the {format} format")));
                }
            }
        }
    }
}

#[test]
fn json_counts_cells_by_their_place_in_the_list_and_is_version_2_only_with_things() {
    let board = board_in(KEY_AND_GATE).unwrap();
    assert_eq!(board.solve().unwrap().unwrap().path, [2, 1, 2, 3, 4]);
    let code = format!("{:?}", board.code().unwrap());
    let expected = KEY_AND_GATE.replace('\n', "").replace("null", &code);
    assert_eq!(written(&board, Format::Json).trim_end(), expected);
    assert!(written(&board.into_maze().into(), Format::Json).starts_with(r#"{"version":1,"#));
}

#[test]
fn names_may_be_capitals_and_a_mistyped_list_is_refused() {
    let capitals = KEY_AND_GATE.replace("key", "Key").replace(r#""a""#, r#""A""#);
    assert_eq!(board_in(&capitals).unwrap(), board_in(KEY_AND_GATE).unwrap());
    let error = board_in(&KEY_AND_GATE.replace("things", "thnigs")).unwrap_err();
    assert!(error.to_string().contains("no list called things"));
}

#[test]
fn a_fault_in_the_list_of_things_is_named() {
    for (right, wrong, cause) in [
        (r#""key""#, r#""fox""#, "thing 0: there is no kind called fox"),
        (r#","letter":"a"}"#, "}", "thing 0: a key needs a letter"),
        (r#""letter":"a"}"#, r#""letter":"z"}"#, "use a to h"),
        (r#""cell":0"#, r#""cell":9"#, "index 9 is past the end"),
        (r#""cell":0"#, r#""cell":3"#, "a goal holds no thing"),
        (r#""version":2"#, r#""version":4"#, "upgrade"),
    ] {
        let error = board_in(&KEY_AND_GATE.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn block_text_holds_all_eight_letters() {
    let row = "#h g f e d c b a S A B C D E F G H $#";
    let walls = "#".repeat(row.len());
    let drawing = format!("{walls}\n{row}\n{walls}\n");
    let board = board_in(&drawing).unwrap();
    assert_eq!((board.things().len(), board.solve().unwrap().unwrap().moves.len()), (16, 50));
    assert_eq!(written(&board, Format::Blocks), drawing);
}

#[test]
fn a_drawing_in_text_has_a_legend_and_the_rule_or_the_directions() {
    let board = board_in(KEY_AND_GATE).unwrap();
    let drawing = "##a S #AE \n\nThings: a key, #A shut gate. Go from S to E.\n";
    assert_eq!(
        written(&board, Format::Ascii),
        format!("{drawing}A key opens the gates of its letter.\n")
    );
    let answered = text(&board, Format::Ascii, &Style::default().with_solution()).unwrap();
    assert_eq!(answered, format!("{drawing}4 moves: W (A) E3\n"));
}

/// A corridor of five tiles, with these objects besides its ends.
fn level(objects: &str) -> String {
    let grid = Grid::from_fn(Shape::Tiles, 7, 3, |x, y| y == 1 && (1..6).contains(&x)).unwrap();
    let map = written(&Maze::new(grid, 9, [12]).unwrap().into(), Format::Tiled);
    map.replace("</objectgroup>", &format!("{objects}</objectgroup>"))
}

#[test]
fn a_level_from_tiled_can_be_checked() {
    let object = |class: &str, x: u32| {
        let letter = r#"<properties><property name="letter" value="B"/></properties>"#;
        format!(r#"<object class="{class}" x="{x}" y="24">{letter}<point/></object>"#)
    };
    let moves = |objects: &str| {
        board_in(&level(objects)).unwrap().solve().unwrap().map(|it| it.moves.len())
    };
    assert_eq!(moves(&(object("key", 24) + &object("gate", 56))), Some(5));
    assert_eq!(moves(&(object("key", 72) + &object("gate", 56))), None);
    let sheet = r#"<object class="ice" x="48" y="0" width="64" height="48"/>"#;
    assert_eq!(
        board_in(&level(sheet)).unwrap().things(),
        [10, 11].map(|it| Thing::new(it, Kind::Ice))
    );
}

#[test]
fn a_thin_walled_map_that_was_edited_off_its_grid_is_refused() {
    let map =
        written(&Order::new(Genre::Minotaur).with_difficulty(2).make().unwrap(), Format::Tiled);
    let error = board_in(&map.replacen("\n2,", "\n1,", 1)).unwrap_err().to_string();
    assert!(error.contains("the floor at 0,0 is neither a cell"), "{error}");
}
