//! Paths of lines and arcs.

use std::f64::consts::TAU;

use hedgerow_maze::{Point, Stroke};

const TINY: f64 = 1e-6;

/// One instruction of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Move(Point),
    Line(Point),
    /// It starts where the pen is. Angles are as in [`Stroke::Arc`].
    Arc(Arc),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    pub centre: Point,
    pub radius: f64,
    pub from: f64,
    pub to: f64,
}

impl Arc {
    pub fn point(&self, angle: f64) -> Point {
        let Self { centre, radius, .. } = *self;
        Point::new(centre.x + radius * angle.cos(), centre.y + radius * angle.sin())
    }

    /// Equal parts, none of which turns through more than `widest`.
    pub fn parts(self, widest: f64) -> impl Iterator<Item = Self> {
        let count = ((self.to - self.from).abs() / widest - TINY).ceil().max(1.0);
        let angle = move |part: u32| self.from + (self.to - self.from) * f64::from(part) / count;
        (0..count as u32).map(move |part| Self { from: angle(part), to: angle(part + 1), ..self })
    }

    /// Cubic curves, as two controls and an end, that stay within a thousandth of a cell of it.
    #[cfg(any(feature = "png", feature = "pdf"))]
    pub fn curves(self) -> impl Iterator<Item = [Point; 3]> {
        let widest = if self.radius < 3.0 { TAU / 4.0 } else { TAU / 12.0 };
        self.parts(widest).map(|part| {
            let reach = part.radius * 4.0 / 3.0 * ((part.to - part.from) / 4.0).tan();
            let along = |angle: f64, reach: f64| {
                let point = part.point(angle);
                Point::new(point.x - reach * angle.sin(), point.y + reach * angle.cos())
            };
            [along(part.from, reach), along(part.to, -reach), part.point(part.to)]
        })
    }
}

/// A path in which a stroke that carries straight on from the last one extends it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Path {
    pub steps: Vec<Step>,
    /// Where the last step began, and where it ended.
    before: Point,
    pen: Point,
}

impl Path {
    pub fn move_to(&mut self, point: Point) {
        self.steps.push(Step::Move(point));
        self.pen = point;
    }

    pub fn line_to(&mut self, point: Point) {
        if point.distance(self.pen) < TINY {
            return;
        }
        let carries_on = is_straight(direction(self.before, self.pen), direction(self.pen, point));
        match self.steps.last_mut() {
            Some(Step::Line(end)) if carries_on => *end = point,
            _ => {
                self.steps.push(Step::Line(point));
                self.before = self.pen;
            }
        }
        self.pen = point;
    }

    pub fn arc(&mut self, arc: Arc) {
        let turn = arc.to - arc.from;
        if turn.abs() < TINY || arc.radius < TINY {
            return;
        }
        match self.steps.last_mut() {
            Some(Step::Arc(last)) if (last.centre, last.radius) == (arc.centre, arc.radius) => {
                last.to += turn;
            }
            _ => self.steps.push(Step::Arc(arc)),
        }
        self.pen = arc.point(arc.to);
    }

    /// Adds a stroke that starts where the pen is.
    pub fn follow(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Line { to, .. } => self.line_to(to),
            Stroke::Arc { centre, radius, from, to } => self.arc(Arc { centre, radius, from, to }),
        }
    }

    pub fn close(&mut self) {
        self.steps.push(Step::Close);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        for (index, corner) in corners.into_iter().enumerate() {
            if index == 0 { self.move_to(corner) } else { self.line_to(corner) }
        }
        self.close();
    }

    /// Where it falls when its origin is put at a point, and it is enlarged.
    #[cfg(feature = "pdf")]
    pub fn placed(&self, origin: Point, scale: f64) -> Self {
        let at = |Point { x, y }| Point::new(origin.x + scale * x, origin.y + scale * y);
        let step = |step: &Step| match *step {
            Step::Move(to) => Step::Move(at(to)),
            Step::Line(to) => Step::Line(at(to)),
            Step::Arc(it) => {
                Step::Arc(Arc { centre: at(it.centre), radius: scale * it.radius, ..it })
            }
            Step::Close => Step::Close,
        };
        Self {
            steps: self.steps.iter().map(step).collect(),
            before: at(self.before),
            pen: at(self.pen),
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f64) {
        let arc = Arc { centre, radius, from: 0.0, to: TAU };
        self.move_to(arc.point(0.0));
        self.arc(arc);
        self.close();
    }
}

/// The step of length 1 from one point towards another.
pub(crate) fn direction(from: Point, to: Point) -> Point {
    let length = from.distance(to);
    Point::new((to.x - from.x) / length, (to.y - from.y) / length)
}

fn is_straight(a: Point, b: Point) -> bool {
    a.distance(b) < TINY
}
