//! Pictures show the maze that was given, as an XML parser and a PNG decoder see them.

use std::f64::consts::TAU;

use hedgerow_formats::{Colour, Style, to_svg};
use hedgerow_maze::{Maze, Outline, Point, Recipe, Shape, Side, Stroke};
use roxmltree::Document;

const CELL: f64 = 10.0;
const NEAR: f64 = 0.005;

/// Every flat shape, plain and in an outline.
fn mazes() -> impl Iterator<Item = Maze> {
    let recipes = Shape::ALL.iter().filter(|&&shape| shape != Shape::Cube).flat_map(|&shape| {
        let side = if shape == Shape::Circle { 6 } else { 15 };
        let plain = move |seed| Recipe::new(shape, side, side - 2).with_seed(seed);
        let ring = Outline::named("ring").unwrap();
        [plain(1), plain(2).with_loops(30), plain(3).with_outline(ring)]
    });
    recipes.map(|recipe| recipe.build().unwrap())
}

/// The strokes of one group, in cells from the top left of the page.
fn strokes(svg: &str, id: &str) -> Vec<Stroke> {
    let document = Document::parse(svg).unwrap();
    let group = document.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
    let data: String = group.children().filter_map(|path| path.attribute("d")).collect();
    let operands = data.split(char::is_alphabetic).skip(1);
    let (mut strokes, mut first, mut pen) = (Vec::new(), Point::default(), Point::default());
    for (command, operands) in data.matches(char::is_alphabetic).zip(operands) {
        let numbers: Vec<f64> = operands.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let to = numbers.last_chunk().map_or(first, |[x, y]| Point::new(x / CELL, y / CELL));
        match command {
            "M" => first = to,
            "L" | "Z" if pen == to => {}
            "L" | "Z" => strokes.push(Stroke::Line { from: pen, to }),
            "A" => strokes.push(short_arc(pen, to, numbers[0] / CELL, numbers[4] == 1.0)),
            other => panic!("unexpected command {other}"),
        }
        pen = to;
    }
    strokes
}

fn short_arc(start: Point, end: Point, radius: f64, is_clockwise: bool) -> Stroke {
    let sign = if is_clockwise { 1.0 } else { -1.0 };
    let (chord, middle) = (start.distance(end), start.towards(end, 0.5));
    let reach = sign * (radius.powi(2) - chord.powi(2) / 4.0).sqrt() / chord;
    let centre =
        Point::new(middle.x - reach * (end.y - start.y), middle.y + reach * (end.x - start.x));
    let from = (start.y - centre.y).atan2(start.x - centre.x);
    Stroke::Arc { centre, radius, from, to: from + sign * 2.0 * (chord / 2.0 / radius).asin() }
}

fn covers(stroke: &Stroke, point: Point) -> bool {
    match *stroke {
        Stroke::Line { from, to } => {
            from.distance(point) + point.distance(to) < stroke.length() + 1e-4
        }
        Stroke::Arc { centre, radius, from, to } => {
            let angle = (point.y - centre.y).atan2(point.x - centre.x);
            let turned = ((angle - from) * (to - from).signum()).rem_euclid(TAU);
            (point.distance(centre) - radius).abs() < NEAR && turned <= (to - from).abs()
        }
    }
}

/// Moves a point of the maze on to the page, going by where the start's dot was drawn.
fn on_page(maze: &Maze, svg: &str) -> impl Fn(Point) -> Point + use<> {
    let Stroke::Arc { centre: dot, .. } = strokes(svg, "start")[0] else { panic!("no dot") };
    let start = maze.grid().centre(maze.start());
    move |point| Point::new(point.x + dot.x - start.x, point.y + dot.y - start.y)
}

fn sides(maze: &Maze) -> impl Iterator<Item = Side> {
    maze.grid().cells().flat_map(|cell| maze.grid().sides(cell))
}

#[test]
fn every_thin_wall_is_drawn_once_and_nothing_else_is() {
    for maze in mazes().filter(|maze| maze.grid().shape() != Shape::Tiles) {
        let svg = to_svg(&maze, &Style::default().with_cell_size(CELL)).unwrap();
        let (drawn, place, openings) =
            (strokes(&svg, "walls"), on_page(&maze, &svg), maze.openings());
        let mut length = 0.0;
        for side in sides(&maze).filter(|side| side.beyond.is_none_or(|next| next > side.cell)) {
            let is_wall = !side.open && !openings.contains(&side);
            let times = drawn.iter().filter(|it| covers(it, place(side.stroke.at(0.43)))).count();
            assert_eq!(times, usize::from(is_wall), "{side:?}");
            length += if is_wall { side.stroke.length() } else { 0.0 };
        }
        assert!((drawn.iter().map(Stroke::length).sum::<f64>() - length).abs() < 0.05);
    }
}

#[test]
fn straight_walls_are_single_strokes_in_real_units() {
    let corridor = Recipe::new(Shape::Square, 1, 30).build().unwrap();
    let svg = to_svg(&corridor, &Style::default().with_cell_size(CELL)).unwrap();
    let lengths: Vec<_> = strokes(&svg, "walls").iter().map(|it| it.length().round()).collect();
    assert_eq!(lengths, [30.0, 30.0]);

    let document = Document::parse(&svg).unwrap();
    let root = document.root_element();
    let [width, height] =
        ["width", "height"].map(|it| root.attribute(it).unwrap().strip_suffix("mm").unwrap());
    assert_eq!(root.attribute("viewBox").unwrap(), format!("0 0 {width} {height}"));
    assert!(!document.descendants().any(|node| node.has_tag_name("rect")), "a cutter would cut it");
}

#[test]
fn the_solution_passes_through_the_cells_of_the_way_and_changes_no_wall() {
    for maze in mazes() {
        let plain = Style::default().with_cell_size(CELL);
        let svg = to_svg(&maze, &plain.clone().with_solution()).unwrap();
        assert_eq!(strokes(&svg, "walls"), strokes(&to_svg(&maze, &plain).unwrap(), "walls"));

        let origin = on_page(&maze, &svg)(Point::default());
        let mut visited = Vec::new();
        for stroke in strokes(&svg, "solution") {
            // Never at an end, which may lie on the line between two cells.
            let points = (0..200).map(|step| stroke.at((f64::from(step) + 0.37) / 200.0));
            let in_maze = points.map(|point| Point::new(point.x - origin.x, point.y - origin.y));
            visited.extend(in_maze.map(|point| maze.grid().locate(point).unwrap()));
        }
        visited.dedup();
        assert_eq!(visited, maze.solve().unwrap().cells(), "{}", maze.code().unwrap());
    }
}

#[test]
fn a_title_stays_text() {
    let (maze, title) = (mazes().next().unwrap(), "Zoë's <b> & (mazes) \"迷路\" ]]>");
    let svg = to_svg(&maze, &Style::default().with_title(title)).unwrap();
    let document = Document::parse(&svg).unwrap();
    let text = document.descendants().find(|node| node.has_tag_name("text")).unwrap();
    assert_eq!(text.text(), Some(title));
    assert!(to_svg(&maze, &Style::default().with_title("\u{1b}[2J")).is_err());
}

#[test]
fn colours_parse() {
    for text in ["#ffa500", "FFA500", "Orange"] {
        assert_eq!(text.parse::<Colour>().unwrap(), Colour::new(255, 165, 0));
    }
    assert_eq!("#1a9".parse::<Colour>().unwrap().to_string(), "#11aa99");
    for text in ["", "#12", "#12345é", "+12345", "\"/><script>"] {
        assert!(text.parse::<Colour>().is_err(), "{text}");
    }
}

#[cfg(all(feature = "png", feature = "pictures"))]
mod png {
    use hedgerow_formats::{Format, WriteError, write};
    use image::RgbImage;

    use super::*;

    const BLACK: [u8; 3] = [0; 3];
    const WHITE: [u8; 3] = [255; 3];

    fn picture(maze: &Maze, style: &Style) -> Result<RgbImage, WriteError> {
        let mut bytes = Vec::new();
        write(maze, Format::Png, style, &mut bytes)?;
        Ok(image::load_from_memory(&bytes).unwrap().to_rgb8())
    }

    #[test]
    fn walls_are_dark_and_heat_fills_every_cell() {
        for maze in mazes().filter(|maze| maze.recipe().unwrap().outline.is_none()) {
            let mut style = Style::default().with_cell_size(24.0);
            (style.wall_width, style.heat, style.marks) = (Some(6.0), true, false);
            let (picture, extent) = (picture(&maze, &style).unwrap(), maze.grid().extent());
            let colour = |point: Point| {
                let x = f64::from(picture.width()) / 2.0 + 24.0 * (point.x - extent.x / 2.0);
                let y = f64::from(picture.height()) / 2.0 + 24.0 * (point.y - extent.y / 2.0);
                picture.get_pixel(x as u32, y as u32).0
            };
            for side in sides(&maze).filter(|side| !maze.openings().contains(side)) {
                let centre = maze.grid().centre(side.cell);
                let reach = if maze.grid().shape() == Shape::Tiles { 2.0 } else { 1.0 };
                assert_eq!(colour(centre.towards(side.stroke.at(0.5), reach)) == BLACK, !side.open);
                assert!(![BLACK, WHITE].contains(&colour(centre)));
            }
        }
    }

    #[test]
    fn square_walls_are_sharp_at_any_whole_width() {
        let maze = mazes().next().unwrap();
        for wall in [1.0, 2.0, 3.0] {
            let mut style = Style::default().with_cell_size(11.0);
            (style.wall_width, style.marks) = (Some(wall), false);
            assert!(
                picture(&maze, &style).unwrap().pixels().all(|it| [BLACK, WHITE].contains(&it.0))
            );
        }
    }

    #[test]
    fn a_pixel_a_tile_shows_the_way() {
        let maze = mazes().next().unwrap();
        let style = Style::default().with_cell_size(1.0).with_solution();
        let picture = picture(&maze, &style).unwrap();
        assert_eq!(picture.dimensions(), (31, 27));
        let on_way = picture.pixels().filter(|it| it.0 == style.solution_colour.rgb()).count();
        assert_eq!(on_way, 2 * maze.shortest_moves().unwrap() + 1);
    }

    #[test]
    fn what_cannot_be_drawn_is_refused() {
        let maze = mazes().next().unwrap();
        let refusal = |style: Style| picture(&maze, &style).unwrap_err().to_string();
        assert!(refusal(Style::default().with_title("A 迷路")).contains("'迷' (U+8FF7)"));
        assert!(refusal(Style::default().with_cell_size(1000.0)).contains("134217728 pixels"));
        assert!(refusal(Style::default().with_cell_size(f64::NAN)).contains("a cell's size"));
        assert!(refusal(Style::default().with_cell_size(1.0).with_title("A")).contains("title"));
    }
}
