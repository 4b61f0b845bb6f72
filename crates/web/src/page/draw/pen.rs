//! Canvas drawing in the maze's own terms.

use std::f64::consts::TAU;

use hedgerow_maze::{Cell, Grid};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

use crate::world::camera::Camera;
use crate::world::{Area, Vector, walls};

pub type Pen = CanvasRenderingContext2d;

pub const INK: &str = "#3b2417";
pub const PAPER: &str = "#fff6df";
pub const GOLD: &str = "#ffcf3f";
pub const RED: &str = "#d8352a";

pub trait Sketch {
    /// From now on, a unit is a cell. The camera is in this canvas's pixels.
    fn look_through(&self, camera: Camera);
    fn line(&self, from: Vector, to: Vector);
    fn polyline(&self, corners: impl IntoIterator<Item = Vector>);
    fn outline(&self, grid: &Grid, cell: Cell);
    fn rectangle(&self, area: Area);
    fn fill_with(&self, colour: &str);
    fn stroke_with(&self, colour: &str, width: f32);
    /// Starts a new path.
    fn circle(&self, centre: Vector, radius: f32);
    fn disc(&self, centre: Vector, radius: f32, colour: &str);
    /// Fills the current path with colours that run outwards from `centre`.
    fn fill_radiating(&self, centre: Vector, radius: f32, stops: &[(f32, &str)]);
    /// A soft light. The colour is `#rrggbb`.
    fn glow(&self, centre: Vector, radius: f32, colour: &str);
    fn gradient(&self, from: Vector, to: Vector) -> CanvasGradient;
    /// Adds to the current path an oval that reaches `along` from its middle, and `across` aside.
    fn oval(&self, middle: Vector, along: Vector, across: f32);
    fn fill_area(&self, area: Area, colour: &str);
    fn picture(&self, picture: &HtmlCanvasElement, area: Area);
    /// Draws with the origin at `origin`, and the axes' units where `x` and `y` point.
    fn within(&self, origin: Vector, x: Vector, y: Vector, draw: impl FnOnce());
    fn faded(&self, alpha: f32, draw: impl FnOnce());
    /// Draws with one of the canvas's composite operations.
    fn blending(&self, operation: &str, draw: impl FnOnce());
}

impl Sketch for Pen {
    fn look_through(&self, Camera { scale, shift }: Camera) {
        let _ = self.set_transform(
            scale.into(),
            0.0,
            0.0,
            scale.into(),
            shift.x.into(),
            shift.y.into(),
        );
    }

    fn line(&self, from: Vector, to: Vector) {
        // A line of no length is not drawn, and a dot is wanted.
        self.polyline([from, if from == to { to + 0.002 } else { to }]);
    }

    fn polyline(&self, corners: impl IntoIterator<Item = Vector>) {
        for (index, Vector { x, y }) in corners.into_iter().enumerate() {
            if index == 0 {
                self.move_to(x.into(), y.into());
            } else {
                self.line_to(x.into(), y.into());
            }
        }
    }

    fn outline(&self, grid: &Grid, cell: Cell) {
        self.polyline(grid.sides(cell).flat_map(|side| walls::corners(side.stroke).skip(1)));
    }

    fn rectangle(&self, area: Area) {
        let (Vector { x, y }, size) = (area.low, area.size());
        self.rect(x.into(), y.into(), size.x.into(), size.y.into());
    }

    fn fill_with(&self, colour: &str) {
        self.set_fill_style_str(colour);
        self.fill();
    }

    fn stroke_with(&self, colour: &str, width: f32) {
        self.set_stroke_style_str(colour);
        self.set_line_width(width.into());
        self.stroke();
    }

    fn circle(&self, centre: Vector, radius: f32) {
        self.begin_path();
        let _ = self.arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, TAU);
    }

    fn disc(&self, centre: Vector, radius: f32, colour: &str) {
        self.circle(centre, radius);
        self.fill_with(colour);
    }

    fn fill_radiating(&self, centre: Vector, radius: f32, stops: &[(f32, &str)]) {
        let (x, y) = (centre.x.into(), centre.y.into());
        let Ok(gradient) = self.create_radial_gradient(x, y, 0.0, x, y, radius.into()) else {
            return;
        };
        for &(offset, colour) in stops {
            let _ = gradient.add_color_stop(offset, colour);
        }
        self.set_fill_style_canvas_gradient(&gradient);
        self.fill();
    }

    fn glow(&self, centre: Vector, radius: f32, colour: &str) {
        let [core, fringe, clear] = ["b0", "48", "00"].map(|alpha| format!("{colour}{alpha}"));
        self.circle(centre, radius);
        self.fill_radiating(centre, radius, &[(0.0, &core), (0.5, &fringe), (1.0, &clear)]);
    }

    fn gradient(&self, from: Vector, to: Vector) -> CanvasGradient {
        self.create_linear_gradient(from.x.into(), from.y.into(), to.x.into(), to.y.into())
    }

    fn oval(&self, middle: Vector, along: Vector, across: f32) {
        let (tip, length, tilt) = (middle + along, along.length().into(), along.to_angle().into());
        self.move_to(tip.x.into(), tip.y.into());
        let _ =
            self.ellipse(middle.x.into(), middle.y.into(), length, across.into(), tilt, 0.0, TAU);
    }

    fn fill_area(&self, area: Area, colour: &str) {
        self.set_fill_style_str(colour);
        let (Vector { x, y }, size) = (area.low, area.size());
        self.fill_rect(x.into(), y.into(), size.x.into(), size.y.into());
    }

    fn picture(&self, picture: &HtmlCanvasElement, area: Area) {
        let (Vector { x, y }, size) = (area.low, area.size());
        let _ = self.draw_image_with_html_canvas_element_and_dw_and_dh(
            picture,
            x.into(),
            y.into(),
            size.x.into(),
            size.y.into(),
        );
    }

    fn within(&self, origin: Vector, x: Vector, y: Vector, draw: impl FnOnce()) {
        self.save();
        let [a, b, c, d, e, f] = [x.x, x.y, y.x, y.y, origin.x, origin.y].map(f64::from);
        let _ = self.transform(a, b, c, d, e, f);
        draw();
        self.restore();
    }

    fn faded(&self, alpha: f32, draw: impl FnOnce()) {
        self.set_global_alpha(alpha.clamp(0.0, 1.0).into());
        draw();
        self.set_global_alpha(1.0);
    }

    fn blending(&self, operation: &str, draw: impl FnOnce()) {
        let _ = self.set_global_composite_operation(operation);
        draw();
        let _ = self.set_global_composite_operation("source-over");
    }
}

pub fn label(pen: &Pen, letter: impl ToString, middle: Vector, height: f32, colour: &str) {
    // Browsers hint, or drop, a font that is a fraction of a pixel high.
    const FONT_PIXELS: f32 = 40.0;
    let scale = f64::from(height / FONT_PIXELS);
    pen.save();
    let _ = pen.transform(scale, 0.0, 0.0, scale, middle.x.into(), middle.y.into());
    pen.set_font("600 40px Fredoka, system-ui, sans-serif");
    pen.set_text_align("center");
    pen.set_fill_style_str(colour);
    let _ = pen.fill_text(&letter.to_string().to_uppercase(), 0.0, 14.0);
    pen.restore();
}

/// It circles whatever of radius `size` stands at `at`.
pub fn arrowhead(pen: &Pen, at: Vector, size: f32, direction: Vector, colour: &str) {
    let tip = at + direction * size * 3.0;
    let (back, wing) = (tip - direction * size * 0.7, direction.perp() * size * 0.6);
    pen.begin_path();
    pen.polyline([back + wing, tip, back - wing]);
    pen.stroke_with(INK, size * 0.58);
    pen.stroke_with(colour, size * 0.32);
}

/// Chances that are the same whenever this place is drawn.
pub struct Lots(fastrand::Rng);

impl Lots {
    pub fn at(place: Vector) -> Self {
        let [x, y] = (place * 16.0).round().to_array().map(|it| it as i32 as u32);
        Self(fastrand::Rng::with_seed(u64::from(x) << 32 | u64::from(y)))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    pub fn is_under(&mut self, chance: f32) -> bool {
        self.0.f32() < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    pub fn direction(&mut self) -> Vector {
        Vector::from_angle(self.between(0.0, TAU as f32))
    }

    pub fn within(&mut self, area: Area) -> Vector {
        area.low + area.size() * Vector::new(self.0.f32(), self.0.f32())
    }
}

pub fn flower(pen: &Pen, at: Vector, radius: f32, petals: &str, heart: &str) {
    pen.begin_path();
    for petal in 0..5_u8 {
        let out = Vector::from_angle(f32::from(petal) * TAU as f32 / 5.0 + at.x) * radius;
        pen.oval(at + out * 0.58, out * 0.44, radius * 0.38);
    }
    pen.fill_with(petals);
    pen.disc(at, radius * 0.3, heart);
}
