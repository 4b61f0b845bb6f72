//! The lawn, the floor and the walls. They are painted in square patches, and then only copied.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hedgerow_game::{Plan, Plot, Scene};
use hedgerow_maze::{Cell, Shape};
use wasm_bindgen::Clamped;
use web_sys::ImageData;

use super::floor::Floor;
use super::hedges::{Cut, Hedges};
use super::lawn::Lawn;
use super::pen::{Pen, Sketch};
use super::{bridges, thicket};
use crate::page::dom::Surface;
use crate::world::camera::Camera;
use crate::world::walls::Rod;
use crate::world::{Area, Vector, point, vector};

/// In the canvas's pixels.
const PATCH: u32 = 384;
/// With more cells than this in view, walls are plotted by the pixel instead of one by one.
const MOST_CELLS_DRAWN: f32 = 60_000.0;
/// A carver may be at work everywhere at once. So many patches catch up with it in a frame.
const MOST_CARVED_A_FRAME: usize = 2;
/// After this much of a frame, the rest of a new maze is only drafted. Later frames finish it.
const PAINTING_MILLISECONDS: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub cut: Cut,
    pub has_walls: bool,
    pub counts_cells: bool,
}

/// No patch outlasts a change in this.
#[derive(Clone, PartialEq)]
struct Edition {
    style: Style,
    extent: Vector,
    ice: Vec<Cell>,
    is_carving: bool,
    /// The scene, where no patch can tell by itself whether it has changed.
    scene: Option<u64>,
}

struct Patch {
    surface: Surface,
    /// The scene that it was last compared with, a hash of what it shows, and when it was painted.
    scene: u64,
    contents: u64,
    turn: u64,
    is_draft: bool,
}

#[derive(Default)]
pub struct Scenery {
    pub hedges: Hedges,
    edition: Option<Edition>,
    last_scene: Option<u64>,
    patches: BTreeMap<(i32, i32), Patch>,
    spares: Vec<Surface>,
    turns: u64,
}

impl Scenery {
    /// Covers a window of the canvas. Patches are painted at the cut's scale, which the camera has
    /// or is about to have. It leaves the pen looking through the camera.
    pub fn draw(&mut self, pen: &Pen, scene: &Scene, style: Style, camera: Camera, window: Area) {
        let extent = vector(scene.grid.extent());
        let in_view = (window.size() / style.cut.scale).min(extent).element_product();
        let is_plotted = in_view > MOST_CELLS_DRAWN && !scene.carving && !style.cut.look.is_night;
        let ice = scene.ice();
        let fixed = (is_plotted || scene.heat.is_some()).then_some(scene.id);
        let edition = Edition { style, extent, ice, is_carving: scene.carving, scene: fixed };
        let is_current = self.edition.as_ref() == Some(&edition);

        let side = PATCH as f32 * camera.scale / style.cut.scale;
        let [first, last] =
            [window.low, window.high].map(|it| ((it - camera.shift) / side).floor());
        let near = Area { low: first, high: last }.grown(1.0);
        let stale = self.patches.extract_if(.., |&(x, y), _| {
            !is_current || !near.contains(Vector::new(x as f32, y as f32))
        });
        self.spares.extend(stale.map(|(_, patch)| patch.surface));

        let rows = first.y as i32..=last.y as i32;
        let mut places: Vec<_> =
            rows.flat_map(|y| (first.x as i32..=last.x as i32).map(move |x| (x, y))).collect();
        places.sort_by_cached_key(|place| self.patches.get(place).map_or(0, |it| it.turn + 1));
        let mut allowance = if scene.carving { MOST_CARVED_A_FRAME } else { usize::MAX };
        // Where cells are counted, the scene changes with every gate and edit, and must not flicker.
        let may_draft = self.last_scene.replace(scene.id) != Some(scene.id)
            && style.has_walls
            && !(scene.carving || style.counts_cells || style.cut.look.is_night || is_plotted);
        let deadline = js_sys::Date::now() + PAINTING_MILLISECONDS;
        let _ = pen.reset_transform();
        for place in places {
            let index = Vector::new(place.0 as f32, place.1 as f32);
            let is_late = js_sys::Date::now() > deadline;
            let is_draft = may_draft && is_late;
            let plot = Painter { scene, edition: &edition, index, is_plotted, is_draft };
            let mut patch = self.patches.remove(&place);
            self.spares.extend(patch.take_if(|it| it.is_draft && !is_late).map(|it| it.surface));
            let patch = self.refreshed(patch, &plot, &mut allowance);
            // Edges on whole pixels leave no seam while the camera zooms.
            let [low, high] = [index, index + 1.0].map(|it| (it * side + camera.shift).round());
            pen.picture(&patch.surface.canvas, Area { low, high });
            self.patches.insert(place, patch);
        }
        self.edition = Some(edition);
        pen.look_through(camera);
    }

    fn refreshed(&mut self, old: Option<Patch>, painter: &Painter, allowance: &mut usize) -> Patch {
        let scene = painter.scene.id;
        let is_dark = painter.edition.style.cut.look.is_night;
        let (surface, contents) = match old {
            Some(patch) if *allowance == 0 || patch.scene == scene && !is_dark => return patch,
            Some(patch) => match painter.contents() {
                contents if contents == patch.contents => return Patch { scene, ..patch },
                contents => (patch.surface, contents),
            },
            None => {
                let spare = self.spares.pop();
                (spare.unwrap_or_else(|| Surface::offscreen(PATCH, PATCH)), painter.contents())
            }
        };
        *allowance = allowance.saturating_sub(1);
        self.turns += 1;
        surface.reset(PATCH, PATCH);
        painter.paint(&surface.pen, &mut self.hedges);
        Patch { surface, scene, contents, turn: self.turns, is_draft: painter.is_draft }
    }
}

/// Of one patch.
struct Painter<'a> {
    scene: &'a Scene<'a>,
    edition: &'a Edition,
    index: Vector,
    is_plotted: bool,
    is_draft: bool,
}

impl Painter<'_> {
    fn camera(&self) -> Camera {
        Camera { scale: self.edition.style.cut.scale, shift: -self.index * PATCH as f32 }
    }

    fn area(&self) -> Area {
        self.camera().view(Vector::splat(PATCH as f32))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let area =
            self.area().grown(if self.scene.grid.shape() == Shape::Tiles { 2.0 } else { 0.7 });
        self.scene.grid.cells_within(point(area.low), point(area.high))
    }

    fn has_thicket(&self) -> bool {
        self.scene.carving || self.edition.style.cut.look.is_night
    }

    fn is_shown(&self, cell: Cell) -> bool {
        match self.scene.torch {
            Some(torch) if self.edition.style.cut.look.is_night => torch.remembers(cell),
            _ => !self.scene.carving || self.scene.grid.passages(cell).next().is_some(),
        }
    }

    fn contents(&self) -> u64 {
        let shown = (!self.is_plotted).then(|| self.cells().filter(|&cell| self.is_shown(cell)));
        let ways =
            |cell| self.scene.grid.passages(cell).fold(cell, |all, it| all.rotate_left(7) ^ it);
        let ways: Vec<(Cell, Cell)> =
            shown.into_iter().flatten().map(|it| (it, ways(it))).collect();
        // Outlines of one size differ in the thicket alone.
        let thicket = if self.has_thicket() { self.cells().count() } else { 0 };
        BuildHasherDefault::<DefaultHasher>::default().hash_one((ways, thicket))
    }

    /// Flat colours and clean lines.
    fn draft(&self, pen: &Pen) {
        let (scene, cut) = (self.scene, self.edition.style.cut);
        pen.look_through(self.camera());
        pen.fill_area(self.area().grown(1.0), &cut.look.lawn[0].to_string());
        Floor { pen, scene, look: cut.look, scale: cut.scale, ice: &[], counts_cells: false }
            .fill(self.cells(), &cut.look.path.to_string());
        pen.begin_path();
        cut.rods(scene.grid, self.area()).iter().for_each(|rod| pen.line(rod.from, rod.to));
        pen.stroke_with(&cut.look.tones[1].to_string(), 2.0 * cut.half_width());
    }

    fn paint(&self, pen: &Pen, hedges: &mut Hedges) {
        if self.is_draft {
            return self.draft(pen);
        }
        let (Style { cut, has_walls, counts_cells }, camera) = (self.edition.style, self.camera());
        let maze = Area { low: camera.shift, high: camera.to_screen(self.edition.extent) };
        let (look, density) = (cut.look, cut.density);
        Lawn { pen, look, patch: self.index, side: PATCH as f32, density, maze }.paint();
        if self.is_plotted {
            return self.plot(pen);
        }
        pen.look_through(camera);
        let (scene, ice, mut cells) = (self.scene, &self.edition.ice, Vec::from_iter(self.cells()));
        let floor = Floor { pen, scene, look, scale: cut.scale / density, ice, counts_cells };
        if self.has_thicket() {
            thicket::paint(&floor, self.area(), &cells);
        }
        cells.retain(|&cell| self.is_shown(cell));
        floor.paint(&cells);
        let mut crossings = Vec::from_iter(cells.iter().filter_map(|&it| scene.grid.bridge_at(it)));
        crossings.dedup();
        crossings.iter().for_each(|&bridge| bridges::shade(pen, scene.grid, bridge, look));
        if has_walls {
            let rods = cut.rods(scene.grid, self.area()).into_iter();
            let rods: Vec<_> =
                rods.filter(|&rod| self.is_known(rod)).map(|rod| (rod, 1.0)).collect();
            hedges.paint(pen, cut, &rods, true);
        }
        crossings.iter().for_each(|&bridge| bridges::deck(pen, scene.grid, bridge, look));
    }

    /// Whether it borders ground that is shown.
    fn is_known(&self, rod: Rod) -> bool {
        let is_shown = |at| self.scene.grid.locate(point(at)).is_some_and(|it| self.is_shown(it));
        let is_beside = |tile: Vector| {
            (0..9_u8).any(|it| is_shown(tile + Vector::new((it % 3).into(), (it / 3).into()) - 1.0))
        };
        let aside = (rod.to - rod.from).normalize_or_zero().perp() * 0.2;
        match self.scene.grid.shape() {
            _ if !self.has_thicket() => true,
            Shape::Tiles => is_beside(rod.from) && is_beside(rod.to),
            _ => is_shown(rod.middle() + aside) || is_shown(rod.middle() - aside),
        }
    }

    fn plot(&self, pen: &Pen) {
        let (side, camera, look) = (PATCH as usize, self.camera(), self.edition.style.cut.look);
        let place = |x, y| point(camera.to_maze(Vector::new(x as f32, y as f32)));
        let plan = Plan::new(self.scene, side, side, place);
        let [wall, floor] = [look.tones[1], look.path].map(|it| (it.0 << 8 | 0xff).to_be_bytes());
        let colour = |at: usize| match plan.at(at % side, at / side) {
            Plot::Wall(_) => wall,
            Plot::Floor(_) => floor,
            Plot::Outside => [0; 4],
        };
        let pixels: Vec<u8> = (0..side * side).flat_map(colour).collect();
        if let Ok(dots) = ImageData::new_with_u8_clamped_array(Clamped(&pixels), PATCH) {
            let sheet = Surface::offscreen(PATCH, PATCH);
            let _ = sheet.pen.put_image_data(&dots, 0.0, 0.0);
            pen.picture(
                &sheet.canvas,
                Area { low: Vector::ZERO, high: Vector::splat(PATCH as f32) },
            );
        }
    }
}
