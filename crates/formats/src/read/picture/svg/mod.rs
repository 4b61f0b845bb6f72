//! Draws an SVG, so that it can be read as any other picture is. Its work is counted first.

mod budget;
mod expansion;
mod painting;
mod stand_ins;

use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Transform, Tree};

use self::budget::Budget;
use self::painting::Easel;
use super::cause::{Costly, PictureCause};
use super::refusal::undecodable;
use crate::ReadError;
use crate::read::source;

/// In pixels. A small drawing is enlarged to at least the first, and none is drawn past the second.
const LEAST_SIDE: f64 = 1000.0;
const MOST_SIDE: f64 = 4000.0;
const MOST_BYTES: usize = 32 << 20;

/// Refuses an SVG that is damaged, or that would take too long or too much memory to draw. A program
/// that draws one by other means, for [`read_pixels`](crate::read_pixels), can ask this first.
pub fn check_svg(bytes: &[u8]) -> Result<(), ReadError> {
    Drawing::of(bytes, Words::Dropped).map(drop)
}

/// What becomes of an SVG's text and embedded pictures.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Words {
    Dropped,
    #[cfg(feature = "pictures")]
    Ringed,
}

/// An SVG that can be afforded.
#[cfg_attr(not(feature = "pictures"), expect(dead_code, reason = "such a build only checks it"))]
pub(super) struct Drawing {
    tree: Tree,
    size: (u32, u32),
    /// How many pixels make one of the SVG's own.
    pub zoom: f64,
}

impl Drawing {
    pub fn of(bytes: &[u8], words: Words) -> Result<Self, ReadError> {
        if bytes.len() > MOST_BYTES {
            return Err(PictureCause::LongSvg.refusal());
        }
        let (text, budget) = (source::decode(bytes)?, Budget::for_file(bytes.len()));
        let tree = tree(&text, words, &budget)?;
        let (width, height) = (f64::from(tree.size().width()), f64::from(tree.size().height()));
        let side = width.max(height);
        // A longer file has more walls, which need more pixels. A whole zoom keeps them sharp.
        let wanted = ((bytes.len() as f64).sqrt() * 8.0).max(LEAST_SIDE);
        let zoom = (wanted / side).ceil().min(MOST_SIDE.min(1.5 * wanted) / side);
        let size = [width, height].map(|length| ((length * zoom).ceil() as u32).max(1)).into();
        Easel::new(&budget, scaling(zoom), size).group(tree.root()).map_err(costly)?;
        Ok(Self { tree, size, zoom })
    }

    #[cfg(feature = "pictures")]
    pub fn paint(&self) -> image::RgbaImage {
        let (width, height) = self.size;
        let pixmap = resvg::tiny_skia::Pixmap::new(width, height);
        let mut pixmap = pixmap.expect("the size is within limits");
        resvg::render(&self.tree, scaling(self.zoom), &mut pixmap.as_mut());
        let image = image::RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
        image.expect("there are four bytes a pixel")
    }
}

fn costly(what: Costly) -> ReadError {
    PictureCause::CostlySvg(what).refusal()
}

fn scaling(zoom: f64) -> Transform {
    Transform::from_scale(zoom as f32, zoom as f32)
}

fn tree(text: &str, words: Words, budget: &Budget) -> Result<Tree, ReadError> {
    expansion::count_text(text, budget).map_err(costly)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(undecodable)?;
    expansion::count(&document, budget).map_err(costly)?;
    if words != Words::Dropped
        && let Some(ringed) = stand_ins::with_rings(&document)
    {
        drop(document);
        return tree(&ringed, Words::Dropped, budget);
    }
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Tree::from_xmltree(&document, &Options::default(), &Resolvers { image_href })
        .map_err(undecodable)
}
