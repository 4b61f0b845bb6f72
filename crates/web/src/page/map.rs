//! Lays a panel's items out as a list, the journey or a calendar. map.css does the rest.

use hedgerow_art::Colour;
use hedgerow_game::{Garden, Layout, Panel, Place};
use web_sys::HtmlElement;

use super::dom;
use super::language::words;

/// Puts a row for each item in the list, with whatever goes between them.
pub fn lay_out(list: &HtmlElement, panel: &Panel, rows: &[HtmlElement]) {
    let mut last_garden = None;
    for (item, row) in panel.items.iter().zip(rows) {
        let Place { column, row: line, garden } = item.place;
        if let Some(garden) = garden {
            if last_garden.replace(garden) != Some(garden) {
                dom::append(list, "h3", garden.name(words()));
            }
            tint(row, garden);
        }
        match panel.layout {
            Layout::Calendar if line == 0 => put(row, 0, column.min(4)),
            Layout::Calendar => put(row, line + 1, column),
            Layout::List | Layout::Journey | Layout::Trail => {}
        }
        let _ = list.append_child(row);
    }
    if panel.layout == Layout::Calendar {
        (0..)
            .zip(Layout::weekdays(words()))
            .for_each(|(column, it)| put(&dom::append(list, "h3", &it), 1, column));
    }
}

fn put(element: &HtmlElement, line: i32, column: i32) {
    dom::set_style(element, "grid-row-start", &(line + 1).to_string());
    dom::set_style(element, "grid-column-start", &(column + 1).to_string());
}

fn tint(element: &HtmlElement, &Garden { leaf: [red, green, blue], .. }: &Garden) {
    let colour = Colour(u32::from_be_bytes([0, red, green, blue]));
    dom::set_style(element, "--tint", &colour.to_string());
}
