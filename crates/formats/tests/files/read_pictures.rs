//! Random mazes, drawn as pictures of every quality, read back as the same maze.
#![cfg(feature = "pictures")]

use std::io::Cursor;

use fastrand::Rng;
use hedgerow_formats::{
    InputFormat, PictureCause, ReadErrorKind, ReadOptions, read, read_outline, read_with,
};
use hedgerow_maze::{Maze, Recipe, Shape};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};

use crate::read_support::{Plan, Spot, pick};

type Colour = [u8; 3];
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];
const RED: Colour = [230, 20, 20];
const GREEN: Colour = [30, 190, 40];

#[derive(Clone, Copy, Debug)]
struct Style {
    pitch: f64,
    wall: f64,
    margin: f64,
    ink: Colour,
    paper: Colour,
}

impl Style {
    const PLAIN: Self = Self { pitch: 16.0, wall: 2.0, margin: 0.0, ink: BLACK, paper: WHITE };

    fn random(random: &mut Rng) -> Self {
        let pitch = 9.0 + random.f64() * 21.0;
        let share = pick(random, &[0.08, 0.15, 0.25, 0.35]);
        let (ink, paper) = pick(
            random,
            &[
                (BLACK, WHITE),
                (BLACK, WHITE),
                (WHITE, BLACK),
                ([90; 3], [240, 236, 225]),
                ([20, 40, 130], WHITE),
            ],
        );
        Self {
            pitch,
            wall: (pitch * share).max(1.3),
            margin: pick(random, &[0.0, 3.0, 25.5]),
            ink,
            paper,
        }
    }

    /// The middle of a tile of the plan.
    fn place(self, tile: u32) -> f64 {
        self.margin + self.wall / 2.0 + f64::from(tile) * self.pitch / 2.0
    }

    fn draw(self, plan: &Plan) -> RgbImage {
        let cover = |tiles: usize| -> Vec<Vec<(usize, f64)>> {
            let size = (self.place(tiles as u32 - 1) + self.wall / 2.0 + self.margin).ceil() as u32;
            let overlap = |pixel: f64, tile: usize| {
                let half =
                    if tile.is_multiple_of(2) { self.wall } else { self.pitch - self.wall } / 2.0;
                let middle = self.place(tile as u32);
                (tile, (middle + half).min(pixel + 1.0) - (middle - half).max(pixel))
            };
            let shares = |pixel: u32| {
                (0..tiles)
                    .map(|tile| overlap(pixel.into(), tile))
                    .filter(|share| share.1 > 0.0)
                    .collect()
            };
            (0..size).map(shares).collect()
        };
        let (columns, rows) = (cover(plan.walls[0].len()), cover(plan.walls.len()));
        RgbImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| {
            let mut inked = 0.0;
            for &(row, down) in &rows[y as usize] {
                let walls =
                    columns[x as usize].iter().filter(|(column, _)| plan.walls[row][*column]);
                inked += walls.map(|(_, across)| across * down).sum::<f64>();
            }
            blend(self.paper, self.ink, inked)
        })
    }

    /// Paints a box from the middle of one tile to that of another, `reach` pixels wider all round.
    fn paint(self, picture: &mut RgbImage, from: Spot, to: Spot, reach: f64, colour: Colour) {
        let span = |a: u32, b: u32| {
            (self.place(a.min(b)) - reach) as u32..(self.place(a.max(b)) + reach) as u32
        };
        for y in span(from.1, to.1) {
            span(from.0, to.0).for_each(|x| picture.put_pixel(x, y, Rgb(colour)));
        }
    }
}

fn blend(a: Colour, b: Colour, share: f64) -> Rgb<u8> {
    Rgb([0, 1, 2]
        .map(|i| (f64::from(a[i]) * (1.0 - share) + f64::from(b[i]) * share).round() as u8))
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Perhaps blurred, and perhaps saved as a JPEG.
fn degraded(random: &mut Rng, mut picture: RgbImage, style: Style) -> Vec<u8> {
    if random.bool() {
        picture =
            imageops::blur(&picture, 0.4 + random.f32() * (style.wall as f32 * 0.35).min(1.0));
    }
    if random.bool() {
        return encoded(picture, ImageFormat::Png);
    }
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, random.u8(35..=95)).encode_image(&picture).unwrap();
    bytes
}

fn assert_reads_as(bytes: &[u8], expected: &Maze, case: impl std::fmt::Debug) {
    match read(bytes) {
        Ok(reading) if *reading.maze() == *expected => {}
        other => panic!("{case:?}: expected {:?}, got {other:?}", expected.grid()),
    }
}

/// As [`for_random_plans`], where a case gives a picture and its maze. JPEG can break fine colour
/// into what may be symbols, and a small maze's negative can be a maze, so one may be refused.
fn assert_nearly_all_read(case: impl Fn(&mut Rng, Plan) -> (Vec<u8>, Maze)) {
    let refusals = std::cell::RefCell::new(Vec::new());
    for_random_plans(|random, plan| {
        let (bytes, maze) = case(random, plan);
        match read(&bytes) {
            Ok(reading) => assert_eq!(*reading.maze(), maze),
            Err(error) => refusals.borrow_mut().push(error),
        }
    });
    assert!(refusals.borrow().len() <= 1, "{refusals:?}");
}

/// Runs `case` on a random plan for each of a few seeds.
fn for_random_plans(case: impl Fn(&mut Rng, Plan)) {
    for seed in 0..25 {
        let mut random = Rng::with_seed(seed);
        let plan = Plan::random(&mut random, 4..=14);
        case(&mut random, plan);
    }
}

#[test]
fn any_pitch_wall_blur_and_quality() {
    for_random_plans(|random, mut plan| {
        plan.open_border();
        let style = Style::random(random);
        assert_reads_as(&degraded(random, style.draw(&plan), style), &plan.maze, style);
    });
}

#[test]
fn corridors_thinner_than_walls() {
    assert_nearly_all_read(|random, mut plan| {
        plan.open_border();
        let style = Style { pitch: 20.0, wall: 13.0, ..Style::random(random) };
        (degraded(random, style.draw(&plan), style), plan.maze)
    });
}

#[test]
fn coloured_dots_are_the_ends() {
    for_random_plans(|random, plan| {
        let style = Style::random(random);
        let mut picture = style.draw(&plan);
        for (end, colour) in plan.ends().into_iter().zip([GREEN, RED]) {
            style.paint(&mut picture, end, end, (style.pitch - style.wall) * 0.33, colour);
        }
        assert_reads_as(&degraded(random, picture, style), &plan.maze, style);
    });
}

#[test]
fn a_drawn_solution_is_no_wall() {
    assert_nearly_all_read(|random, mut plan| {
        plan.open_border();
        let (tiles, style) = (plan.tile_maze(plan.ends()), Style::random(random));
        let mut picture = style.draw(&plan);
        let way: Vec<Spot> = tiles
            .solve()
            .unwrap()
            .cells()
            .iter()
            .map(|&cell| tiles.grid().position(cell))
            .collect();
        let colour = pick(random, &[RED, GREEN]);
        for step in way.windows(2) {
            style.paint(&mut picture, step[0], step[1], (style.pitch - style.wall) * 0.15, colour);
        }
        (degraded(random, picture, style), plan.maze)
    });
}

#[test]
fn a_watermark_a_title_and_a_frame_are_no_walls() {
    assert_nearly_all_read(|random, mut plan| {
        plan.open_border();
        let style = Style { margin: 30.0, ..Style::random(random) };
        let mut picture = style.draw(&plan);
        let ((width, height), is_framed) = (picture.dimensions(), random.bool());
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let in_title = (10..20).contains(&y) && (20..width * 2 / 3).contains(&x) && x % 7 < 3;
            let in_frame = is_framed && x.min(y).min(width - 1 - x).min(height - 1 - y) / 2 == 1;
            let share = if in_title || in_frame { 1.0 } else { 0.2 * f64::from((x + y) % 60 < 14) };
            *pixel = blend(pixel.0, style.ink, share);
        }
        (degraded(random, picture, style), plan.maze)
    });
}

#[test]
fn scaled_up_blocks_are_tiles() {
    for_random_plans(|random, mut plan| {
        let gaps = plan.open_border();
        let tile = pick(random, &[1.0, 2.0, 3.0, 5.0, 7.5, 10.0, 12.3]);
        let style = Style {
            pitch: 2.0 * tile,
            wall: tile,
            margin: pick(random, &[0.0, tile, 9.0]),
            ..Style::random(random)
        };
        let picture = style.draw(&plan);
        let bytes = if tile < 5.0 {
            encoded(picture, ImageFormat::Png)
        } else {
            degraded(random, picture, style)
        };
        assert_reads_as(&bytes, &plan.tile_maze(gaps), style);
    });
}

fn opened_plan() -> Plan {
    let mut plan = Plan::random(&mut Rng::with_seed(7), 8..=8);
    plan.open_border();
    plan
}

#[test]
fn rules_on_a_page_and_a_dark_window_round_it_are_no_walls() {
    let plan = opened_plan();
    let mut page = Style { margin: 20.0, ..Style::PLAIN }.draw(&plan);
    let mut window = RgbImage::from_pixel(400, 300, Rgb([51, 51, 85]));
    imageops::replace(&mut window, &page, 90, 60);
    assert_reads_as(&encoded(window, ImageFormat::Png), &plan.maze, "window");

    for x in 4..page.width() - 4 {
        page.put_pixel(x, 8, Rgb(BLACK));
    }
    assert_reads_as(&encoded(page, ImageFormat::Png), &plan.maze, "rule");
}

#[test]
fn arrows_across_the_margin_do_not_make_it_a_border() {
    let (plan, style) = (opened_plan(), Style { margin: 40.0, ..Style::PLAIN });
    let mut picture = style.draw(&plan);
    let ([start, goal], height) = (plan.ends(), picture.height());
    for (end, rows) in [(start, 0..38), (goal, height - 38..height)] {
        let middle = style.place(end.0) as u32;
        for y in rows {
            (middle - 8..middle + 8).for_each(|x| picture.put_pixel(x, y, Rgb(GREEN)));
        }
    }
    assert_reads_as(&encoded(picture, ImageFormat::Png), &plan.maze, "arrows");
}

#[test]
fn every_file_format() {
    let plan = opened_plan();
    for format in
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP]
    {
        assert_reads_as(&encoded(Style::PLAIN.draw(&plan), format), &plan.maze, format);
    }
}

#[test]
fn walls_of_any_shade_on_a_transparent_ground() {
    let plan = opened_plan();
    let drawn = Style::PLAIN.draw(&plan);
    for shade in [0, 128, 255] {
        let pixel = |x, y| Rgba([shade, shade, shade, 255 - drawn.get_pixel(x, y)[0]]);
        let picture = RgbaImage::from_fn(drawn.width(), drawn.height(), pixel);
        assert_reads_as(&encoded(picture, ImageFormat::Png), &plan.maze, shade);
    }
}

fn black_where(width: u32, height: u32, mut is_black: impl FnMut(u32, u32) -> bool) -> Vec<u8> {
    let pixel = |x, y| image::Luma([if is_black(x, y) { 0_u8 } else { 255 }]);
    encoded(image::GrayImage::from_fn(width, height, pixel), ImageFormat::Png)
}

#[test]
fn tiles_need_not_alternate_or_have_every_side() {
    let rows = [
        "# ######", "#    # #", "# ##   #", "#  ## ##", "##  #  #", "# #    #", "#   ## #",
        "###### #",
    ];
    let is_wall = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] == b'#';
    for scale in [1, 4, 11] {
        let bytes = black_where(8 * scale, 8 * scale, |x, y| is_wall(x / scale, y / scale));
        assert_eq!(read(&bytes).unwrap().maze().shortest_moves(), Some(12), "at {scale}");
    }
    let cropped = black_where(7, 8, |x, y| is_wall(x + 1, y));
    assert_eq!(read(&cropped).unwrap().maze().shortest_moves(), Some(12));
}

#[test]
fn a_large_black_and_white_picture_is_read_and_drawn_on() {
    let mut plan = Plan::random(&mut Rng::with_seed(8), 520..=520);
    let gaps = plan.open_border();
    let bytes = black_where(1041, 1041, |x, y| plan.walls[y as usize][x as usize]);
    let reading = read(&bytes).unwrap();
    assert_eq!(*reading.maze(), plan.tile_maze(gaps));

    let (way, mut solved) = (reading.maze().solve().unwrap(), Vec::new());
    reading
        .draw_on_picture(&bytes, &way, hedgerow_formats::PictureFormat::Png, &mut solved)
        .unwrap();
    let solved = image::load_from_memory(&solved).unwrap().into_rgb8();
    let red = solved.enumerate_pixels().filter(|(.., pixel)| pixel[0] != pixel[1]);
    let mut cells = way.cells().to_vec();
    cells.sort_unstable();
    assert!(red.map(|(x, y, _)| reading.maze().grid().cell_at(x, y).unwrap()).eq(cells));
}

#[test]
fn the_way_is_drawn_between_the_walls() {
    let plan = opened_plan();
    let original = Style::PLAIN.draw(&plan);
    let bytes = encoded(original.clone(), ImageFormat::Png);
    let (reading, mut solved) = (read(&bytes).unwrap(), Vec::new());
    let way = reading.maze().solve().unwrap();
    reading
        .draw_on_picture(&bytes, &way, hedgerow_formats::PictureFormat::Png, &mut solved)
        .unwrap();
    assert_reads_as(&solved, &plan.maze, "solved");

    let solved = image::load_from_memory(&solved).unwrap().into_rgb8();
    assert!(
        original
            .pixels()
            .zip(solved.pixels())
            .all(|(before, after)| before == after || before.0 == WHITE)
    );
    for cell in plan.maze.grid().cells() {
        let (x, y) = plan.maze.grid().position(cell);
        assert_eq!(
            solved.get_pixel(16 * x + 9, 16 * y + 9).0 != WHITE,
            way.cells().contains(&cell)
        );
    }
}

#[test]
fn a_picture_with_no_maze_is_refused() {
    let mut random = Rng::with_seed(9);
    let rings = |x: u32, y: u32| {
        let radius = (f64::from(x) - 150.0).hypot(f64::from(y) - 150.0) as u32;
        radius % 20 < 3 && radius < 145
    };
    let pictures = [
        ("blank", black_where(50, 50, |_, _| false)),
        ("rings", black_where(300, 300, rings)),
        ("noise", black_where(200, 200, |_, _| random.bool())),
        ("slanted", black_where(300, 300, |x, y| (x + y) % 20 < 2 || (x + 300 - y) % 20 < 2)),
        ("chequered", black_where(160, 160, |x, y| (x / 20 + y / 20) % 2 == 0)),
    ];
    for (name, bytes) in pictures {
        let error = read(&bytes).expect_err(name);
        // Its lines do run off every side.
        let cause = if name == "slanted" { PictureCause::CutOff } else { PictureCause::NoMaze };
        assert_eq!(error.reason(), &cause.into(), "{name}");
    }
}

#[test]
fn an_open_field_is_read_as_pixels_when_asked() {
    let field = black_where(30, 20, |x, y| (10..20).contains(&x) && y < 15);
    let mut options = ReadOptions::default();
    (options.start, options.goal, options.format) =
        (Some((0, 0)), Some((29, 0)), Some(InputFormat::Pixels));
    assert_eq!(read_with(&field, &options).unwrap().maze().shortest_moves(), Some(59));
}

#[test]
fn a_closed_maze_with_loops_keeps_its_dark_walls() {
    for seed in 0..60 {
        let maze = Recipe::new(Shape::Square, 8, 8).with_loops(30).with_seed(seed).build().unwrap();
        let cell = |x, y| maze.grid().cell_at(x, y).unwrap();
        let bytes = black_where(17, 17, |x, y| {
            x % 16 == 0
                || y % 16 == 0
                || x % 2 + y % 2 == 0
                || x % 2 != y % 2
                    && !maze.grid().has_passage(cell((x - 1) / 2, (y - 1) / 2), cell(x / 2, y / 2))
        });
        let mut options = ReadOptions::default();
        assert!(read(&bytes).is_err(), "{seed}: it has no ends");
        (options.from, options.to) = (Some((1, 1)), Some((15, 15)));
        let moves = read_with(&bytes, &options).unwrap().maze().shortest_moves();
        assert_eq!(moves, maze.shortest_moves().map(|it| 2 * it), "{seed}");
    }
}

#[test]
fn of_two_mazes_on_a_page_neither_is_chosen() {
    let one = Style { margin: 30.0, ..Style::PLAIN }.draw(&opened_plan());
    let mut page = RgbImage::from_pixel(2 * one.width() + 9, one.height() + 21, Rgb(WHITE));
    imageops::replace(&mut page, &one, 0, 0);
    imageops::replace(&mut page, &one, i64::from(one.width()) + 9, 21);
    let error = read(&encoded(page, ImageFormat::Png)).unwrap_err();
    assert_eq!(error.reason(), &PictureCause::Several.into());
}

#[test]
fn a_pale_or_coloured_line_across_the_way_is_not_walked_through() {
    let (plan, style) = (opened_plan(), Style { pitch: 24.0, ..Style::PLAIN });
    let tiles = plan.tile_maze(plan.ends());
    let (x, y) = tiles.grid().position(tiles.solve().unwrap().cells()[5]);
    let [from, to] = if x % 2 == 0 { [(x, y - 1), (x, y + 1)] } else { [(x - 1, y), (x + 1, y)] };
    for colour in [[200; 3], RED] {
        let mut picture = style.draw(&plan);
        style.paint(&mut picture, from, to, 1.0, colour);
        let moves = read(&encoded(picture, ImageFormat::Png)).map(|it| it.maze().shortest_moves());
        assert!(moves.is_err(), "{colour:?}: {moves:?}");
    }
}

#[test]
fn a_huge_size_is_refused_from_the_header() {
    let mut bytes = black_where(8, 8, |_, _| false);
    bytes[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_eq!(read(&bytes).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn an_outline_is_cropped_and_scaled_down() {
    let outline =
        read_outline(&black_where(400, 400, |x, y| (50..350).contains(&x) && y < 150)).unwrap();
    assert_eq!(outline.natural_size(Shape::Square), (60, 30));
}
