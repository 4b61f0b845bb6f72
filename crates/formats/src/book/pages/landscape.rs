//! The larger pictures of a picture book: the garden of its cover, and its cast all together.

use hedgerow_art::{Figure as Art, Keepsake, Mood};
use hedgerow_maze::{Point, Recipe, Shape};

use super::notes::Notes;
use super::walls::{HEDGE, Placement};
use crate::book::description::Book;
use crate::book::pictures::{Finish, Motif, Picture, Theme};
use crate::draw::{Colour, Frame, Layer, Path, Pen, Subject};
use crate::write::pdf::{Area, Figure, Page, Piece, Type};
use crate::{Style, WriteError};

pub(super) const INK: Colour = Colour::from_hex(hedgerow_art::INK.0);
pub(super) const PAPER: Colour = Colour::from_hex(0xfff8e3);
pub(super) const GOLD: Colour = Colour::from_hex(0xf8c544);
const BERRY: Colour = Colour::from_hex(0xd23c2c);
const SKY: Colour = Colour::from_hex(0x9fdcf7);
const SAND: Colour = Colour::from_hex(0xf8e7bb);
/// From the furthest: each one's colour, how far down it begins, and how many humps it has to a page.
const HILLS: [(u32, f64, f64); 3] =
    [(0xb9e28f, 0.42, 1.6), (0x97d267, 0.5, 1.1), (0x7cc24f, 0.84, 0.8)];

/// What a picture's parts are measured in: its width, or that of an upright page of its height.
pub(super) fn unit_of(area: Area) -> f64 {
    area.width.min(0.77 * area.height)
}

fn prop(figure: Art) -> Picture {
    Motif::Figure(figure, Mood::Calm).into()
}

fn keepsake(keepsake: Keepsake) -> Picture {
    Motif::Keepsake(keepsake).into()
}

/// The sky and the hills, all over an area.
pub(super) fn paint(page: &mut Page, area: Area) {
    page.fill(area, SKY);
    for (colour, down, humps) in HILLS {
        let (Point { x, y }, rise) = (area.at(0.0, down), 0.05 * area.height);
        let half = 0.38 * area.height / humps;
        let mut path = format!("M{x} {y}q{} {} {half} 0", half / 2.0, -rise);
        path += &format!("t{half} 0").repeat((area.width / half) as usize);
        page.piece(Piece::filled(
            &format!("{path}V{}H{x}Z", area.bottom()),
            Colour::from_hex(colour),
        ));
    }
}

/// Words on a paper label.
pub(super) fn label(
    page: &mut Page,
    area: Area,
    text: &str,
    letters: Type,
    paper: Colour,
) -> Result<(), WriteError> {
    let (radius, line) = (0.5 * area.height.min(0.09 * area.width + 4.0), 0.3 + 0.004 * area.width);
    let shadow = Area { top: area.top + 1.6 * line, ..area };
    let pen = Pen { width: line, is_round: true };
    page.paint(Layer { pen: Some(pen), ..Layer::filled("label", shadow.rounded(radius), INK) });
    page.paint(Layer::filled("label", area.rounded(radius), paper));
    page.paint(Layer::stroked("label", area.rounded(radius), INK, pen));
    let within = Area::round(
        area.middle(),
        area.width - 2.0 * radius.max(0.04 * area.width),
        0.86 * area.height,
    );
    Notes::fitted(page, text, letters, 0.9, within)?.set_in_the_middle(page, within)
}

/// The front of the cover, over what [`paint`] laid.
pub(super) fn front(
    page: &mut Page,
    area: Area,
    book: &Book,
    theme: &Theme,
    subtitle: &str,
) -> Result<(), WriteError> {
    let unit = unit_of(area);
    let stand = |page: &mut Page, picture: &Picture, across: f64, down: f64, side: f64| {
        picture.stand(page, area.at(across, down), side * unit, Finish::Colour);
    };
    let scenery = [
        (keepsake(Keepsake::Sun), 0.87, 0.415, 0.18),
        (keepsake(Keepsake::Cloud), 0.13, 0.35, 0.17),
        (prop(Art::AppleTree), 0.12, 0.54, 0.25),
        (prop(Art::Cottage), 0.87, 0.56, 0.21),
    ];
    scenery.iter().for_each(|(it, across, down, side)| stand(page, it, *across, *down, *side));
    let cast = theme.cast(4);
    let prize = theme.errands.iter().map(|it| &it.goal).find(|it| !cast.contains(it));
    hedge_maze(
        page,
        Area::square(area.at(0.5, 0.585), 0.68 * unit),
        prize.unwrap_or(&theme.errands[0].goal),
    )?;

    let small = [
        (prop(Art::Butterfly), 0.24, 0.385, 0.075),
        (prop(Art::Bee), 0.9, 0.64, 0.07),
        (prop(Art::Sunflowers), 0.07, 0.68, 0.14),
    ];
    small.iter().for_each(|(it, across, down, side)| stand(page, it, *across, *down, *side));
    let places = [(0.2, 0.905, 0.34), (0.84, 0.865, 0.22), (0.66, 0.91, 0.22), (0.46, 0.915, 0.17)];
    for (picture, (across, down, side)) in cast.iter().zip(places) {
        stand(page, &picture.cheering(), across, down, side);
    }
    for (picture, across) in [(prop(Art::Tulips), 0.08), (prop(Art::Toadstools), 0.92)] {
        stand(page, &picture, across, 0.975, 0.09);
    }

    let title = Area::round(area.at(0.5, 0.155), 0.86 * area.width, 0.215 * area.height);
    label(page, title, book.title(), Type::bold(0.135 * unit).coloured(BERRY), Colour::WHITE)?;
    let letters = Type::bold(0.05 * unit).coloured(INK);
    let width = (page.width(subtitle, letters)? + 0.1 * unit).min(0.7 * area.width);
    label(page, Area::round(area.at(0.5, 0.277), width, 0.078 * unit), subtitle, letters, GOLD)?;
    let line = Area::round(area.at(0.5, 0.948), 0.7 * area.width, 0.06 * unit);
    let byline = book.author.clone().unwrap_or_else(|| book.words.picture_instructions());
    Notes::fitted(page, &byline, Type::bold(0.044 * unit).coloured(INK), 0.0, line)?
        .set_in_the_middle(page, line)
}

/// A round one, with a prize in the middle.
fn hedge_maze(page: &mut Page, area: Area, prize: &Picture) -> Result<(), WriteError> {
    const RINGS: u32 = 5;
    let maze = Recipe::new(Shape::Circle, RINGS, RINGS).with_seed(11).build()?;
    let (frame, style) = (Frame::of(&maze), Style { marks: false, ..Style::default() });
    let scale = area.width / f64::from(2 * RINGS);
    let mut floor = Path::default();
    floor.circle(area.middle(), area.width / 2.0);
    page.paint(Layer::filled("floor", floor, SAND));
    let walls = Figure::new(&style.layers(Subject::plain(&maze), &frame, frame.usual_wall)?, frame);
    // Each coat's colour and width, and how far it is raised.
    let coats = [
        (Colour::from_hex(0xdcc48c), 0.4, -0.12),
        (HEDGE, 0.42, 0.0),
        (Colour::from_hex(0x4aa345), 0.32, 0.0),
        (Colour::from_hex(0x8fd065), 0.12, 0.05),
    ];
    for (colour, width, raised) in coats {
        let plates = walls
            .plates
            .iter()
            .map(|it| it.redrawn(colour, Pen { width, is_round: true }))
            .collect();
        let at = Placement { origin: Point::new(area.left, area.top - raised * scale), scale };
        page.place_at(Figure { plates, frame }, at.origin, at.scale);
    }
    prize.set(page, Area::square(area.middle(), 1.25 * scale), Finish::Colour);
    Ok(())
}

/// The cast before their garden, to be coloured in.
pub(super) fn gathering(page: &mut Page, area: Area, theme: &Theme) {
    let unit = area.width.min(1.5 * area.height);
    let stage = Area::round(area.middle(), unit, unit / 1.5);
    let scenery = [
        (keepsake(Keepsake::Sun), 0.5, 0.27, 0.18),
        (prop(Art::AppleTree), 0.17, 0.52, 0.33),
        (prop(Art::Cottage), 0.83, 0.52, 0.3),
        (prop(Art::Butterfly), 0.39, 0.42, 0.06),
        (prop(Art::Bee), 0.63, 0.38, 0.06),
    ];
    let places = [(0.5, 1.0, 0.33), (0.13, 0.98, 0.24), (0.87, 0.98, 0.24)];
    let cast = theme
        .cast(3)
        .into_iter()
        .zip(places)
        .map(|(it, (across, down, side))| (it.cheering(), across, down, side));
    let grass = [0.3, 0.71].map(|across| (keepsake(Keepsake::Grass), across, 0.99, 0.05));
    for (picture, across, down, side) in scenery.into_iter().chain(cast).chain(grass) {
        picture.stand(page, stage.at(across, down), side * unit, Finish::Lines);
    }
}

/// Flowers and clouds for the back of the cover, clear of its lower right.
pub(super) fn back(page: &mut Page, area: Area, theme: &Theme) {
    let unit = unit_of(area);
    let cast = theme.cast(6);
    let places = [(0.17, 0.955, 0.24), (0.4, 0.95, 0.19)];
    let cast = cast
        .iter()
        .rev()
        .cloned()
        .zip(places)
        .map(|(it, (across, down, side))| (it, across, down, side));
    let scenery = [
        (keepsake(Keepsake::Cloud), 0.16, 0.33, 0.17),
        (keepsake(Keepsake::Cloud), 0.85, 0.31, 0.14),
        (prop(Art::Butterfly), 0.58, 0.3, 0.06),
    ];
    for (picture, across, down, side) in scenery.into_iter().chain(cast) {
        picture.stand(page, area.at(across, down), side * unit, Finish::Colour);
    }
}
