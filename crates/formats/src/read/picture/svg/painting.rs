//! Counts the pixels and edges that painting an SVG would touch, without painting it.

use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::tiny_skia_path::{self as skia, PathSegment, Point};
use resvg::usvg::{ClipPath, Group, Mask, Node, NonZeroRect, Paint, Path, Transform};

use super::budget::Budget;
use crate::read::picture::cause::Costly;

/// The steps for each pixel.
const PLAIN: f64 = 0.5;
const BLENDED: f64 = 6.0;
const LAYERED: f64 = 30.0;
const FILTERED: f64 = 60.0;
/// The steps for each edge of a shape, and for each row of pixels that it crosses.
const EDGE: f64 = 200.0;
const EDGE_ROW: f64 = 60.0;
/// Of all the layers that are open at once. Each takes several bytes a pixel.
const MOST_HELD_PIXELS: f64 = 4e7;

/// Where painting goes on.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a> {
    budget: &'a Budget,
    transform: Transform,
    width: f64,
    height: f64,
    held: f64,
}

impl<'a> Easel<'a> {
    pub fn new(budget: &'a Budget, transform: Transform, (width, height): (u32, u32)) -> Self {
        Self { budget, transform, width: width.into(), height: height.into(), held: 0.0 }
    }

    pub fn group(self, group: &Group) -> Result<(), Costly> {
        let mut easel = self.moved(group.transform());
        self.budget.spend(EDGE, Costly::Shapes)?;
        if let Some(bounds) = group.layer_bounding_box().filter(|_| group.should_isolate()) {
            // A filter may draw on what lies well beyond the picture.
            let most = if group.filters().is_empty() { 1.0 } else { 7.5 };
            let (width, height) = easel.size_of(bounds);
            let size = (width.min(most * self.width), height.min(most * self.height));
            easel = easel.layer(size, Costly::Layers)?;
            easel.filters(group)?;
            group.clip_path().map_or(Ok(()), |clip| easel.clip(clip))?;
            group.mask().map_or(Ok(()), |mask| easel.mask(mask))?;
        }
        group.children().iter().try_for_each(|child| match child {
            Node::Group(group) => easel.group(group),
            Node::Path(path) => easel.path(path),
            Node::Image(_) | Node::Text(_) => Ok(()),
        })
    }

    fn moved(self, by: Transform) -> Self {
        Self { transform: self.transform.pre_concat(by), ..self }
    }

    fn area(self) -> f64 {
        self.width * self.height
    }

    /// The most by which a length grows.
    fn scale(self) -> f64 {
        let Transform { sx, kx, ky, sy, .. } = self.transform;
        sx.hypot(ky).max(kx.hypot(sy)).into()
    }

    fn size_of(self, rect: NonZeroRect) -> (f64, f64) {
        let size = rect.transform(self.transform).map(|it| (it.width(), it.height()));
        let (width, height) = size.unwrap_or((f32::MAX, f32::MAX));
        (f64::from(width) + 4.0, f64::from(height) + 4.0)
    }

    fn layer(self, (width, height): (f64, f64), on: Costly) -> Result<Self, Costly> {
        let layer = Self { width, height, held: self.held + width * height, ..self };
        self.budget.spend(2000.0 + layer.area() * LAYERED, on)?;
        if layer.held > MOST_HELD_PIXELS { Err(on) } else { Ok(layer) }
    }

    fn clip(self, clip: &ClipPath) -> Result<(), Costly> {
        self.budget.spend(self.area() * BLENDED, Costly::Layers)?;
        self.moved(clip.transform()).group(clip.root())?;
        clip.clip_path().map_or(Ok(()), |next| self.clip(next))
    }

    fn mask(self, mask: &Mask) -> Result<(), Costly> {
        let layer = self.layer((self.width, self.height), Costly::Layers)?;
        layer.group(mask.root())?;
        mask.mask().map_or(Ok(()), |next| layer.mask(next))
    }

    fn filters(mut self, group: &Group) -> Result<(), Costly> {
        for node in group.filters().iter().flat_map(|filter| filter.nodes()) {
            let passes = match &node.primitive {
                Primitive::ConvolveMatrix(it) => f64::from(it.order_x) * f64::from(it.order_y),
                Primitive::Turbulence(it) => 2.0 * f64::from(it.num_octaves),
                Primitive::Morphology(it) => {
                    (f64::from(it.radius_x.max(it.radius_y)) * self.scale()).powi(2)
                }
                Primitive::Image(picture) => self.group(picture).map(|()| 1.0)?,
                _ => node.inputs.len() as f64,
            };
            self = self.layer((self.width, self.height), Costly::Filters)?;
            self.budget.spend(self.area() * FILTERED * passes.max(1.0), Costly::Filters)?;
        }
        Ok(())
    }

    fn path(self, path: &Path) -> Result<(), Costly> {
        let outline = Outline::of(path.data(), self.transform, self.height);
        let (width, height) = (outline.width.min(self.width), outline.height.min(self.height));
        self.budget.spend(outline.edges * 20.0, Costly::Shapes)?;
        if let Some(fill) = path.fill() {
            self.edges(outline.edges, outline.rows, height, Costly::Shapes)?;
            self.paint(fill.paint(), fill.opacity().get(), width * height)?;
        }
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let pen = f64::from(stroke.width().get()) * self.scale() + 1.0;
        let (dashes, on) = stroke.dasharray().map_or((0.0, Costly::Shapes), |lengths| {
            let own = Outline::of(path.data(), Transform::identity(), 0.0).length;
            (own * lengths.len() as f64 / f64::from(lengths.iter().sum::<f32>()), Costly::Dashes)
        });
        let (pieces, height) = (outline.edges + dashes, (height + pen).min(self.height));
        let rows = 2.0 * (outline.rows + pieces * pen.min(self.height));
        self.edges(4.0 * pieces, rows, height, on)?;
        let area = ((outline.length + pieces * pen) * pen).min(self.area());
        self.budget.spend(outline.length.min(pieces * self.width) * 10.0, on)?;
        self.paint(stroke.paint(), stroke.opacity().get(), area)
    }

    /// Each edge is put in order among all the others in its row.
    fn edges(self, count: f64, rows: f64, height: f64, on: Costly) -> Result<(), Costly> {
        let in_a_row = (rows / height.max(1.0)).min(count);
        self.budget.spend(count * (EDGE + in_a_row / 2.0) + rows * EDGE_ROW, on)
    }

    fn paint(self, paint: &Paint, opacity: f32, area: f64) -> Result<(), Costly> {
        let stops = |count: usize| (area + 2000.0) * (BLENDED + count as f64);
        let steps = match paint {
            Paint::Color(_) => area * if opacity < 1.0 { BLENDED } else { PLAIN },
            Paint::LinearGradient(it) => stops(it.stops().len()),
            Paint::RadialGradient(it) => stops(it.stops().len()) * 2.0,
            Paint::Pattern(pattern) => {
                let scale = self.moved(pattern.transform()).scale();
                let [width, height] = [pattern.rect().width(), pattern.rect().height()]
                    .map(|length| f64::from(length) * scale + 1.0);
                let transform = Transform::from_scale(scale as f32, scale as f32);
                let tile = Self { transform, ..self }.layer((width, height), Costly::Patterns)?;
                tile.group(pattern.root())?;
                return self.budget.spend(area * FILTERED, Costly::Patterns);
            }
        };
        self.budget.spend(steps, Costly::Shapes)
    }
}

/// A path's measures in pixels, by its corners and the handles of its curves.
#[derive(Default)]
struct Outline {
    edges: f64,
    length: f64,
    /// How many rows its edges cross in all.
    rows: f64,
    width: f64,
    height: f64,
}

impl Outline {
    fn of(path: &skia::Path, transform: Transform, most_rows: f64) -> Self {
        let size = path.bounds().transform(transform).map(|it| (it.width(), it.height()));
        let (width, height) = size.unwrap_or((f32::MAX, f32::MAX));
        let mut outline = Self { width: width.into(), height: height.into(), ..Self::default() };
        let (mut first, mut last) = (Point::zero(), Point::zero());
        for segment in path.segments() {
            let points: &[Point] = match segment {
                PathSegment::MoveTo(to) => {
                    (first, last) = (to, to);
                    &[]
                }
                PathSegment::LineTo(to) => &[to],
                PathSegment::QuadTo(handle, to) => &[handle, to],
                PathSegment::CubicTo(a, b, to) => &[a, b, to],
                PathSegment::Close => &[first],
            };
            for &point in points {
                let mut ends = [last, point];
                transform.map_points(&mut ends);
                outline.edges += 1.0;
                outline.length += f64::from(ends[0].distance(ends[1]));
                outline.rows += f64::from(ends[0].y - ends[1].y).abs().min(most_rows);
                last = point;
            }
        }
        outline
    }
}
