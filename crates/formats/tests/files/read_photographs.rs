//! Every shape and outline, printed and then photographed badly, gives the same way or is refused.
//!
//! `HEDGEROW_SEEDS=0..500` tries more of them.
#![cfg(all(feature = "pictures", feature = "png"))]

use fastrand::Rng;
use hedgerow_formats::{
    Advice, Cause, Colour, Format, ReadError, ReadOptions, Reading, Style, read, read_pixels,
    to_svg, write, write_board,
};
use hedgerow_maze::puzzle::{Genre, Order};
use hedgerow_maze::{Algorithm, Ends, Maze, Outline, Point, Recipe, Shape};
use image::{Pixel, Rgba, RgbaImage, imageops};

use crate::camera::{Camera, seeds};

const FLAT_SHAPES: &[Shape] =
    &[Shape::Square, Shape::Tiles, Shape::Hex, Shape::Triangle, Shape::Circle];
const WAY: [u8; 4] = [255, 0, 255, 255];

fn printed(maze: &Maze, style: &Style) -> RgbaImage {
    let mut png = Vec::new();
    write(maze, Format::Png, style, &mut png).unwrap();
    image::load_from_memory(&png).unwrap().into_rgba8()
}

fn read_image(image: &RgbaImage, options: &ReadOptions) -> Result<Reading, ReadError> {
    read_pixels(image.width(), image.height(), image, options)
}

fn random_maze(random: &mut Rng) -> Maze {
    let shape = *random.choice(FLAT_SHAPES).unwrap();
    let side = match shape {
        Shape::Circle => 4..11,
        Shape::Tiles => 11..32,
        _ => 5..20,
    };
    let mut recipe = Recipe::new(shape, random.u32(side.clone()), random.u32(side));
    if shape != Shape::Circle && random.u8(..3) == 0 {
        let outline = match random.choice(Outline::NAMES).filter(|_| random.u8(..5) > 0) {
            Some(name) => Outline::named(name),
            None => Outline::text(random.choice(["HI", "ANA", "7"]).unwrap()),
        };
        let (outline, side) = (outline.unwrap(), random.u32(21..32));
        let (width, height) = outline.natural_size(shape);
        let size = if width > 2 * height.min(24) { (width, height) } else { (side, side) };
        recipe = Recipe::new(shape, size.0, size.1).with_outline(outline);
    }
    let suited = Algorithm::ALL.iter().filter(|it| it.suits(shape, recipe.outline.is_some()));
    let algorithm = *random.choice(suited.collect::<Vec<_>>()).unwrap();
    let ends = *random.choice(Ends::ALL).unwrap();
    let recipe = recipe.with_algorithm(algorithm).with_ends(ends).with_seed(random.u64(..));
    recipe.build().unwrap_or_else(|_| random_maze(random))
}

/// A page, and the pixels that its answer would colour.
struct Page {
    image: RgbaImage,
    way: Vec<Point>,
    cell: f64,
}

impl Page {
    fn of(maze: &Maze, random: &mut Rng) -> Self {
        let extent = maze.grid().extent();
        let cell = (f64::from(random.u32(450..800)) / extent.x.max(extent.y)).max(15.0).round();
        Self::at(
            maze,
            cell,
            random.choice([None, Some("Can you get through?"), Some("BEA")]).unwrap(),
        )
    }

    fn at(maze: &Maze, cell: f64, title: Option<&str>) -> Self {
        let mut style = Style::default().with_cell_size(cell);
        style.title = title.map(Into::into);
        style.solution_colour = "#ff00ff".parse::<Colour>().unwrap();
        let image = printed(maze, &style);
        style.marks = false;
        let answer = printed(maze, &style.with_solution());
        let way = answer.enumerate_pixels().filter(|(.., pixel)| pixel.0 == WAY);
        let way = way.step_by(5).map(|(x, y, _)| Point::new(x.into(), y.into())).collect();
        Self { image, way, cell }
    }

    /// Whether a line on the page keeps to the answer, and covers all of it.
    fn is_solved_by(&self, line: &[Point]) -> bool {
        let steps = |pair: &[Point]| {
            let (from, to, count) = (pair[0], pair[1], pair[0].distance(pair[1]) as u32 / 3 + 1);
            (0..=count).map(move |step| from.towards(to, f64::from(step) / f64::from(count)))
        };
        let line: Vec<Point> = line.windows(2).flat_map(steps).collect();
        let follows = |one: &[Point], other: &[Point]| {
            one.iter().all(|a| other.iter().any(|&b| a.distance(b) < self.cell * 0.95))
        };
        let is_inked = |it: &Point| {
            self.image.get_pixel(it.x as u32, it.y as u32).0[..3].iter().all(|&level| level < 70)
        };
        follows(&line, &self.way) && follows(&self.way, &line) && !line.iter().any(is_inked)
    }
}

/// No picture may be misread, and few may be refused.
fn assert_solves(
    name: &str,
    seeds: std::ops::Range<u64>,
    print: fn(&RgbaImage) -> RgbaImage,
    choose: fn(&mut Rng) -> Option<Camera>,
) {
    let (count, mut wrong, mut refused) = (seeds.end - seeds.start, Vec::new(), Vec::new());
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let maze = random_maze(&mut random);
        let (page, camera) = (Page::of(&maze, &mut random), choose(&mut random));
        let sheet = print(&page.image);
        let picture = camera.as_ref().map_or(sheet.clone(), |it| it.shoot(&sheet));
        let on_page = |point| camera.as_ref().map_or(point, |it| it.on_page(point, &page.image));
        let shape = maze.grid().shape();
        let (list, outcome) = match read_image(&picture, &ReadOptions::default()) {
            Err(error) => (&mut refused, error.to_string()),
            Ok(reading) => {
                let line = reading.maze().solve().and_then(|way| reading.way_in_picture(&way));
                let line: Vec<Point> = line.into_iter().flatten().map(on_page).collect();
                let is_same_grid = reading.maze().shortest_moves() == maze.shortest_moves();
                // An arrow in the walls' own ink can hide the grid, though not the way.
                let needs_grid = shape == Shape::Square && sheet == page.image;
                if page.is_solved_by(&line) && (is_same_grid || !needs_grid) {
                    continue;
                }
                (&mut wrong, reading.note().unwrap().to_owned())
            }
        };
        let file = format!("{}/{name}-{seed}.png", env!("CARGO_TARGET_TMPDIR"));
        picture.save(&file).unwrap();
        list.push(format!("{file}, {shape}: {outcome}"));
    }
    assert!(
        wrong.is_empty() && refused.len() as u64 <= count / 12,
        "wrong: {wrong:#?}, refused: {refused:#?}"
    );
}

#[test]
fn every_shape_and_outline_as_it_is_printed() {
    assert_solves("printed", seeds(13), RgbaImage::clone, |_| None);
}

#[test]
fn every_shape_and_outline_after_tilt_shadow_and_noise() {
    assert_solves("photographed", seeds(13), RgbaImage::clone, |random| {
        Some(Camera::random(random))
    });
}

/// With the dot, the star and the arrows as black as the walls.
fn in_black_ink(page: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(page.width(), page.height(), |x, y| {
        let [red, green, blue, _] = page.get_pixel(x, y).0;
        let level = red.min(green).min(blue);
        Rgba([level, level, level, 255])
    })
}

#[test]
fn every_shape_and_outline_in_black_ink() {
    assert_solves("black", seeds(6), in_black_ink, |random| {
        random.bool().then(|| Camera::random(random))
    });
}

#[test]
fn a_grey_mark_is_not_passed_over_however_pale() {
    for (shape, grey) in
        [Shape::Square, Shape::Hex, Shape::Circle].into_iter().flat_map(|it| [(it, 170), (it, 220)])
    {
        let maze = Recipe::new(shape, 6, 6).with_seed(3).build().unwrap();
        let mut page = printed(&maze, &Style::default().with_cell_size(40.0));
        let answer = |page: &RgbaImage| {
            hedgerow_formats::read_pixels(
                page.width(),
                page.height(),
                page,
                &ReadOptions::default(),
            )
        };
        let reading = answer(&page).unwrap();
        let corners = reading.way_in_picture(&reading.maze().solve().unwrap()).unwrap();
        let Point { x, y } = corners[corners.len() / 2];
        fill(&mut page, (x as u32 - 7, y as u32 - 7), (14, 14), [grey, grey, grey, 255]);
        let refusal = answer(&page).expect_err(&format!("{shape} {grey}"));
        assert!(refusal.to_string().contains("symbol"), "{shape} {grey}: {refusal}");
    }
}

/// A maze of squares with no marks, on a page with this margin.
fn with_margin(maze: &Maze, cell: f64, margin: u32) -> RgbaImage {
    let mut style = Style::default().with_cell_size(cell);
    (style.marks, style.wall_width) = (false, Some(4.0));
    let print = printed(maze, &style);
    let mut page = RgbaImage::from_pixel(
        print.width() + 2 * margin,
        print.height() + 2 * margin,
        Rgba([255; 4]),
    );
    imageops::overlay(&mut page, &print, margin.into(), margin.into());
    page
}

/// The first and the last dark pixel.
fn corners(page: &RgbaImage) -> [(u32, u32); 2] {
    let dark = || page.enumerate_pixels().filter(|(.., it)| it.0[0] < 99).map(|(x, y, _)| (x, y));
    let [across, down] = [|(x, _)| x, |(_, y)| y].map(|part: fn((u32, u32)) -> u32| {
        (dark().map(part).min().unwrap(), dark().map(part).max().unwrap())
    });
    [(across.0, down.0), (across.1, down.1)]
}

/// Prints a patch of colour, through which darker ink shows.
fn fill(
    page: &mut RgbaImage,
    (left, top): (u32, u32),
    (width, height): (u32, u32),
    colour: [u8; 4],
) {
    let mut patch = RgbaImage::from_pixel(width, height, Rgba(colour));
    for (x, y, pixel) in patch.enumerate_pixels_mut() {
        pixel.apply2(page.get_pixel(left + x, top + y), u8::min);
    }
    imageops::overlay(page, &patch, left.into(), top.into());
}

#[test]
fn a_line_for_a_name_is_no_border() {
    let maze = Recipe::new(Shape::Square, 5, 6).with_seed(1).build().unwrap();
    let mut page = with_margin(&maze, 70.0, 110);
    let [(left, top), _] = corners(&page);
    fill(&mut page, (left, top - 110), (300, 3), [0, 0, 0, 255]);
    let photograph = Camera::random(&mut Rng::with_seed(1)).shoot(&page);
    assert_eq!(read_image(&photograph, &ReadOptions::default()).unwrap().into_maze(), maze);
}

#[test]
fn clip_art_at_the_openings_does_not_make_the_paper_a_wall() {
    let maze = Recipe::new(Shape::Square, 14, 14).with_seed(1).build().unwrap();
    let mut page = with_margin(&maze, 44.0, 90);
    let [(left, top), (right, bottom)] = corners(&page);
    fill(&mut page, (left - 20, top - 70), (90, 76), [128, 128, 128, 255]);
    fill(&mut page, (right - 70, bottom - 5), (90, 76), [255, 215, 0, 255]);
    // The grey one hides its opening.
    let mut options = ReadOptions::default();
    assert_eq!(read_image(&page, &options).unwrap_err().advice(), Some(&Advice::Pixels));
    (options.from, options.to) = (Some((left + 24, top + 24)), Some((right - 24, bottom - 24)));
    assert_eq!(read_image(&page, &options).unwrap().into_maze(), maze);
}

#[test]
fn a_maze_that_runs_off_the_picture_is_refused() {
    for seed in 0..12 {
        let maze = Recipe::new(Shape::Square, 14, 14).with_seed(seed).build().unwrap();
        let page = with_margin(&maze, 24.0, 20);
        let kept = corners(&page)[1].0 - 30 - 7 * seed as u32;
        let part = imageops::crop_imm(&page, 0, 0, kept, page.height()).to_image();
        let note =
            read_image(&part, &ReadOptions::default()).map(|it| it.note().map(str::to_owned));
        assert!(note.is_err(), "{seed}: {note:?}");
    }
}

#[test]
fn square_cells_come_back_as_the_same_maze_from_a_photograph() {
    for seed in 0..4 {
        let maze =
            Recipe::new(Shape::Square, 14, 11).with_loops(10).with_seed(seed).build().unwrap();
        let page = printed(&maze, &Style::default().with_cell_size(36.0));
        let photograph = Camera::random(&mut Rng::with_seed(seed)).shoot(&page);
        assert_eq!(read_image(&photograph, &ReadOptions::default()).unwrap().into_maze(), maze);
    }
}

#[test]
fn the_smallest_mazes_of_every_shape_keep_their_way() {
    let mut faults = Vec::new();
    let sizes = [(2, 1), (1, 2), (3, 1), (1, 5), (9, 1), (40, 1), (2, 2), (12, 2), (3, 3)];
    for (&shape, (width, height)) in FLAT_SHAPES.iter().flat_map(|it| sizes.map(|size| (it, size)))
    {
        // Tiles and triangles have least sizes, and a circle has only one.
        let Ok(maze) = Recipe::new(shape, width, height).build() else { continue };
        if maze.shortest_moves() == Some(0) {
            continue;
        }
        let page = Page::at(&maze, 32.0, None);
        let reading = read_image(&page.image, &ReadOptions::default());
        let line = reading.as_ref().ok().and_then(|it| it.way_in_picture(&it.maze().solve()?));
        if !line.is_some_and(|line| page.is_solved_by(&line)) {
            let outcome = reading.map(|it| it.note().map(str::to_owned));
            faults.push(format!("{shape} {width}x{height}: {outcome:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn pale_pencil_on_ruled_paper_and_strokes_that_do_not_meet() {
    let ruled = |x: u32, y: u32, [red, ..]: [u8; 4]| {
        let paper = if y.is_multiple_of(23) { [165.0, 195.0, 235.0] } else { [255.0; 3] };
        let pressure = 0.42 + 0.12 * (f64::from(x) / 31.0).sin() * (f64::from(y) / 43.0).cos();
        paper.map(|level| (level * (1.0 - pressure * (1.0 - f64::from(red) / 255.0))) as u8)
    };
    let sketched =
        |x: u32, y: u32, [red, ..]: [u8; 4]| [if (x + 2 * y) % 97 < 9 { 255 } else { red }; 3];
    for (name, pen) in [("ruled", &ruled as &dyn Fn(_, _, _) -> [u8; 3]), ("sketched", &sketched)] {
        let maze = Recipe::new(Shape::Square, 9, 9).with_seed(2).build().unwrap();
        let page = Page::at(&maze, 50.0, None);
        let mut style = Style::default().with_cell_size(50.0);
        (style.marks, style.wall_width) = (false, Some(3.0));
        let mut drawing = printed(&maze, &style);
        for (x, y, pixel) in drawing.enumerate_pixels_mut() {
            let colour = pen(x, y, pixel.0);
            pixel.0[..3].copy_from_slice(&colour);
        }
        let camera = Camera::random(&mut Rng::with_seed(2));
        let reading = read_image(&camera.shoot(&drawing), &ReadOptions::default()).expect(name);
        let line = reading.way_in_picture(&reading.maze().solve().unwrap()).unwrap();
        let line: Vec<Point> = line.into_iter().map(|it| camera.on_page(it, &drawing)).collect();
        assert!(page.is_solved_by(&line), "{name}: {:?}", reading.note());
    }
}

#[test]
fn a_picture_of_a_puzzle_does_not_pass_for_the_puzzle() {
    for &genre in Genre::ALL {
        let board = Order::new(genre).with_difficulty(2).with_seed(1).make().unwrap();
        let mut bare = Style::default();
        bare.marks = false;
        for style in [Style::default(), bare] {
            let files = [Format::Png, Format::Svg].map(|format| {
                let mut file = Vec::new();
                write_board(&board, format, &style, &mut file).unwrap();
                assert_eq!(read(&file).unwrap_err().reason(), &Cause::DrawnPuzzle);
                file
            });
            let copy = image::load_from_memory(&files[0]).unwrap().into_rgba8();
            let photograph = Camera::random(&mut Rng::with_seed(1)).shoot(&copy);
            for picture in [&copy, &photograph] {
                let error = read_image(picture, &ReadOptions::default()).expect_err(genre.name());
                assert!(
                    picture != &copy || error.to_string().contains("puzzle's symbols"),
                    "{genre}: {error}"
                );
            }
            // Nor does it once the ends have been pointed out.
            let (mut options, (x, y)) =
                (ReadOptions::default(), (copy.width() / 2, copy.height() / 2));
            (options.from, options.to) = (Some((x - 40, y)), Some((x + 40, y)));
            read_image(&copy, &options).expect_err(genre.name());
        }
    }
}

#[test]
fn an_svg_is_read_in_its_own_pixels() {
    let maze = Recipe::new(Shape::Square, 9, 6).with_seed(3).build().unwrap();
    let svg = to_svg(&maze, &Style::default().with_title("A <title>").with_solution()).unwrap();
    assert_eq!(read(svg.as_bytes()).unwrap().into_maze(), maze);

    let lines = r#"<svg width="36" height="36" xmlns="http://www.w3.org/2000/svg">
        <path d="M2 2v32M34 2v32M18 2h16M18 34h16M2 18h16" stroke="black" stroke-width="2"/></svg>"#;
    let reading = read(lines.as_bytes()).unwrap();
    let corners = reading.way_in_picture(&reading.maze().solve().unwrap()).unwrap();
    let corners: Vec<_> = corners.iter().map(|it| (it.x.round(), it.y.round())).collect();
    assert_eq!(corners, [(10.0, 10.0), (26.0, 10.0), (26.0, 26.0), (10.0, 26.0)]);
}

#[test]
fn a_closed_maze_asks_for_pixels_and_takes_them() {
    for shape in [Shape::Square, Shape::Hex] {
        let maze = Recipe::new(shape, 9, 9).with_seed(4).build().unwrap();
        let [start, goal] = [(1, 2), (7, 6)].map(|(x, y)| maze.grid().cell_at(x, y).unwrap());
        let maze = maze.with_ends(start, [goal]).unwrap();
        let mut style = Style::default().with_cell_size(40.0);
        let marked = read_image(&printed(&maze, &style), &ReadOptions::default()).unwrap();
        let line = marked.way_in_picture(&marked.maze().solve().unwrap()).unwrap();
        style.marks = false;
        let (unmarked, mut options) = (printed(&maze, &style), ReadOptions::default());
        assert_eq!(read_image(&unmarked, &options).unwrap_err().advice(), Some(&Advice::Pixels));

        let ends = [line[0], line[line.len() - 1]];
        [options.from, options.to] = ends.map(|end| Some((end.x as u32, end.y as u32)));
        let reading = read_image(&unmarked, &options).unwrap();
        let found = reading.way_in_picture(&reading.maze().solve().unwrap()).unwrap();
        assert!(
            found[0].distance(ends[0]) < 12.0 && found[found.len() - 1].distance(ends[1]) < 12.0
        );
        options.to = Some((9000, 9000));
        assert!(
            read_image(&unmarked, &options)
                .unwrap_err()
                .to_string()
                .contains("goal is not in the maze")
        );
    }
}

#[test]
fn what_is_no_maze_is_refused() {
    let mut random = Rng::with_seed(5);
    let blobs: Vec<Point> =
        (0..40).map(|_| Point::new(random.f64() * 400.0, random.f64() * 400.0)).collect();
    let fur = |x: u32, y: u32| {
        let near = |blob: &Point| (blob.distance(Point::new(x.into(), y.into())) / 9.0).sin();
        (128.0 + 14.0 * blobs.iter().map(near).sum::<f64>()) as u8
    };
    let ruled = |x: u32, y: u32| if x % 30 < 2 || y % 30 < 2 { 0 } else { 255 };
    let bricks = |x: u32, y: u32| if (x + y / 20 * 25) % 50 < 3 || y % 20 < 3 { 40 } else { 200 };
    for (name, level) in
        [("fur", &fur as &dyn Fn(u32, u32) -> u8), ("ruled", &ruled), ("bricks", &bricks)]
    {
        let image =
            RgbaImage::from_fn(392, 392, |x, y| Rgba([level(x, y), level(x, y), level(x, y), 255]));
        for picture in [Camera::random(&mut random).shoot(&image), image] {
            let reading = read_image(&picture, &ReadOptions::default());
            assert!(reading.is_err(), "{name}: {:?}", reading.unwrap().note());
        }
    }
}
