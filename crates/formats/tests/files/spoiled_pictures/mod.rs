//! Mazes with and without a way, drawn as every kind of picture and spoiled as people spoil them,
//! give the right answer or are refused.
//!
//! `HEDGEROW_SEEDS=0..10000` tries more of them.

mod plan;
mod sketch;
mod square;

use std::io::Cursor;

use fastrand::Rng;
use hedgerow_formats::{Format, ReadError, ReadOptions, Reading, Style, read_with, write};
use hedgerow_maze::{Ends as Placing, Maze, Point, Recipe, Shape};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage, imageops};

use self::plan::{Ends, Plan};
use self::square::{Design, Look, Spoil};
use crate::camera::{Camera, seeds};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Copy {
    Exact,
    Svg,
    Shaded,
    Jpeg,
    Photograph,
}

struct Trial {
    about: String,
    file: Vec<u8>,
    /// Whether the answer was right, if there was one.
    outcome: Result<bool, ReadError>,
    /// Whether all that is needed for an answer is in the picture.
    is_fair: bool,
}

fn saved(mut picture: RgbaImage, copy: Copy, random: &mut Rng) -> Vec<u8> {
    if copy == Copy::Shaded {
        let width = picture.width();
        for (x, _, pixel) in picture.enumerate_pixels_mut() {
            let light = 1.0 - 0.25 * f64::from(x) / f64::from(width);
            pixel.0[..3].iter_mut().for_each(|level| *level = (f64::from(*level) * light) as u8);
        }
    }
    let mut file = Cursor::new(Vec::new());
    if copy == Copy::Jpeg {
        let blurred = DynamicImage::from(imageops::blur(&picture, 0.3 + random.f32() * 0.4));
        let mut encoder = JpegEncoder::new_with_quality(&mut file, random.u8(50..95));
        encoder.encode_image(&blurred.into_rgb8()).unwrap();
    } else {
        picture.write_to(&mut file, ImageFormat::Png).unwrap();
    }
    file.into_inner()
}

fn of_squares(random: &mut Rng, copy: Copy) -> Option<Trial> {
    let design = Design::random(random, copy == Copy::Photograph);
    let copy = if design.look == Look::Pixels && copy == Copy::Jpeg { Copy::Exact } else { copy };
    let plan = Plan::random(random, design.ends, design.is_solvable);
    let sketch = design.draw(&plan, random)?;
    let (page, camera) = (sketch.pixels(), Camera::random(random));
    let file = match copy {
        Copy::Svg => sketch.svg().into_bytes(),
        Copy::Photograph => saved(camera.shoot(&page), copy, random),
        _ => saved(page.clone(), copy, random),
    };
    let mut options = ReadOptions::default();
    if design.ends == Ends::Given {
        let ends = plan.cells.map(|it| design.centre(it));
        let is_shown = |it: &Point| {
            (0.0..sketch.width).contains(&it.x) && (0.0..sketch.height).contains(&it.y)
        };
        (copy != Copy::Photograph && ends.iter().all(is_shown)).then_some(())?;
        [options.from, options.to] = ends.map(|it| Some((it.x as u32, it.y as u32)));
    }
    let on_page =
        |point| if copy == Copy::Photograph { camera.on_page(point, &page) } else { point };
    let is_right = |it: Reading| {
        // Tiles need no border, so what is in view may be a whole maze in its own right.
        let in_view = (design.look == Look::Pixels).then(|| design.in_view(&plan, &sketch));
        let mut plans = in_view.iter().chain([&plan]);
        !design.must_be_refused() && plans.any(|plan| design.is_answered_by(plan, &it, on_page))
    };
    let is_cropped = matches!(design.spoil, Spoil::Cropped | Spoil::BorderCropped);
    Some(Trial {
        about: format!("{copy:?} {design:?} {:?} {:?}", options.from, options.to),
        outcome: read_with(&file, &options).map(is_right),
        file,
        is_fair: !design.must_be_refused() && !is_cropped,
    })
}

/// Hexagons, triangles and rings, as our own writer draws them.
fn of_other_shapes(random: &mut Rng, copy: Copy) -> Option<Trial> {
    let shape = random.choice([Shape::Hex, Shape::Triangle, Shape::Circle])?;
    let side = if shape == Shape::Circle { random.u32(4..6) } else { random.u32(6..9) };
    let recipe = Recipe::new(shape, side, side)
        .with_loops(random.choice([0, 10])?)
        .with_ends(*random.choice(Placing::ALL)?)
        .with_seed(random.u64(..));
    let (mut maze, is_solvable) = (recipe.build().ok()?, random.u8(..4) > 0);
    while let Some(way) = maze.solve().filter(|_| !is_solvable) {
        let (mut grid, step) = (maze.grid().clone(), random.choice(way.cells().windows(2))?);
        grid.close(step[0], step[1]).unwrap();
        maze = Maze::new(grid, maze.start(), maze.goals().to_vec()).unwrap();
    }
    let mut png = Vec::new();
    write(&maze, Format::Png, &Style::default().with_cell_size(24.0), &mut png).unwrap();
    let (page, camera) =
        (image::load_from_memory(&png).unwrap().into_rgba8(), Camera::random(random));
    let is_photograph = copy == Copy::Photograph;
    let file = saved(if is_photograph { camera.shoot(&page) } else { page.clone() }, copy, random);

    let is_right = |reading: Reading| {
        let Some(way) = reading.maze().solve() else { return !is_solvable };
        let line = reading.way_in_picture(&way).unwrap().into_iter();
        let line = Vec::from_iter(
            line.map(|it| if is_photograph { camera.on_page(it, &page) } else { it }),
        );
        let colour = |at: Point| page.get_pixel(at.x as u32, at.y as u32).0;
        let is_on_wall = |at: Point| colour(at)[..3].iter().all(|&level| level < 70);
        let crosses = |pair: &[Point]| {
            (0..40).any(|it| is_on_wall(pair[0].towards(pair[1], f64::from(it) / 40.0)))
        };
        let is_by = |end: Point, mark: [u8; 4]| {
            let mut marked = page.enumerate_pixels().filter(|it| it.2.0 == mark);
            marked.any(|(x, y, _)| end.distance(Point::new(x.into(), y.into())) < 12.0)
        };
        is_solvable
            && is_by(line[0], [0x1a, 0x98, 0x50, 255])
            && is_by(line[line.len() - 1], [0xd7, 0x30, 0x1f, 255])
            && !line.windows(2).any(crosses)
    };
    Some(Trial {
        about: format!("{copy:?} {recipe:?} solvable: {is_solvable}"),
        outcome: read_with(&file, &ReadOptions::default()).map(is_right),
        file,
        is_fair: true,
    })
}

fn trial(seed: u64) -> Trial {
    let mut random = Rng::with_seed(seed);
    let copy = match random.u8(..100) {
        ..50 => Copy::Exact,
        50..68 => Copy::Shaded,
        68..97 => Copy::Jpeg,
        97 => Copy::Svg,
        _ => Copy::Photograph,
    };
    let draw =
        if copy != Copy::Svg && random.u8(..120) == 0 { of_other_shapes } else { of_squares };
    std::iter::repeat_with(|| draw(&mut random, copy)).flatten().next().unwrap()
}

/// One for each cause of a wrong answer that a long run has found.
const ONCE_WRONG: &[u64] = &[
    1528, 3611, 3957, 5764, 6214, 7308, 7337, 7801, 7812, 10851, 12460, 14021, 14110, 14978, 15339,
    16214, 16668, 16819, 19560, 20045, 20752, 23058, 23580, 25236, 45710, 46339, 50425, 51546,
    51754, 52570, 53831, 57837, 61035, 61639, 62012, 63654, 67740, 68019, 68321, 69424, 75507,
    78989, 79737, 79970, 80475, 83066, 84743, 89886, 97436, 97990, 98208, 100257, 103523, 103779,
    105319, 105828, 111782, 112949, 114692, 115156, 117589, 122366, 128062, 147274, 147984, 162182,
    165559, 182224, 184797, 197539, 197967, 206192, 236605, 245148, 250223, 254573, 255955, 256667,
    296239, 299167, 299270, 300810, 327102, 430171, 436593, 501798, 502484, 502580, 518169, 606144,
    609277, 612120, 612782, 616506,
];

#[test]
fn a_spoiled_picture_is_read_rightly_or_refused() {
    let (mut wrong, mut refused, mut fair) = (Vec::new(), Vec::new(), 0);
    for seed in seeds(150).chain(ONCE_WRONG.iter().copied()) {
        let Trial { about, file, outcome, is_fair } = trial(seed);
        // Most of those are mended by a refusal.
        let is_fair = is_fair && !ONCE_WRONG.contains(&seed);
        fair += usize::from(is_fair);
        let path = format!("{}/spoiled-{seed}", env!("CARGO_TARGET_TMPDIR"));
        match outcome {
            Ok(false) => wrong.push(format!("{path}: {about}")),
            Err(error) if is_fair => refused.push(format!("{path}: {error}: {about}")),
            _ => continue,
        }
        std::fs::write(path, file).unwrap();
    }
    println!(
        "refused {} of {fair} that show all that is needed:\n{}",
        refused.len(),
        refused.join("\n")
    );
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
    assert!(refused.len() * 100 <= fair * 10);
}
