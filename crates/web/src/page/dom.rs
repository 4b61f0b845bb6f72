//! Small helpers over the document. Text only ever enters it as text.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Document, Element, HtmlCanvasElement, HtmlElement, MouseEvent, Window,
};

use super::language::words;
use crate::world::{Area, Vector};

thread_local! {
    // Each frame wants these many times, and a call into the browser costs more than a search.
    static WINDOW: Window = web_sys::window().expect("the game runs in a window");
    static FOUND: RefCell<Vec<(String, Element)>> = RefCell::default();
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// An element of index.html, as the type that it has there.
pub fn typed<T: JsCast>(id: &str) -> T {
    with_id(id).unchecked_into()
}

fn with_id(id: &str) -> Element {
    FOUND.with_borrow_mut(|found| {
        if let Some((_, element)) = found.iter().find(|(known, _)| known == id) {
            return element.clone();
        }
        let element = document().get_element_by_id(id).expect("index.html has this id");
        found.push((id.to_owned(), element.clone()));
        element
    })
}

pub fn element(id: &str) -> HtmlElement {
    typed(id)
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("the tag is valid").unchecked_into()
}

/// Adds an element that holds `text` to the end of `parent`.
pub fn append(parent: &Element, tag: &str, text: &str) -> HtmlElement {
    let child: HtmlElement = create(tag);
    child.set_text_content(Some(text));
    let _ = parent.append_child(&child);
    child
}

/// Only for SVG from the art crate, which holds nothing of a player's.
pub fn set_art(element: &Element, svg: &str) {
    element.set_inner_html(svg);
}

/// Adds a picture that a screen reader passes over.
pub fn append_art(parent: &Element, class: &str, svg: &str) -> HtmlElement {
    let child = append(parent, "div", "");
    child.set_class_name(class);
    set_attribute(&child, "aria-hidden", "true");
    set_art(&child, svg);
    child
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|it| it.matches())
}

pub fn find(parent: &Element, selector: &str) -> Option<HtmlElement> {
    parent.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Leaves equal text alone, so that a screen reader does not announce it again.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    if element.get_attribute(name).as_deref() != Some(value) {
        let _ = element.set_attribute(name, value);
    }
}

pub fn set_class(element: &Element, class: &str, is_on: bool) {
    let _ = element.class_list().toggle_with_force(class, is_on);
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}

/// Fills a description list. Its rows are kept if they can be, since a clock changes often.
pub fn set_facts(list: &Element, facts: &[(String, String)]) {
    if list.child_element_count() as usize != facts.len() {
        list.set_text_content(None);
        for _ in facts {
            let row = append(list, "div", "");
            append(&row, "dt", "");
            append(&row, "dd", "");
        }
    }
    let rows = std::iter::successors(list.first_element_child(), Element::next_element_sibling);
    for (row, (label, value)) in rows.zip(facts) {
        row.first_element_child().inspect(|term| set_text(term, label));
        row.last_element_child().inspect(|figure| set_text(figure, value));
    }
}

/// A variant's name, as the style sheets know it.
pub fn css_name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase().replace('(', "-").replace(')', "")
}

/// Where an element is, in CSS pixels.
pub fn area_of(element: &Element) -> Area {
    let rect = element.get_bounding_client_rect();
    let low = Vector::new(rect.x() as f32, rect.y() as f32);
    Area { low, high: low + Vector::new(rect.width() as f32, rect.height() as f32) }
}

/// Where each element of a class is, if it shows.
pub fn areas_of_class(class: &str) -> Vec<Area> {
    let all = document().get_elements_by_class_name(class);
    let areas = (0..all.length()).filter_map(|index| all.item(index)).map(|it| area_of(&it));
    areas.filter(|area| area.size().min_element() > 0.0).collect()
}

/// Where a pointer is, in CSS pixels.
pub fn place_of(event: &MouseEvent) -> Vector {
    Vector::new(event.client_x() as f32, event.client_y() as f32)
}

/// A canvas and the context that draws on it.
pub struct Surface {
    pub canvas: HtmlCanvasElement,
    pub pen: CanvasRenderingContext2d,
}

impl Surface {
    pub fn of(canvas: HtmlCanvasElement) -> Self {
        let pen = canvas.get_context("2d").ok().flatten().expect("the browser can draw");
        Self { canvas, pen: pen.unchecked_into() }
    }

    pub fn offscreen(width: u32, height: u32) -> Self {
        let surface = Self::of(create("canvas"));
        surface.reset(width, height);
        surface
    }

    /// Makes it blank, of this size, and drawn on in its own pixels.
    pub fn reset(&self, width: u32, height: u32) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let _ = self.pen.reset_transform();
        self.pen.clear_rect(0.0, 0.0, width.into(), height.into());
        self.pen.set_line_cap("round");
        self.pen.set_line_join("round");
    }
}

/// What a failed call said, in words for the player.
pub fn cause(error: JsValue) -> String {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => error.as_string().unwrap_or_else(|| words().browser_refused().to_owned()),
    }
}
