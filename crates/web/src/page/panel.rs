//! Every menu and dialog of the game, as real buttons in one dialog.

use hedgerow_game::{Illustration, Item, ItemId, ItemKind, Layout, OwnGarden, Panel, PartyItem};
use wasm_bindgen::JsCast;
use web_sys::{
    HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement, HtmlTextAreaElement,
};

use super::dom::{self, element};
use super::language::words;
use super::trail::Trail;
use super::{map, pictures};
use crate::world::{Area, Vector};

#[derive(Default)]
pub struct PanelView {
    shown: Option<Panel>,
    rows: Vec<HtmlElement>,
    trail: Option<Trail>,
}

impl PanelView {
    pub fn show(&mut self, panel: Option<Panel>) {
        if panel == self.shown {
            return;
        }
        let dialog: HtmlDialogElement = dom::typed("panel");
        let before = std::mem::replace(&mut self.shown, panel.clone());
        dom::set_attribute(
            &element("body"),
            "data-panel",
            if panel.is_some() { "open" } else { "" },
        );
        let illustration = |panel: &Option<Panel>| panel.as_ref()?.illustration;
        if illustration(&panel) != illustration(&before) {
            show_illustration(illustration(&panel));
        }
        let Some(panel) = panel else {
            self.trail = None;
            dialog.close();
            let _ = element("canvas").focus();
            return;
        };
        // Rows are kept where they can be, so that a finger or the focus stays on its button.
        let kept = before.filter(|before| has_same_rows(before, &panel));
        if kept.is_none() {
            self.build_rows(&panel);
        }
        show_text(&panel);
        for (index, (row, item)) in self.rows.iter().zip(&panel.items).enumerate() {
            show_item(row, item);
            dom::set_class(row, "selected", index == panel.selected);
        }
        if !dialog.open() {
            dialog.show();
        }
        if kept.as_ref().is_none_or(|before| before.selected != panel.selected) {
            self.focus_selection();
        }
        if kept.is_none() && panel.selected == 0 {
            dialog.set_scroll_top(0);
        }
        if kept.is_none() && self.trail.is_some() {
            self.centre_selection(panel.selected);
        }
    }

    /// Or a little to one side, if that shows the whole of its garden's sign.
    fn centre_selection(&self, selected: usize) {
        let (list, row) = (element("items"), &self.rows[selected]);
        let window = dom::area_of(&list);
        let off = dom::area_of(row).middle() - window.middle();
        let mut before = std::iter::successors(row.previous_element_sibling(), |it| {
            it.previous_element_sibling()
        });
        let sign = before.find(|it| it.tag_name() == "H3").map(|it| dom::area_of(&it));
        let signed = sign.map(|it| {
            off.x.max(it.high.x - window.high.x + 6.0).min(it.low.x - window.low.x - 6.0)
        });
        let is_near = |x: &f32| (x - off.x).abs() < (window.high.x - window.low.x) / 4.0;
        list.scroll_by_with_x_and_y(signed.filter(is_near).unwrap_or(off.x).into(), off.y.into());
    }

    pub fn pass(&mut self, seconds: f32) {
        if let Some((trail, panel)) = self.trail.as_mut().zip(self.shown.as_ref()) {
            trail.walk(panel, seconds);
        }
    }

    /// A map runs the long way of the window, so it is drawn again if that changes.
    pub fn follow_the_window(&mut self) {
        if self.trail.as_ref().is_some_and(|trail| !trail.suits_the_window()) {
            let panel = self.shown.take();
            self.show(panel);
        }
    }

    /// A text to copy takes the focus instead, and is selected.
    pub fn focus_selection(&self) {
        if self.shown.as_ref().is_some_and(|panel| panel.copyable.is_some()) {
            let copyable: HtmlTextAreaElement = dom::typed("copyable");
            let _ = copyable.focus();
            return copyable.select();
        }
        let row = self.shown.as_ref().and_then(|panel| self.rows.get(panel.selected));
        let _ = row
            .and_then(|row| dom::find(row, ".main"))
            .unwrap_or_else(|| element("canvas"))
            .focus();
    }

    /// The item that an arrow leads to, where the style has set a list in columns. Up and down go
    /// round at the ends.
    pub fn neighbour(&self, direction: Vector) -> Option<usize> {
        let panel = self.shown.as_ref()?;
        match panel.layout {
            Layout::List => {}
            Layout::Trail => return Some(self.trail.as_ref()?.neighbour(panel, direction)),
            Layout::Journey | Layout::Calendar => return None,
        }
        let boxes: Vec<Area> = self.rows.iter().map(|row| dom::area_of(row)).collect();
        let from = *boxes.get(panel.selected)?;
        if !boxes.windows(2).any(|pair| pair[1].low.x > pair[0].high.x) {
            return None;
        }
        let is_vertical = direction.y.abs() > direction.x.abs();
        let across = |place: Vector| if is_vertical { place.x } else { place.y };
        let is_in_line =
            |to: &Area| across(to.low) < across(from.high) && across(from.low) < across(to.high);
        let ahead = |to: &Area| (to.middle() - from.middle()).dot(direction) as i32;
        let in_line = boxes.iter().enumerate().filter(|(_, to)| is_in_line(to));
        let reachable = in_line.filter(|(_, to)| is_vertical || ahead(to) > 0);
        let nearest = reachable.min_by_key(|(_, to)| (ahead(to) <= 0, ahead(to)));
        Some(nearest.map_or(panel.selected, |(index, _)| index))
    }

    fn build_rows(&mut self, panel: &Panel) {
        let list = element("items");
        list.set_text_content(None);
        self.rows = panel.items.iter().map(|item| new_row(item.kind)).collect();
        for (index, (row, item)) in self.rows.iter().zip(&panel.items).enumerate() {
            dom::set_attribute(row, "data-item", &index.to_string());
            dom::find(row, ".emblem").inspect(|it| dom::set_art(it, &pictures::emblem(item)));
        }
        dom::set_attribute(&list, "data-layout", &dom::css_name(panel.layout));
        self.trail = match panel.layout {
            Layout::Trail => Trail::lay_out(&list, panel, &self.rows),
            _ => {
                map::lay_out(&list, panel, &self.rows);
                None
            }
        };
    }
}

fn has_same_rows(a: &Panel, b: &Panel) -> bool {
    // The trail's picture shows which stages are open.
    let is_drawn = a.layout == Layout::Trail;
    let row = |item: &Item| (item.kind, item.id, item.illustration, is_drawn && item.enabled);
    // A room's title follows the name that is being typed.
    let is_typed_in = a.find(ItemId::Party(PartyItem::Name)).is_some();
    (a.title == b.title || is_typed_in) && a.items.iter().map(row).eq(b.items.iter().map(row))
}

fn show_illustration(illustration: Option<Illustration>) {
    let picture = element("panel-picture");
    dom::set_class(&picture, "tableau", illustration.and_then(pictures::tableau).is_some());
    dom::set_art(&picture, &illustration.map(pictures::svg).unwrap_or_default());
}

fn new_row(kind: ItemKind) -> HtmlElement {
    let template: HtmlTemplateElement = dom::typed(&format!("{}-item", dom::css_name(kind)));
    let row = template
        .content()
        .first_element_child()
        .and_then(|row| row.clone_node_with_deep(true).ok());
    row.expect("the template holds a row").unchecked_into()
}

fn show_text(panel: &Panel) {
    dom::set_text(&element("panel-title"), &panel.title);
    show_stars(&element("panel-stars"), panel.stars);
    let lines = element("panel-lines");
    lines.set_text_content(None);
    for line in &panel.lines {
        dom::append(&lines, "p", line);
    }
    dom::set_facts(&element("panel-facts"), &panel.facts);
    let copyable: HtmlTextAreaElement = dom::typed("copyable");
    copyable.set_hidden(panel.copyable.is_none());
    let text = panel.copyable.as_deref().unwrap_or_default();
    copyable.set_value(text);
    // On a phone, a link takes several rows.
    copyable.set_rows(text.lines().count() as u32 + 3);

    // A space keeps the line's height, so that the buttons do not move under the pointer.
    let blank = if panel.items.iter().any(|item| !item.hint.is_empty()) { " " } else { "" };
    let hint = panel.items.get(panel.selected).map(|item| item.hint.as_str());
    dom::set_text(&element("hint"), hint.filter(|hint| !hint.is_empty()).unwrap_or(blank));
}

fn show_item(row: &HtmlElement, item: &Item) {
    dom::set_attribute(row, "data-id", &dom::css_name(item.id));
    let value = item.value.as_deref().unwrap_or_default();
    for (selector, text) in
        [(".label", item.label.as_str()), (".value", value), ("small", &item.hint)]
    {
        dom::find(row, selector).inspect(|part| dom::set_text(part, text));
    }
    for (selector, name) in [
        (".less", words().browser_previous(&item.label)),
        (".more", words().browser_next(&item.label)),
    ] {
        dom::find(row, selector).inspect(|part| dom::set_attribute(part, "aria-label", &name));
    }
    dom::find(row, ".stars").inspect(|stars| show_stars(stars, item.stars));
    let Some(main) = dom::find(row, ".main") else { return };
    // Not `disabled`: a locked level can still take the focus, and say how to unlock it.
    dom::set_attribute(&main, "aria-disabled", if item.enabled { "false" } else { "true" });
    if let Some(input) = main.dyn_ref::<HtmlInputElement>() {
        let (letters, capitals) = match item.id {
            ItemId::Word => (Some(Panel::LONGEST_TEXT), "characters"),
            ItemId::Name => (Some(OwnGarden::LONGEST_NAME), "words"),
            ItemId::Party(PartyItem::Name) => (None, "words"),
            _ => (None, "characters"),
        };
        input.set_placeholder(&letters.map(|it| words().browser_letters(it)).unwrap_or_default());
        dom::set_attribute(input, "autocapitalize", capitals);
        // Writing to a field that is being edited would move its caret, and upset a composing keyboard.
        if !input.matches(":focus").unwrap_or(false) {
            input.set_value(value);
        }
    }
}

fn show_stars(element: &HtmlElement, stars: Option<u8>) {
    element.set_hidden(stars.is_none());
    let won = usize::from(stars.unwrap_or(0).min(3));
    if element.get_attribute("data-won") != Some(won.to_string()) {
        dom::set_attribute(element, "data-won", &won.to_string());
        element.set_text_content(Some(&"★".repeat(won)));
        dom::append(element, "span", &"★".repeat(3 - won)).set_class_name("unwon");
    }
    dom::set_attribute(element, "aria-label", &words().menu_stars_won(won));
}
