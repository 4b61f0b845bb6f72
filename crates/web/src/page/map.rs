//! Lays a panel's items out as a map. map.css does the rest.

use hedgerow_game::{Garden, Item, Layout, Panel, Place};
use web_sys::HtmlElement;

use super::dom;
use super::language::words;
use crate::world::Vector;

const LENGTH: i32 = Layout::COLUMNS_A_GARDEN;

/// Puts a row for each item in the list, with whatever goes between them.
pub fn lay_out(list: &HtmlElement, panel: &Panel, rows: &[HtmlElement]) {
    dom::set_attribute(list, "data-layout", &dom::css_name(panel.layout));
    let mut garden = None;
    for (index, (item, row)) in panel.items.iter().zip(rows).enumerate() {
        let Place { column, row: line, .. } = item.place;
        if let Some(new) = item.place.garden.filter(|&it| garden.replace(it) != Some(it)) {
            add_garden(list, panel, new, column);
        }
        item.place.garden.inspect(|garden| tint(row, garden));
        match panel.layout {
            Layout::Trail => put_on_trail(row, item, panel.items.get(index + 1)),
            Layout::Calendar if line == 0 => put(row, 0, column.min(4)),
            Layout::Calendar => put(row, line + 1, column),
            Layout::List | Layout::Journey => {}
        }
        let _ = list.append_child(row);
    }
    if panel.layout == Layout::Calendar {
        (0..)
            .zip(Layout::weekdays(words()))
            .for_each(|(column, it)| put(&dom::append(list, "h3", &it), 1, column));
    }
}

/// The item that an arrow leads to on the trail, which runs down the page.
pub fn neighbour(trail: &Panel, direction: Vector) -> usize {
    let Vector { x, y } = direction.round();
    trail.neighbour(y as isize, x as i32).unwrap_or(trail.selected)
}

fn add_garden(list: &HtmlElement, panel: &Panel, garden: &'static Garden, first_column: i32) {
    let heading = dom::append(list, "h3", garden.name(words()));
    tint(&heading, garden);
    if panel.layout != Layout::Trail {
        return;
    }
    dom::append(&heading, "small", garden.theme(words()));
    put(&heading, line_of(first_column) - 1, 0);
    let place = |plot: i32| Place {
        column: first_column + plot / Layout::TRAIL_ROWS,
        row: plot % Layout::TRAIL_ROWS,
        garden: Some(garden),
    };
    let plots = (0..LENGTH * Layout::TRAIL_ROWS).map(place);
    let free = plots.filter(|&place| panel.items.iter().all(|item| item.place != place));
    for place in free {
        let landmark: HtmlElement = dom::create("span");
        put(&landmark, line_of(place.column), place.row);
        let _ = list.append_child(&landmark);
    }
}

fn put_on_trail(row: &HtmlElement, item: &Item, next: Option<&Item>) {
    put(row, line_of(item.place.column), item.place.row);
    let Some(next) = next else { return };
    let way = match next.place.row - item.place.row {
        ..0 => "left",
        1.. => "right",
        0 if next.place.garden == item.place.garden => "down",
        0 => "beyond",
    };
    dom::set_attribute(row, "data-onward", way);
    dom::set_class(row, "trodden", next.enabled);
}

/// Each garden has a line for its heading.
fn line_of(column: i32) -> i32 {
    column + column / LENGTH + 1
}

fn put(element: &HtmlElement, line: i32, column: i32) {
    dom::set_style(element, "grid-row-start", &(line + 1).to_string());
    dom::set_style(element, "grid-column-start", &(column + 1).to_string());
}

fn tint(element: &HtmlElement, garden: &Garden) {
    let [red, green, blue] = garden.leaf;
    dom::set_style(element, "--accent", &format!("rgb({red} {green} {blue})"));
}
