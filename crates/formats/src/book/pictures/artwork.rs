//! A figure that keeps its looks when a maze is laid in it.

use std::fmt;
use std::sync::Arc;

use hedgerow_art::Keepsake;
use hedgerow_maze::Outline;

use super::inlay::Room;
use crate::draw::Colour;
use crate::write::pdf::{Area, Piece, Sketch};

/// A saved book holds these names, so none may go. The first six are the maze crate's too.
const NAMED: [(&str, Keepsake); 16] = [
    ("heart", Keepsake::Heart),
    ("star", Keepsake::Star),
    ("diamond", Keepsake::Diamond),
    ("ring", Keepsake::Ring),
    ("tree", Keepsake::Tree),
    ("cat", Keepsake::Cat),
    ("apple", Keepsake::Apple),
    ("fish", Keepsake::Fish),
    ("teapot", Keepsake::Teapot),
    ("tortoise", Keepsake::Tortoise),
    ("strawberry", Keepsake::Strawberry),
    ("whale", Keepsake::Whale),
    ("cake", Keepsake::Cake),
    ("balloon", Keepsake::Balloon),
    ("honey", Keepsake::Honey),
    ("present", Keepsake::Present),
];
const OUTLINES_OF_OLD: usize = 6;
/// How far towards white the features go that lie behind a maze, and the figure behind an answer.
const FADING: f64 = 0.8;
/// Any darker colour but ink would print as solid black, and would hide the arrows.
const DARKEST_COLOUR: f64 = 0.62;
pub(super) const INK: Colour = Colour::from_hex(hedgerow_art::INK.0);

/// A figure with a smooth edge and its features. A maze takes as much of it as its cells can fill.
#[derive(Clone)]
pub struct Artwork(Arc<Parts>);

struct Parts {
    name: String,
    painted: Arc<Sketch>,
    /// To be coloured in, if it can be.
    lines: Arc<Sketch>,
    features: Arc<Sketch>,
    faded: Arc<Sketch>,
    bounds: Area,
    room: Room,
    with_short_code: Option<Outline>,
}

impl Artwork {
    /// The names that [`named`](Self::named) knows. Later releases may add more.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|&(name, _)| name)
    }

    /// A built-in one.
    pub fn named(name: &str) -> Option<Self> {
        let &(name, keepsake) = NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
        let (drawing, room) = (keepsake.draw_large(), Piece::filled(keepsake.room()?, INK));
        let mut lines = Sketch::from(drawing.clone().in_outline());
        // A marking's line was meant for a small picture.
        for (_, width) in
            lines.pieces.iter_mut().filter_map(|it| it.line.as_mut()).filter(|it| it.1 < 2.0)
        {
            *width = width.min(0.8);
        }
        Self::new(name.to_owned(), drawing.into(), Some(lines), &room, Outline::named(name).ok())
    }

    /// As SVG.
    pub fn sample(&self) -> String {
        let (fonts, bounds) = (crate::Fonts::default(), self.0.bounds);
        let mut page =
            crate::write::pdf::Page::new(Area::sized(bounds.width, bounds.height), &fonts);
        page.sketch(&self.0.painted, hedgerow_maze::Point::new(-bounds.left, -bounds.top), 1.0);
        page.to_svg(crate::write::pdf::Press::PERFECT)
    }

    /// Those that a picture book has unasked.
    pub(in crate::book) fn of_picture_books() -> impl Iterator<Item = Self> {
        Self::names().skip(OUTLINES_OF_OLD).chain(["heart", "tree"]).filter_map(Self::named)
    }

    /// `name` tells it from any other. None if `room` is empty.
    pub(super) fn new(
        name: String,
        mut painted: Sketch,
        lines: Option<Sketch>,
        room: &Piece,
        with_short_code: Option<Outline>,
    ) -> Option<Self> {
        // The others of ours have all their features round their room.
        let has_features = lines.is_none() || name == "cat";
        recolour(&mut painted, |colour| match colour.lightness() {
            own if colour == INK || own >= DARKEST_COLOUR => colour,
            own => colour.towards(Colour::WHITE, (DARKEST_COLOUR - own) / (1.0 - own)),
        });
        let mut faded = painted.clone();
        recolour(&mut faded, |it| {
            if it == INK { it.towards(Colour::WHITE, FADING) } else { Colour::WHITE }
        });
        let bounds = painted.bounds();
        let mut features = if has_features { painted.clone() } else { Sketch::default() };
        // Behind a maze, a long line would be taken for a wall.
        for piece in features.pieces.iter_mut().filter(|piece| piece.fill != Some(INK)) {
            let own = Sketch { pieces: vec![piece.clone()] }.bounds();
            piece
                .line
                .take_if(|_| own.width.max(own.height) > 0.3 * bounds.width.max(bounds.height));
        }
        recolour(&mut features, |colour| {
            colour.towards(Colour::WHITE, if colour == INK { FADING } else { 0.65 })
        });
        let painted = Arc::new(painted);
        Some(Self(Arc::new(Parts {
            name,
            lines: lines.map_or_else(|| Arc::clone(&painted), Arc::new),
            painted,
            features: Arc::new(features),
            faded: Arc::new(faded),
            bounds,
            room: Room::of(room)?,
            with_short_code,
        })))
    }

    pub(in crate::book) fn name(&self) -> &str {
        &self.0.name
    }

    pub(in crate::book) fn painted(&self) -> &Arc<Sketch> {
        &self.0.painted
    }

    pub(in crate::book) fn lines(&self) -> &Arc<Sketch> {
        &self.0.lines
    }

    /// What shows through a maze. It may be empty.
    pub(in crate::book) fn features(&self) -> &Arc<Sketch> {
        &self.0.features
    }

    pub(in crate::book) fn faded(&self) -> &Arc<Sketch> {
        &self.0.faded
    }

    pub(in crate::book) fn bounds(&self) -> Area {
        self.0.bounds
    }

    pub(in crate::book) fn room(&self) -> &Room {
        &self.0.room
    }

    /// Much the same figure, for a maze so fine that its own cells would not fit in a printed code.
    pub(in crate::book) fn with_short_code(&self) -> Option<&Outline> {
        self.0.with_short_code.as_ref()
    }
}

fn recolour(sketch: &mut Sketch, change: impl Fn(Colour) -> Colour) {
    for piece in &mut sketch.pieces {
        piece.fill = piece.fill.map(&change);
        piece.line = piece.line.map(|(colour, width)| (change(colour), width));
    }
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name
    }
}

impl fmt::Debug for Artwork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Artwork").field(&self.0.name).finish()
    }
}
