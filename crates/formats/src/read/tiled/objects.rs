//! What an object is, and where it lies.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::path::Path;

use hedgerow_maze::Point;
use hedgerow_maze::puzzle::Kind;

use super::element::Element;
use super::things;
use super::tile_sets::{Role, TileSets};
use crate::ReadError;

struct Template {
    object: Element,
    tile_sets: TileSets,
}

/// The templates that have been opened.
#[derive(Default)]
pub(super) struct Templates(BTreeMap<String, Template>);

/// An object, with whatever its template adds.
pub(super) struct Object<'a> {
    element: Element,
    /// The sets that its tile is from.
    pub tile_sets: &'a TileSets,
    pub tile: u32,
}

impl Templates {
    pub fn fill_in<'a>(
        &'a mut self,
        object: &Element,
        mut tile_sets: &'a TileSets,
        folder: Option<&Path>,
    ) -> Result<Object<'a>, ReadError> {
        let mut element = object.clone();
        if let Some(name) = object.get("template") {
            if !self.0.contains_key(name) {
                let template = folder.and_then(|folder| Template::load(&folder.join(name)));
                let missing = format!(
                    "its template {name:.200} cannot be opened; keep that beside the map, or detach it"
                );
                self.0.insert(name.to_owned(), template.ok_or(ReadError::unclear(missing))?);
            }
            let template = &self.0[name];
            if object.get("gid").is_none() {
                tile_sets = &template.tile_sets;
            }
            element.attributes =
                template.object.attributes.clone().into_iter().chain(element.attributes).collect();
            element.children.extend(template.object.children.iter().cloned());
        }
        Ok(Object { tile: element.number("gid")?, element, tile_sets })
    }
}

impl Template {
    fn load(path: &Path) -> Option<Self> {
        let file = Element::load(path)?;
        let object = file.all("object").next()?.clone();
        Some(Self { object, tile_sets: TileSets::of(&file, path.parent()).ok()? })
    }
}

impl Object<'_> {
    pub fn own_role(&self) -> Option<Role> {
        Role::of(&self.element)
    }

    pub fn thing(&self) -> Option<Result<Kind, ReadError>> {
        things::kind(&self.element)
    }

    /// Its corners, in pixels of its layer. A line has no inside, and so gives them there and back.
    pub fn corners(&self) -> Result<Vec<Point>, ReadError> {
        let number = |key| self.element.number::<f64>(key);
        let (mut width, mut height) = (number("width")?, number("height")?);
        let (mut left, mut top) = (0.0, 0.0);
        if let Some((set, _)) = self.tile_sets.find(self.tile)? {
            if width == 0.0 {
                (width, height) = set.tile_size;
            }
            (left, top) = (-width * set.anchor.0, -height * set.anchor.1);
        }
        let within = |(x, y): (f64, f64)| (left + x * width, top + y * height);
        let shape = |name| self.element.all(name).next();
        let corners: Vec<(f64, f64)> = if let Some(shape) = shape("polygon").or(shape("polyline")) {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',')?;
                Some((x.parse().ok()?, y.parse().ok()?))
            };
            let points = shape.get("points").unwrap_or("0,0").split_whitespace().map(point);
            let points: Vec<_> = points
                .collect::<Option<_>>()
                .ok_or(ReadError::damaged("an object's points are not numbers"))?;
            let back = points.iter().rev().filter(|_| shape.name == "polyline");
            points.iter().chain(back).copied().collect()
        } else if shape("ellipse").is_some() {
            let turns = (0..24).map(|step| (f64::from(step) * TAU / 24.0).sin_cos());
            turns.map(|(sin, cos)| within((0.5 + cos / 2.0, 0.5 + sin / 2.0))).collect()
        } else {
            [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(within).to_vec()
        };
        let (x, y, (sin, cos)) =
            (number("x")?, number("y")?, number("rotation")?.to_radians().sin_cos());
        let placed = |(across, down): (f64, f64)| {
            Point::new(x + across * cos - down * sin, y + across * sin + down * cos)
        };
        Ok(corners.into_iter().map(placed).collect())
    }
}

/// The stretches of a level line that are within a polygon.
pub(super) fn spans(corners: &[Point], y: f64) -> Vec<[f64; 2]> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = sides.filter(|(a, b)| (a.y <= y) != (b.y <= y));
    let mut places: Vec<f64> =
        crossed.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
    places.sort_by(f64::total_cmp);
    places.as_chunks().0.to_vec()
}
