//! The adventure's map: stages on a path through the gardens, and the hero, who walks to the one
//! that is selected. map.css scales it to the window.

use hedgerow_art::{Figure, Map, Pose};
use hedgerow_game::{ADVENTURE_GARDENS, Panel};
use web_sys::HtmlElement;

use super::language::words;
use super::{dom, pictures};
use crate::world::Vector;

const STAGES_A_SECOND: f32 = 2.2;
/// He hurries over a longer way, and so always arrives in a second or two.
const HASTE: f32 = 3.0;
const STEPS_A_STAGE: f32 = 6.0;

pub struct Trail {
    map: Map,
    is_upright: bool,
    hero: HtmlElement,
    pose: Option<Pose>,
    /// In stages from the first.
    at: f32,
    /// The farthest that he may go.
    reached: usize,
}

fn is_upright() -> bool {
    dom::matches("(orientation: portrait)")
}

impl Trail {
    pub fn lay_out(list: &HtmlElement, panel: &Panel, rows: &[HtmlElement]) -> Option<Self> {
        let (lamp, stages) = panel.items.split_last()?;
        let plots = stages.iter().map(|item| [item.place.column, item.place.row]).collect();
        let (map, is_upright) = (Map::new(plots, is_upright()), is_upright());
        let reached = panel.items.iter().rposition(|item| item.enabled)?;

        let ground =
            dom::append_art(list, "ground", &map.svg(reached, pictures::lamp(lamp.enabled)));
        put(&ground, map.size());
        let mut signs = ADVENTURE_GARDENS.iter().enumerate().peekable();
        for (stop, (item, row)) in panel.items.iter().zip(rows).enumerate() {
            if let Some((index, garden)) = signs.next_if(|&(_, it)| item.place.garden == Some(it)) {
                let sign = dom::append(list, "h3", garden.name(words()));
                dom::append(&sign, "small", garden.theme(words()));
                put(&sign, map.sign(index));
            }
            put(row, map.place(stop as f32));
            let _ = list.append_child(row);
        }
        let hero = dom::append_art(list, "hero", "");
        // He arrives from the stage before.
        let at = panel.selected.min(reached).saturating_sub(1) as f32;
        let mut trail = Self { map, is_upright, hero, pose: None, at, reached };
        trail.stand(Pose::default());
        Some(trail)
    }

    pub fn suits_the_window(&self) -> bool {
        self.is_upright == is_upright()
    }

    /// The item that an arrow leads to.
    pub fn neighbour(&self, panel: &Panel, direction: Vector) -> usize {
        let Vector { x, y } = direction.round();
        let (along, across) = if self.is_upright { (y, x) } else { (x, y) };
        panel.neighbour(along as isize, across as i32).unwrap_or(panel.selected)
    }

    pub fn walk_towards(&mut self, stop: usize, seconds: f32) {
        let aim = stop.min(self.reached) as f32;
        let left = aim - self.at;
        if left == 0.0 {
            return;
        }
        let stride = seconds * STAGES_A_SECOND.max(HASTE * (left.abs() - 1.0));
        if stride >= left.abs() || dom::matches("(prefers-reduced-motion: reduce)") {
            self.at = aim;
            return self.stand(Pose::default());
        }
        let from = Vector::from(self.map.place(self.at));
        self.at += stride.copysign(left);
        let heading = (Vector::from(self.map.place(self.at)) - from).normalize_or_zero().round();
        let step = if ((self.at * STEPS_A_STAGE) as u32).is_multiple_of(2) { 1 } else { -1 };
        self.stand(Pose { gaze: [heading.x as i8, heading.y as i8], step, ..Pose::default() });
    }

    fn stand(&mut self, pose: Pose) {
        put(&self.hero, self.map.place(self.at));
        if self.pose.replace(pose) != Some(pose) {
            dom::set_art(&self.hero, &Figure::HERO.draw(pose).svg());
        }
    }
}

fn put(element: &HtmlElement, [x, y]: [f32; 2]) {
    dom::set_style(element, "--x", &x.to_string());
    dom::set_style(element, "--y", &y.to_string());
}
