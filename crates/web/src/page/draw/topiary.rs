//! A cube of hedges. Each face is painted flat, once, and its hedges get their height from a stack
//! of copies.

use hedgerow_art::Colour;
use hedgerow_game::{Scene, Torch};
use hedgerow_maze::{Cube, Face};
use rapier2d::glamx::Vec3;

use super::floor::Floor;
use super::hedges::{Cut, Hedges};
use super::look::translucent;
use super::pen::{Pen, Sketch};
use super::scenery::Style;
use super::stamps::Layer;
use crate::page::dom::Surface;
use crate::world::camera::Camera;
use crate::world::solid::{Facet, Solid, square_of};
use crate::world::walls::{self, Rod};
use crate::world::{Area, Vector, vector};

/// Round a face's picture, for the hedges on its edges. In cells.
const MARGIN: f32 = 0.3;
const HEIGHT: f32 = 0.27;
const LARGEST_SIDE: f32 = 1100.0;
/// Copies in the stack, under the top.
const COURSES: u8 = 4;
/// A face that has turned this far away shows nothing, even over the edge.
const HIDDEN: f32 = -0.3;
/// One that faces the viewer less squarely than this would show the gaps in its stack.
const STEEP: f32 = 0.5;
const SUN: Vec3 = Vec3::new(-0.14, -0.24, 0.96);
const SHADE: Colour = Colour(0x2c1c30);

struct Pictures {
    ground: Surface,
    flanks: Surface,
    tops: Surface,
    rods: Vec<(Rod, f32)>,
}

#[derive(Default)]
pub struct Topiary {
    hedges: Hedges,
    edition: Option<(u64, Style)>,
    faces: [Option<Pictures>; 6],
}

/// One frame of it.
pub struct Exposure<'a> {
    pub pen: &'a Pen,
    pub scene: &'a Scene<'a>,
    pub solid: Solid,
    pub style: Style,
    /// Of the hedges, from 0 to 1.
    pub growth: f32,
    /// Where the lantern is seen.
    pub hero: Vector,
}

impl Topiary {
    /// `mark` draws on the ground of a part of the net, and the pen is then in the net's terms.
    pub fn draw(&mut self, frame: &Exposure, mark: impl Fn(Area)) {
        let edition = Some((frame.scene.id, frame.style));
        if std::mem::replace(&mut self.edition, edition) != edition {
            self.faces = Default::default();
        }
        let in_sight = frame.solid.facets().into_iter().filter(|facet| facet.up.z > HIDDEN);
        let facets = Vec::from_iter(in_sight);
        let mut has_painted = false;
        for facet in facets.iter().rev() {
            let pictures = &mut self.faces[facet.face as usize];
            // One that only peeps over the edge can wait for a frame with nothing else to paint.
            if pictures.is_none() && (facet.up.z > 0.0 || !has_painted) {
                *pictures = Some(paint(frame, facet.face, &mut self.hedges));
                has_painted = true;
            }
        }
        for facet in facets {
            let Some(pictures) = &self.faces[facet.face as usize] else { continue };
            match frame.scene.torch {
                Some(torch) => {
                    frame.by_night(facet, torch, || frame.by_day(facet, pictures, &mark))
                }
                None => frame.by_day(facet, pictures, &mark),
            }
        }
    }
}

impl Exposure<'_> {
    /// With the pen in the net's terms, so many cells above a face.
    fn on(&self, facet: Facet, height: f32, draw: impl FnOnce()) {
        self.pen.within(facet.origin + facet.up.truncate() * height, facet.east, facet.south, draw);
    }

    fn by_day(&self, facet: Facet, pictures: &Pictures, mark: &impl Fn(Area)) {
        let (pen, look) = (self.pen, self.style.cut.look);
        let square = square_of(self.solid.cube, facet.face);
        let copy = |surface: &Surface| pen.picture(&surface.canvas, square.grown(MARGIN));
        let shade = |strength: f32| {
            let darkness = (1.0 - facet.up.dot(SUN)).clamp(0.0, 1.2) * strength;
            pen.fill_area(square, &translucent(SHADE, darkness));
        };
        if facet.up.z > 0.0 {
            self.on(facet, 0.0, || {
                copy(&pictures.ground);
                mark(square);
                shade(0.24);
            });
        }
        let height = if look.is_plain() { 0.0 } else { HEIGHT * self.growth };
        if self.growth <= 0.0 || height == 0.0 && facet.up.z <= 0.0 {
            return;
        }
        pen.faded(2.0 * self.growth, || {
            if facet.up.z < STEEP && height > 0.0 {
                self.fill_in(facet, &pictures.rods, height);
            }
            for course in (0..COURSES).filter(|_| height > 0.0) {
                let share = f32::from(course) / f32::from(COURSES);
                self.on(facet, share * height, || copy(&pictures.flanks));
            }
            self.on(facet, height, || {
                copy(if facet.up.z > 0.0 { &pictures.tops } else { &pictures.flanks })
            });
        });
        if facet.up.z > 0.0 && !look.is_plain() {
            self.on(facet, 0.0, || shade(0.16));
        }
    }

    /// The sides of the hedges, as solid walls.
    fn fill_in(&self, facet: Facet, rods: &[(Rod, f32)], height: f32) {
        let (pen, cut, rise) = (self.pen, self.style.cut, facet.up.truncate() * height / 2.0);
        pen.begin_path();
        for (rod, _) in rods {
            let beyond = (rod.to - rod.from) * 0.05;
            pen.line(facet.place(rod.from + beyond) + rise, facet.place(rod.to - beyond) + rise);
        }
        let tone = cut.look.tones[0].towards(cut.look.tones[1], 0.25);
        pen.stroke_with(&tone.to_string(), 2.0 * rise.length() * (1.0 - facet.up.z.abs()));
    }

    /// The day's face shows only where the lantern reaches, and faintly where it has been.
    fn by_night(&self, facet: Facet, torch: &Torch, by_day: impl FnOnce()) {
        if facet.up.z <= 0.0 {
            return;
        }
        let (pen, cube, grid) = (self.pen, self.solid.cube, self.scene.grid);
        let night = self.style.cut.look.at_night();
        let tone = night.tones[0].towards(night.tones[2], facet.up.dot(SUN).max(0.0).powi(2));
        let square = square_of(cube, facet.face);
        self.on(facet, 0.0, || {
            pen.fill_area(square, &tone.to_string());
            pen.begin_path();
            pen.rectangle(square);
            pen.stroke_with(&night.tones[3].to_string(), 0.05);
        });
        pen.save();
        pen.begin_path();
        for height in [0.0, HEIGHT] {
            self.on(facet, height, || {
                let shown = cube
                    .cells_on(facet.face)
                    .filter(|&it| torch.light(it) > 0.0 || torch.remembers(it));
                shown.for_each(|cell| pen.rectangle(Area::around(vector(grid.centre(cell)), 0.66)));
            });
        }
        pen.clip();
        by_day();
        let (near, far) = (translucent(tone, 0.3), translucent(tone, 0.82));
        pen.circle(self.hero, 2.0 * cube.edge() as f32);
        pen.fill_radiating(
            self.hero,
            torch.radius as f32,
            &[(0.0, "#ffc85a38"), (0.45, &near), (1.0, &far)],
        );
        pen.restore();
    }
}

fn paint(
    &Exposure { scene, solid, style, .. }: &Exposure,
    face: Face,
    hedges: &mut Hedges,
) -> Pictures {
    let (cube, look) = (solid.cube, style.cut.look);
    let (area, cut) = (square_of(cube, face).grown(MARGIN), within_limit(style.cut, cube));
    let side = (area.size().x * cut.scale).round();
    let [ground, flanks, tops] = [(); 3].map(|()| {
        let (surface, scale) = (Surface::offscreen(side as u32, side as u32), side / area.size().x);
        surface.pen.look_through(Camera { scale, shift: -area.low * scale });
        surface
    });
    let (ice, counts_cells) = (&scene.ice(), style.counts_cells);
    let floor =
        Floor { pen: &ground.pen, scene, look, scale: cut.scale / cut.density, ice, counts_cells };
    floor.paint(&Vec::from_iter(cube.cells_on(face)));
    let rods = Vec::from_iter(walls::on_face(scene.grid, face).map(|rod| (rod, 1.0)));
    ground.pen.begin_path();
    ground.pen.rectangle(square_of(cube, face));
    ground
        .pen
        .stroke_with(&translucent(look.tones[0], if look.is_plain() { 0.4 } else { 0.2 }), 0.025);
    if cut.is_leafy() {
        ground.pen.blending("source-atop", || Hedges::shadow(&ground.pen, cut, &rods));
        hedges.stamp(&flanks.pen, cut, &rods, &[(Layer::Face, 0.0)]);
        hedges.stamp(&tops.pen, cut, &rods, &[(Layer::Top, 0.0), (Layer::Crown, 0.0)]);
    } else {
        [&flanks, &tops].into_iter().for_each(|it| hedges.paint(&it.pen, cut, &rods, false));
    }
    Pictures { ground, flanks, tops, rods }
}

fn within_limit(cut: Cut, cube: Cube) -> Cut {
    let scale = cut.scale.min(LARGEST_SIDE / cube.edge() as f32);
    Cut { scale, density: cut.density * scale / cut.scale, ..cut }
}
