//! Counts what an SVG grows into once its entities, styles and references are followed.

use std::collections::{BTreeMap, BTreeSet};

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};
use svgtypes::{Length, PathParser, PathSegment};

use super::budget::Budget;
use crate::read::picture::cause::Costly;

const ELEMENT_STEPS: f64 = 6000.0;
const BYTE_STEPS: f64 = 40.0;
const CORNER_STEPS: f64 = 600.0;
/// Of elements within elements, and of references, which may go round in a circle.
const DEEPEST: usize = 128;

/// What it takes to parse `text` as XML.
pub(super) fn count_text(text: &str, budget: &Budget) -> Result<(), Costly> {
    let count = |within: &str, mark| within.matches(mark).count() as f64;
    let references = count(text, "&");
    for (at, _) in text.match_indices("<!ENTITY") {
        let quoted = text[at..].trim_start_matches(|it| it != '"' && it != '\'');
        let value = quoted.chars().next().and_then(|quote| quoted.split(quote).nth(1));
        let value = value.unwrap_or_default();
        // Illustrator's entities are plain words. Others can multiply.
        let times = if value.contains(['&', '<']) { f64::INFINITY } else { references + 1.0 };
        let length = text.len() - at - quoted.len() + value.len();
        budget.spend(times * length as f64 * 4.0, Costly::Copies)?;
    }
    // Each attribute is compared with those before it, and so is each prefix.
    let pairs: f64 = text.split('<').map(|tag| count(tag, "=").powi(2)).sum();
    let declared = text.split("xmlns:").skip(1).filter_map(|it| it.split('=').next());
    let prefixes = BTreeSet::from_iter(declared).len() as f64;
    budget.spend((pairs + prefixes.powi(2) * count(text, "xmlns")) * 4.0, Costly::Shapes)
}

/// What it takes to turn `document` into plain shapes.
pub(super) fn count(document: &Document, budget: &Budget) -> Result<(), Costly> {
    let styles = document.descendants().filter(|it| it.tag_name().name() == "style");
    let sheets = Vec::from_iter(
        styles.map(|it| String::from_iter(it.children().filter_map(|text| text.text()))),
    );
    let mut styles = StyleSheet::new();
    for sheet in &sheets {
        // A rule is copied for each selector, and each mistake is looked up from the top.
        let count = |within: &str, marks: &[char]| within.matches(marks).count() as f64;
        let copies: f64 = sheet.split('}').map(|it| count(it, &[',']) * count(it, &[':'])).sum();
        let lookups = count(sheet, &['{', ';', ',']) * sheet.len() as f64;
        budget
            .spend(copies * 100.0 + lookups + styles.rules.len() as f64 * 200.0, Costly::Styles)?;
        styles.parse_more(sheet);
    }
    let mut named: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            // Of elements that share a name, some references take the first and others the last.
            let nodes = named.entry(id).or_default();
            nodes.truncate(1);
            nodes.push(node);
        }
    }
    Walk { named, styles, budget }.visit(document.root_element(), &[], 0, Costly::Shapes)
}

struct Walk<'a> {
    named: BTreeMap<&'a str, Vec<Node<'a, 'a>>>,
    styles: StyleSheet<'a>,
    budget: &'a Budget,
}

impl<'a> Walk<'a> {
    /// `inherited` has the values that the elements above hand down, and `on` is what to blame.
    fn visit(
        &self,
        node: Node<'a, 'a>,
        inherited: &[&'a str],
        depth: usize,
        on: Costly,
    ) -> Result<(), Costly> {
        if depth > DEEPEST {
            return Err(Costly::Nesting);
        }
        let mut values = inherited.to_vec();
        self.add_values(node, &mut values)?;
        let corners = corners(node);
        let bytes: usize = values.iter().map(|value| value.len() + 1).sum();
        let own = ELEMENT_STEPS + 100.0 * depth as f64 + BYTE_STEPS * bytes as f64;
        self.budget.spend(own + CORNER_STEPS * corners, on)?;

        for target in values.iter().flat_map(|value| urls(value)).flat_map(|id| self.find(id)) {
            let (mut above, before) = (Vec::new(), self.budget.left());
            target.ancestors().skip(1).try_for_each(|it| self.add_values(it, &mut above))?;
            self.visit(target, &above, depth + 1, Costly::Copies)?;
            if target.tag_name().name() == "marker" {
                self.budget.spend((before - self.budget.left()) * corners, Costly::Copies)?;
            }
        }
        let links = node.attributes().filter(|it| it.name() == "href");
        let ids = links.filter_map(|it| it.value().trim().strip_prefix('#'));
        for target in ids.filter(|_| node.tag_name().name() != "a").flat_map(|id| self.find(id)) {
            self.visit(target, &values, depth + 1, Costly::Copies)?;
        }
        node.children().try_for_each(|child| match child.is_element() {
            true => self.visit(child, &values, depth + 1, on),
            false => self.budget.spend(100.0, on),
        })
    }

    fn find(&self, id: &str) -> impl Iterator<Item = Node<'a, 'a>> {
        self.named.get(id).into_iter().flatten().copied()
    }

    /// Those of an element's attributes and of the rules for it, but for its shape and its link.
    fn add_values(&self, node: Node<'a, 'a>, values: &mut Vec<&'a str>) -> Result<(), Costly> {
        for attribute in node.attributes() {
            match attribute.name() {
                "d" | "points" | "href" => {
                    self.budget.spend(attribute.value().len() as f64 * 10.0, Costly::Shapes)?;
                }
                _ => values.push(attribute.value()),
            }
        }
        let element = Selected { node, budget: self.budget };
        for rule in self.styles.rules.iter().filter(|rule| rule.selector.matches(&element)) {
            values.extend(rule.declarations.iter().map(|it| it.value));
        }
        self.budget.spend(self.styles.rules.len() as f64 * 30.0, Costly::Styles)
    }
}

/// The names in each `url(#name)`.
fn urls(value: &str) -> impl Iterator<Item = &str> {
    let insides = value.split("url(").skip(1).filter_map(|it| it.split(')').next());
    insides.map(|it| it.trim_matches(|it: char| it.is_whitespace() || "#'\"".contains(it)))
}

/// How many lines and curves make a shape.
fn corners(node: Node) -> f64 {
    // The larger an arc, the more curves it is drawn with.
    let curves = |radius: f64| (radius.abs() * 12.0).powf(1.0 / 6.0).ceil();
    let radii = ["r", "rx", "ry"].map(|name| node.attribute(name)?.parse::<Length>().ok());
    let round: f64 = radii.into_iter().flatten().map(|it| curves(it.number)).sum();
    let segments = PathParser::from(node.attribute("d").unwrap_or_default()).map_while(Result::ok);
    let mut reach: f64 = 0.0;
    let drawn = segments.map(|segment| match segment {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
            let (long, short) = (rx.abs().max(ry.abs()), rx.abs().min(ry.abs()).max(1e-5));
            reach = reach.max(x.hypot(y));
            1.0 + curves(long.max(reach * long / short))
        }
        PathSegment::MoveTo { x, y, .. } | PathSegment::LineTo { x, y, .. } => {
            reach = reach.max(x.hypot(y));
            1.0
        }
        _ => 1.0,
    });
    4.0 + round + drawn.sum::<f64>() + node.attribute("points").map_or(0, str::len) as f64 / 4.0
}

/// An element for selectors to match. They backtrack, so each step is counted.
#[derive(Clone, Copy)]
struct Selected<'a> {
    node: Node<'a, 'a>,
    budget: &'a Budget,
}

impl<'a> Selected<'a> {
    fn step_to(self, node: Option<Node<'a, 'a>>) -> Option<Self> {
        self.budget.spend(40.0, Costly::Styles).ok()?;
        Some(Self { node: node?, ..self })
    }
}

impl simplecss::Element for Selected<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.step_to(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step_to(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| {
            self.budget.spend(value.len() as f64 * 4.0, Costly::Styles).is_ok()
                && operator.matches(value)
        })
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
