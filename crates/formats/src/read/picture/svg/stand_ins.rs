//! An SVG's words and embedded pictures are not drawn. They may be its ends or a puzzle's things, so
//! a ring takes the place of each, to be weighed as any other symbol is.

use quick_xml::escape::escape;
use resvg::usvg::roxmltree::{Document, Node};

/// The SVG with its rings, unless it needs none.
pub(super) fn with_rings(document: &Document) -> Option<String> {
    let (text, mut ringed, mut done) = (document.input_text(), String::new(), 0);
    for node in document.descendants() {
        if node.range().start >= done
            && let Some(ring) = ring(node)
        {
            ringed += &text[done..node.range().start];
            ringed += &ring;
            done = node.range().end;
        }
    }
    (done > 0).then(|| ringed + &text[done..])
}

fn ring(node: Node) -> Option<String> {
    let value = |name: &str| node.descendants().find_map(|it| it.attribute(name));
    let has_words =
        || node.descendants().any(|it| it.text().is_some_and(|text| !text.trim().is_empty()));
    let circle = match node.tag_name().name() {
        "image" => r#"cx="50%" cy="50%" r="22%" stroke-width="10%""#.to_owned(),
        "text" if has_words() => {
            let is_set = |name: &str| {
                let styled = |it: Node| it.attribute("style").is_some_and(|it| it.contains(name));
                node.ancestors().any(|it| it.has_attribute(name) || styled(it))
            };
            let is_lowered = ["dominant-baseline", "alignment-baseline", "dy"].map(is_set);
            let across = if is_set("text-anchor") { 0.0 } else { 0.3 };
            let down = if is_lowered.contains(&true) { 0.0 } else { -0.35 };
            format!(r#"cx="{across}em" cy="{down}em" r="0.25em" stroke-width="0.12em""#)
        }
        _ => return None,
    };
    let copied = |names: &[&str], first_only: bool| {
        String::from_iter(names.iter().filter_map(|&name| {
            let whole = value(name)?;
            let kept = if first_only { whole.trim().split([' ', ',']).next()? } else { whole };
            Some(format!(r#" {name}="{}""#, escape(kept)))
        }))
    };
    let looks = copied(&["class", "style", "transform", "font-size", "display"], false);
    let place = copied(&["x", "y", "width", "height"], true);
    Some(format!(
        r#"<g xmlns="http://www.w3.org/2000/svg"{looks}><svg{place} overflow="visible">
        <circle {circle} fill="none" stroke="magenta"/></svg></g>"#
    ))
}
