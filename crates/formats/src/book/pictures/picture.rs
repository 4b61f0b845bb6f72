//! A picture at the start or at the goal.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use hedgerow_art::{Coat, Figure, Fox, Keepsake, Light, Mood};
use hedgerow_maze::Point;

use crate::ReadError;
use crate::draw::{Colour, Layer, Path};
use crate::write::pdf::{Area, Page, Raster, Sketch};

/// One of the game's own figures, or a picture from a file.
#[derive(Clone)]
pub struct Picture(Source);

#[derive(Clone)]
enum Source {
    Drawn(Motif),
    /// With the edge of a sticker of it, in shares of its longer side.
    #[cfg_attr(not(feature = "pictures"), expect(dead_code, reason = "no file can be read"))]
    Read(Arc<Raster>, Arc<Path>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::book) enum Motif {
    Figure(Figure, Mood),
    Keepsake(Keepsake),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::book) enum Finish {
    /// To be coloured in.
    Lines,
    /// The same, with no line so fine that the picture would pass for scenery.
    BoldLines,
    Colour,
}

/// In hundredths of a picture's side.
const BOLD_LINE: f64 = 2.1;

const fn calm(figure: Figure) -> Motif {
    Motif::Figure(figure, Mood::Calm)
}

/// A saved book holds these names, so none may go.
const NAMED: &[(&str, Motif)] = &[
    ("dormouse", calm(Figure::HERO)),
    ("grey-dormouse", calm(Figure::Dormouse(Coat::Grey))),
    ("hedgehog", calm(Figure::Hedgehog)),
    ("badger", calm(Figure::Badger)),
    ("micromouse", calm(Figure::Micromouse)),
    ("owl", calm(Figure::Owl)),
    ("fox", calm(Figure::Fox(Fox::Red))),
    ("little-fox", calm(Figure::Fox(Fox::Sandy))),
    ("minotaur", calm(Figure::Minotaur)),
    ("bee", calm(Figure::Bee)),
    ("butterfly", calm(Figure::Butterfly)),
    ("robin", calm(Figure::Robin)),
    ("snail", calm(Figure::Snail)),
    ("apple-tree", calm(Figure::AppleTree)),
    ("autumn-tree", calm(Figure::AutumnTree)),
    ("beehive", calm(Figure::Beehive)),
    ("columns", calm(Figure::Columns)),
    ("cottage", calm(Figure::Cottage)),
    ("fir", calm(Figure::Fir)),
    ("key", calm(Figure::Key { letter: 0 })),
    ("lamp", calm(Figure::Lamp(Light::Lit))),
    ("lantern", calm(Figure::PaperLantern(4))),
    ("lavender", calm(Figure::Lavender)),
    ("oak", calm(Figure::Oak)),
    ("old-yew", calm(Figure::OldestYew(Light::Lit))),
    ("pond", calm(Figure::Pond)),
    ("pumpkin", calm(Figure::Pumpkin)),
    ("roses", calm(Figure::Roses)),
    ("snowman", calm(Figure::Snowman)),
    ("sunflowers", calm(Figure::Sunflowers)),
    ("toadstools", calm(Figure::Toadstools)),
    ("tulips", calm(Figure::Tulips)),
    ("urn", calm(Figure::Urn)),
    ("watering-can", calm(Figure::WateringCan)),
    ("well", calm(Figure::Well)),
    ("yew", calm(Figure::Yew)),
    ("sleeping-badger", Motif::Figure(Figure::Badger, Mood::Asleep)),
    ("acorn", Motif::Keepsake(Keepsake::Acorn)),
    ("apple", Motif::Keepsake(Keepsake::Apple)),
    ("balloon", Motif::Keepsake(Keepsake::Balloon)),
    ("basket", Motif::Keepsake(Keepsake::Basket)),
    ("boat", Motif::Keepsake(Keepsake::Boat)),
    ("book", Motif::Keepsake(Keepsake::Book)),
    ("cake", Motif::Keepsake(Keepsake::Cake)),
    ("carrot", Motif::Keepsake(Keepsake::Carrot)),
    ("cat", Motif::Keepsake(Keepsake::Cat)),
    ("cheese", Motif::Keepsake(Keepsake::Cheese)),
    ("cocoa", Motif::Keepsake(Keepsake::Cocoa)),
    ("crown", Motif::Keepsake(Keepsake::Crown)),
    ("fish", Motif::Keepsake(Keepsake::Fish)),
    ("heart", Motif::Keepsake(Keepsake::Heart)),
    ("honey", Motif::Keepsake(Keepsake::Honey)),
    ("kite", Motif::Keepsake(Keepsake::Kite)),
    ("mitten", Motif::Keepsake(Keepsake::Mitten)),
    ("moon", Motif::Keepsake(Keepsake::Moon)),
    ("nest", Motif::Keepsake(Keepsake::Nest)),
    ("present", Motif::Keepsake(Keepsake::Present)),
    ("sledge", Motif::Keepsake(Keepsake::Sledge)),
    ("star", Motif::Keepsake(Keepsake::Star)),
    ("strawberry", Motif::Keepsake(Keepsake::Strawberry)),
    ("sun", Motif::Keepsake(Keepsake::Sun)),
    ("teapot", Motif::Keepsake(Keepsake::Teapot)),
    ("tortoise", Motif::Keepsake(Keepsake::Tortoise)),
    ("umbrella", Motif::Keepsake(Keepsake::Umbrella)),
    ("whale", Motif::Keepsake(Keepsake::Whale)),
    ("wool", Motif::Keepsake(Keepsake::Wool)),
];

impl Picture {
    /// The names that [`named`](Self::named) knows. Later releases may add more.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|&(name, _)| name)
    }

    /// One of the game's own, which is printed as line art.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().replace([' ', '_'], "-");
        NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(&name)).map(|it| it.1.into())
    }

    /// From PNG, JPEG, GIF, BMP, WebP or SVG. It is printed as it is, on white.
    #[cfg(feature = "pictures")]
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let it = crate::read::outline::likeness::Likeness::read(bytes)?;
        let edge = Arc::new(super::trace::sticker_edge(&it));
        Ok(Self(Source::Read(Arc::new(Raster::new(it.width, it.height, it.pixels)), edge)))
    }

    /// It needs the feature `pictures`.
    #[cfg(not(feature = "pictures"))]
    pub fn read(_: &[u8]) -> Result<Self, ReadError> {
        Err(ReadError::unrecognised(crate::OutlineCause::PicturesUnread))
    }

    /// In high spirits, if it has moods.
    pub(in crate::book) fn cheering(&self) -> Self {
        match self.0 {
            Source::Drawn(Motif::Figure(it, _)) => Motif::Figure(it, Mood::Cheering).into(),
            _ => self.clone(),
        }
    }

    /// Its width and height, when the longer of them is `side`.
    pub(in crate::book) fn size(&self, side: f64) -> (f64, f64) {
        let (width, height) = match &self.0 {
            Source::Drawn(motif) => {
                let (_, bounds) = motif.sketch(Finish::Lines);
                (bounds.width, bounds.height)
            }
            Source::Read(raster, _) => (raster.width.into(), raster.height.into()),
        };
        (side * width / width.max(height), side * height / width.max(height))
    }

    /// The box that it takes when it stands on a point.
    pub(in crate::book) fn standing(&self, foot: Point, side: f64) -> Area {
        let (width, height) = self.size(side);
        Area { left: foot.x - width / 2.0, top: foot.y - height, width, height }
    }

    pub(in crate::book) fn stand(&self, page: &mut Page, foot: Point, side: f64, finish: Finish) {
        self.set(page, self.standing(foot, side), finish);
    }

    /// As large as it can be in the middle of an area.
    pub(in crate::book) fn set(&self, page: &mut Page, area: Area, finish: Finish) {
        let (width, height) = self.size(1.0);
        let side = (area.width / width).min(area.height / height);
        let area = Area::round(area.middle(), side * width, side * height);
        match &self.0 {
            Source::Drawn(motif) => {
                let (sketch, bounds) = motif.sketch(finish);
                let scale = area.width / bounds.width;
                let origin =
                    Point::new(area.left - scale * bounds.left, area.top - scale * bounds.top);
                page.sketch(&sketch, origin, scale);
            }
            // Among colours, its white ground is cut away but for a border.
            Source::Read(raster, edge) if finish == Finish::Colour => {
                let edge = edge.placed(area.at(0.0, 0.0), side);
                page.paint(Layer::filled("sticker", edge.clone(), Colour::WHITE));
                page.clipped(edge, |page| page.raster(raster, area));
            }
            Source::Read(raster, _) => page.raster(raster, area),
        }
    }
}

impl Motif {
    /// With its bounds. Each is made once, and so is embedded once.
    fn sketch(self, finish: Finish) -> (Arc<Sketch>, Area) {
        type Made = ((Motif, Finish), (Arc<Sketch>, Area));
        static MADE: Mutex<Vec<Made>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = made.iter().find(|it| it.0 == (self, finish)) {
            return known.clone();
        }
        let drawing = match self {
            Self::Figure(figure, mood) => figure.draw(mood.into()),
            Self::Keepsake(keepsake) => keepsake.draw(),
        };
        let mut sketch =
            Sketch::from(if finish == Finish::Colour { drawing } else { drawing.in_outline() });
        let lines = sketch.pieces.iter_mut().filter_map(|piece| piece.line.as_mut());
        for (_, width) in
            lines.filter(|(colour, _)| finish == Finish::BoldLines && *colour == Colour::BLACK)
        {
            *width = width.max((1.4 * *width).min(BOLD_LINE));
        }
        let (bounds, sketch) = (sketch.bounds(), Arc::new(sketch));
        made.push(((self, finish), (Arc::clone(&sketch), bounds)));
        (sketch, bounds)
    }
}

impl From<Motif> for Picture {
    fn from(motif: Motif) -> Self {
        Self(Source::Drawn(motif))
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Source::Drawn(own), Source::Drawn(other)) => own == other,
            (Source::Read(own, _), Source::Read(other, _)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Drawn(motif) => motif.fmt(f),
            Source::Read(raster, _) => write!(f, "a picture of {}x{}", raster.width, raster.height),
        }
    }
}
