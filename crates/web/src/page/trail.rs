//! A map of stages on paths through the gardens, and the hero, who walks to the one
//! that is selected. map.css scales it to the window.

use hedgerow_art::{Figure, Map, Pose, Stop, Way};
use hedgerow_game::{ADVENTURE_GARDENS, Item, ItemId, Panel, Path, Screen};
use web_sys::HtmlElement;

use super::dom;
use super::language::words;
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
    /// The stop that he has left, the one that he is nearing, and his share of the way between.
    leg: (usize, usize, f32),
    /// The last open stop that was selected.
    aim: usize,
}

fn is_upright() -> bool {
    dom::matches("(orientation: portrait)")
}

impl Trail {
    pub fn lay_out(list: &HtmlElement, panel: &Panel, rows: &[HtmlElement]) -> Option<Self> {
        let chapter =
            |item: &Item| ADVENTURE_GARDENS.iter().position(|it| item.place.garden == Some(it));
        let stop = |item: &Item| Stop {
            plot: [item.place.column, item.place.row],
            garden: chapter(item),
            is_open: item.enabled,
            is_the_yew: item.id == ItemId::Open(Screen::Ending),
        };
        let way = |&Path { from, to, toll }: &Path| Way { from, to, is_narrow: toll.is_some() };
        let (stops, ways) = (panel.items.iter().map(stop), panel.paths.iter().map(way));
        let (map, is_upright) =
            (Map::new(stops.collect(), ways.collect(), is_upright()), is_upright());

        dom::append_art(list, "ground", &map.svg());
        for (name, length) in ["--width", "--height"].into_iter().zip(map.size()) {
            dom::set_style(list, name, &length.to_string());
        }
        let mut next_sign = 0;
        for (stop, (item, row)) in panel.items.iter().zip(rows).enumerate() {
            // A garden of the player's own has its name in the strip below.
            if chapter(item) == Some(next_sign) && matches!(item.id, ItemId::Stage(_)) {
                let sign = dom::append(list, "h3", ADVENTURE_GARDENS[next_sign].name(words()));
                dom::append(&sign, "small", ADVENTURE_GARDENS[next_sign].theme(words()));
                put(&sign, map.sign(next_sign)?);
                next_sign += 1;
            }
            put(row, map.place(stop));
            let _ = list.append_child(row);
        }
        for &Path { to, toll, .. } in &panel.paths {
            let (Some(toll), row) = (toll, &rows[to]) else { continue };
            dom::set_attribute(row, "data-toll", &toll.to_string());
        }
        let hero = dom::append_art(list, "hero", "");
        // He arrives from the stage before.
        let is_open = |&stop: &usize| panel.items[stop].enabled;
        let aim = Some(panel.selected).filter(is_open).unwrap_or(0);
        let before = panel.paths.iter().filter(|it| it.to == aim).map(|it| it.from).find(is_open);
        let at = before.unwrap_or(aim);
        let mut trail = Self { map, is_upright, hero, pose: None, leg: (at, at, 1.0), aim };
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

    /// Towards the selected stop, if that is open.
    pub fn walk(&mut self, panel: &Panel, seconds: f32) {
        if panel.items.get(panel.selected).is_some_and(|item| item.enabled) {
            self.aim = panel.selected;
        }
        if self.leg.1 == self.aim && self.leg.2 >= 1.0 {
            return;
        }
        let (from, left) = (self.place(), self.map.step_towards(self.leg.1, self.aim));
        let steps = left.map_or(0, |(_, steps)| steps) as f32;
        self.leg.2 += seconds * STAGES_A_SECOND.max(HASTE * (steps - self.leg.2));
        while self.leg.2 >= 1.0
            && let Some((next, _)) = self.map.step_towards(self.leg.1, self.aim)
        {
            self.leg = (self.leg.1, next, self.leg.2 - 1.0);
        }
        if self.leg.2 >= 1.0 || dom::matches("(prefers-reduced-motion: reduce)") {
            self.leg = (self.aim, self.aim, 1.0);
            return self.stand(Pose::default());
        }
        let heading = (self.place() - from).normalize_or_zero().round();
        let step = if ((self.leg.2 * STEPS_A_STAGE) as u32).is_multiple_of(2) { 1 } else { -1 };
        self.stand(Pose { gaze: [heading.x as i8, heading.y as i8], step, ..Pose::default() });
    }

    fn place(&self) -> Vector {
        let (from, to, share) = self.leg;
        Vector::from(if from == to {
            self.map.place(to)
        } else {
            self.map.between(from, to, share)
        })
    }

    fn stand(&mut self, pose: Pose) {
        put(&self.hero, self.place().into());
        if self.pose.replace(pose) != Some(pose) {
            dom::set_art(&self.hero, &Figure::HERO.draw(pose).svg());
        }
    }
}

fn put(element: &HtmlElement, [x, y]: [f32; 2]) {
    dom::set_style(element, "--x", &x.to_string());
    dom::set_style(element, "--y", &y.to_string());
}
