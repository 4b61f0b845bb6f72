//! One frame of the maze as it is seen from above, from the ground up.

use hedgerow_game::{Change, Framing, Prop, Role, Scene, Torch};
use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Shape};

use super::cast::{Billing, Cast};
use super::look::Look;
use super::pen::{GOLD, Sketch, arrowhead};
use super::sprites::Brush;
use super::{bridges, marks, things};
use crate::world::solid::Placing;
use crate::world::{Area, Vector, ball, vector};

/// However far out the view is, a creature's square keeps this side, in CSS pixels.
const SMALLEST_CREATURE: f32 = 22.0;
/// A thing keeps this side, where there are not so many that they would hide the maze.
const SMALLEST_THING: f32 = 12.0;
/// A figure of this side is found at a glance, with no mark round it.
const UNAIDED: f32 = 34.0;

/// What stands on the scenery. The brush is in cells.
pub struct Above<'a> {
    pub brush: Brush<'a>,
    pub scene: &'a Scene<'a>,
    pub cast: &'a Cast,
    pub look: Look,
    pub placing: Placing,
    pub view: Area,
    /// CSS pixels to a cell.
    pub scale: f32,
}

impl Above<'_> {
    /// Of the square that a figure has to itself.
    fn side(&self, smallest: f32) -> f32 {
        let side: f32 = match self.scene.grid.shape() {
            Shape::Tiles => 1.08,
            Shape::Hex | Shape::Circle => 0.78,
            _ => 0.82,
        };
        side.max(smallest / self.scale)
    }

    /// Of a route, or of whatever marks a player.
    fn radius(&self) -> f32 {
        ball::radius(self.scene.grid.shape()).max(4.0 / self.scale)
    }

    /// Where a cell is drawn.
    fn middle(&self, cell: Cell) -> Vector {
        self.placing.place(vector(self.scene.grid.centre(cell)))
    }

    /// In a part of the maze.
    pub fn draw_routes(&self, within: Area) {
        marks::draw_routes(self.brush.pen, self.scene, within, self.radius());
    }

    /// A shoot that someone stands on, and any hedge that is changing, would else go unseen.
    fn is_in_front(&self, prop: &Prop) -> bool {
        prop.change != Change::None || prop.kind == Kind::Shoot && self.crowding(prop.cell) > 0.0
    }

    /// How nearly someone stands on a cell, from 0 to 1.
    fn crowding(&self, cell: Cell) -> f32 {
        let middle = self.scene.grid.centre(cell);
        let distances = self.scene.actors.iter().map(|it| it.at.distance(middle) as f32);
        1.0 - (distances.fold(f32::INFINITY, f32::min) * 1.1).min(1.0)
    }

    /// The things and the lamps: in the dark, only those that a torch has found.
    pub fn draw_fixtures(&self, torch: Option<&Torch>) {
        let (brush, scene) = (self.brush, self.scene);
        let is_shown = |cell| {
            self.view.contains(self.middle(cell))
                && torch.is_none_or(|it| it.remembers(cell) || it.light(cell) > 0.0)
        };
        for prop in scene.props().filter(|prop| is_shown(prop.cell) && !self.is_in_front(prop)) {
            things::prop(brush, prop, self.middle(prop.cell), self.side(SMALLEST_THING));
        }
        if scene.carving {
            return;
        }
        let goals = scene.maze.goals();
        let side = self.side(if goals.len() == 1 { SMALLEST_CREATURE } else { SMALLEST_THING });
        for &goal in goals.iter().filter(|&&goal| is_shown(goal)) {
            // It makes room for whoever arrives.
            let (at, aside) =
                (self.middle(goal), Vector::new(0.5, -0.22) * side * self.crowding(goal));
            // In a puzzle it would hide the ground, which matters.
            if side * self.scale < UNAIDED && scene.things.is_none() {
                marks::draw_plinth(brush.pen, at + aside, side);
            } else {
                things::lamplight(brush, at + aside, side, scene.door);
            }
            things::lamp(brush, at + aside, side, scene.door);
        }
    }

    /// All that shows even in the dark.
    pub fn draw_life(&self, rolls: bool, has_hero: bool) {
        let (brush @ Brush { pen, beat, .. }, scene) = (self.brush, self.scene);
        let (hero, side) =
            (self.placing.place(self.cast.heroes[0].at), self.side(SMALLEST_CREATURE));
        for find in &scene.finds {
            things::find(brush, find.kind, self.middle(find.cell), self.side(SMALLEST_THING));
        }
        if let Some(fork) = scene.blunder {
            marks::draw_blunder(pen, self.middle(fork), self.radius(), beat);
        }
        let is_lost = scene.trail.cells().len() == 1 && side * self.scale < UNAIDED;
        if scene.bearing.is_some()
            && (is_lost || scene.is_safe || scene.framing == Framing::Overview)
        {
            marks::draw_ripples(pen, hero, side / 2.0, beat);
        }
        let has_hero = has_hero || scene.actor(Role::YOU).is_some();
        let billing = Billing { side, rolls, has_hero, placing: self.placing };
        self.cast.draw(brush, scene, billing, |bridge| {
            // Whoever is under it stays faintly in sight.
            pen.faded(0.55, || bridges::deck(pen, scene.grid, bridge, self.look));
        });
        let is_lit = |prop: &Prop| scene.torch.is_none_or(|torch| torch.light(prop.cell) > 0.0);
        for prop in scene.props().filter(|prop| self.is_in_front(prop) && is_lit(prop)) {
            let underfoot = if prop.kind == Kind::Shoot { self.crowding(prop.cell) } else { 0.0 };
            let at = self.middle(prop.cell) + Vector::new(-0.2, 0.24) * side * underfoot;
            things::prop(brush, prop, at, self.side(SMALLEST_THING) * (1.0 - 0.3 * underfoot));
        }
        marks::draw_advice(pen, scene, self.placing, beat);
        if let Some(cursor) = scene.cursor {
            marks::draw_cursor(pen, cursor);
        }
        if let Some(bearing) = scene.torch.and(scene.bearing) {
            arrowhead(pen, hero, self.radius(), vector(bearing.direction), GOLD);
        }
    }
}
