//! An object with what its template adds, and where it lies.

use std::collections::BTreeMap;
use std::path::Path;

use hedgerow_maze::Point;

use super::cause::{TiledCause, quoted};
use super::element::Element;
use super::shape::Shape;
use super::tile_sets::{Tile, TileSets};
use crate::ReadError;

struct Template {
    object: Element,
    tile_sets: TileSets,
}

/// The templates that have been opened.
#[derive(Default)]
pub(super) struct Templates(BTreeMap<String, Template>);

impl Templates {
    /// The object with whatever its template adds, and the sets that its tile is from.
    pub fn fill_in<'a>(
        &'a mut self,
        object: &Element,
        tile_sets: &'a TileSets,
        folder: Option<&Path>,
    ) -> Result<(Element, &'a TileSets), ReadError> {
        let mut element = object.clone();
        let Some(name) = object.get("template") else { return Ok((element, tile_sets)) };
        if !self.0.contains_key(name) {
            let template = folder.and_then(|folder| Template::load(&folder.join(name)));
            let missing = ReadError::unclear(TiledCause::NoTemplate(quoted(name)));
            self.0.insert(name.to_owned(), template.ok_or(missing)?);
        }
        let template = &self.0[name];
        element.attributes =
            template.object.attributes.clone().into_iter().chain(element.attributes).collect();
        element.children.extend(template.object.children.iter().cloned());
        Ok((element, if object.get("gid").is_some() { tile_sets } else { &template.tile_sets }))
    }
}

impl Template {
    fn load(path: &Path) -> Option<Self> {
        let file = Element::load(path)?;
        let object = file.all("object").next()?.clone();
        Some(Self { object, tile_sets: TileSets::of(&file, path.parent()).ok()? })
    }
}

/// In pixels of its layer.
pub(super) fn outline(
    object: &Element,
    tile: Option<Tile>,
    grid: Point,
) -> Result<Shape, ReadError> {
    let size = object.point("width", "height")?;
    let form = object.children.iter().find(|it| it.name != "properties");
    let shape = match (tile, form.map(|it| (&*it.name, it))) {
        (Some(tile), _) => tile.as_object(size, grid),
        (_, None | Some(("text" | "image", _))) => Shape::rectangle(Point::default(), size),
        (_, Some(("point", _))) => Shape(vec![Point::default()]),
        (_, Some(("ellipse", _))) => Shape::rounded(size, Point::new(size.x / 2.0, size.y / 2.0)),
        (_, Some(("capsule", _))) => {
            let radius = size.x.min(size.y) / 2.0;
            Shape::rounded(size, Point::new(radius, radius))
        }
        (_, Some(("polygon", form))) => Shape(points(form)?),
        // A line has no inside, and so goes there and back.
        (_, Some(("polyline", form))) => {
            let points = points(form)?;
            Shape(points.iter().chain(points.iter().rev()).copied().collect())
        }
        (_, Some((name, _))) => {
            return Err(ReadError::unrecognised(TiledCause::UnknownShape(quoted(name))));
        }
    };
    let place = object.point("x", "y")?;
    let (sin, cos) = object.measure("rotation")?.to_radians().sin_cos();
    Ok(shape.moved(|Point { x, y }| {
        Point::new(place.x + x * cos - y * sin, place.y + x * sin + y * cos)
    }))
}

fn points(form: &Element) -> Result<Vec<Point>, ReadError> {
    let number = |text: &str| text.parse().ok().filter(|it: &f64| it.is_finite());
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point::new(number(x)?, number(y)?))
    };
    let points: Option<Vec<_>> =
        form.get("points").unwrap_or("0,0").split_whitespace().map(point).collect();
    points.filter(|it| !it.is_empty()).ok_or(ReadError::damaged(TiledCause::BadNumber("points")))
}
