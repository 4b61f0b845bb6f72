//! Draws an SVG, so that it can be read as any other picture is.

use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use crate::ReadError;
use crate::read::source;

/// In pixels. A small drawing is enlarged to at least the first, and a large one shrunk to the second.
const LEAST_SIDE: f64 = 1000.0;
const MOST_SIDE: f64 = 4000.0;
const MOST_BYTES: usize = 64 << 20;

/// The drawing, and how many of its pixels make one of the SVG's. Its text and pictures are left out.
pub(super) fn draw(bytes: &[u8]) -> Result<(RgbaImage, f64), ReadError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::too_large("this SVG is past the limit of 64 MiB"));
    }
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let (text, resolvers) = (source::decode(bytes)?, Resolvers { image_href });
    let tree = Tree::from_str(&text, &Options::default(), &resolvers).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        ReadError::damaged(format!("this SVG is cut short or damaged ({cause})"))
    })?;
    let (width, height) = (f64::from(tree.size().width()), f64::from(tree.size().height()));
    let side = width.max(height);
    // A longer file has more walls, which need more pixels. A whole zoom keeps them sharp.
    let wanted = ((bytes.len() as f64).sqrt() * 8.0).max(LEAST_SIDE);
    let zoom = (wanted / side).ceil().min(MOST_SIDE / side);
    let [width, height] = [width, height].map(|length| ((length * zoom).ceil() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).expect("the size is within limits");
    resvg::render(&tree, Transform::from_scale(zoom as f32, zoom as f32), &mut pixmap.as_mut());
    let image = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    Ok((image.expect("there are four bytes a pixel"), zoom))
}
