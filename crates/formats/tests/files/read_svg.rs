//! An SVG that asks for too much work is refused before any is done, and an ordinary one is not.
#![cfg(feature = "pictures")]

use hedgerow_formats::{
    Cause, PictureCause, ReadErrorKind, ReadOptions, Style, check_svg, read, read_outline,
    read_with, to_svg,
};
use hedgerow_maze::{Recipe, Shape};

const SQUARE: &str = r#"<rect width="900" height="900"/>"#;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000">{body}</svg>"#)
}

fn nested(open: &str, times: usize, inside: &str) -> String {
    format!("{}{inside}{}", open.repeat(times), "</g>".repeat(times))
}

/// Eight `element`s, each of which holds ten references to the one before, and a use of the last.
fn tenfold(element: &str, reference: &str) -> String {
    let name = element.split(' ').next().unwrap();
    let to = |level: usize| reference.replace('@', &format!("#n{level}"));
    let level =
        |level: usize| format!(r#"<{element} id="n{level}">{}</{name}>"#, to(level - 1).repeat(10));
    let levels = String::from_iter((1..=8).map(level));
    format!(r#"<defs><{element} id="n0">{SQUARE}</{name}>{levels}</defs>{}"#, to(8))
}

fn filtered(primitives: &str) -> String {
    format!(r#"<filter id="f">{primitives}</filter><g filter="url(#f)">{SQUARE}</g>"#)
}

#[test]
fn each_way_to_ask_for_too_much_is_refused_by_name() {
    let dashed = r#"<path d="M0 0L1000 1000" stroke="black" stroke-dasharray="0.001"/>"#;
    let wide = r#"<pattern id="p" width="1e5" height="1e5" patternUnits="userSpaceOnUse">
        <rect width="50" height="50"/></pattern><rect width="99" height="99" fill="url(#p)"/>"#;
    let layers = nested(r#"<g opacity=".9">"#, 100, SQUARE);
    let selector = format!("<style>a{} {{ fill: red }}</style>", " g".repeat(20));
    let scribble = format!(r#"<path d="M0 0{}"/>"#, "l999 999l-998-999".repeat(20_000));
    let cases = [
        (dashed.to_owned(), "dashes"),
        (wide.to_owned(), "patterns"),
        (layers, "layers"),
        (nested("<g>", 5000, SQUARE), "groups within groups"),
        (selector + &nested("<g>", 60, SQUARE), "style sheet"),
        (tenfold("g", r#"<use href="@"/>"#), "copies"),
        (tenfold("mask", r#"<rect width="9" height="9" mask="url(@)"/>"#), "copies"),
        (tenfold("clipPath", r#"<rect width="9" height="9" clip-path="url(@)"/>"#), "copies"),
        (tenfold("pattern", r#"<rect width="9" height="9" style="fill:url('@')"/>"#), "copies"),
        (tenfold("marker", r#"<g marker-mid="url(@)"><path d="M0 0h1v1h1"/></g>"#), "copies"),
        (filtered(&r#"<feGaussianBlur stdDeviation="9"/>"#.repeat(200)), "filters"),
        (filtered(r#"<feMorphology radius="400"/>"#), "filters"),
        (filtered(r#"<feTurbulence baseFrequency=".1" numOctaves="99999"/>"#), "filters"),
        (r#"<path d="M0 0A1e90 1e90 0 1 1 9 9"/>"#.to_owned(), "shapes"),
        (r#"<circle r="900" fill-opacity=".1"/>"#.repeat(3000), "shapes"),
        (scribble, "shapes"),
    ];
    let entities = format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]>"#, "x".repeat(5000));
    let swollen = entities + &svg(&format!("<desc>{}</desc>", "&a;".repeat(200_000)));
    let files = cases.map(|(body, cause)| (svg(&body), cause));
    for (file, cause) in files.into_iter().chain([(swollen, "copies")]) {
        let bytes = file.as_bytes();
        for error in [check_svg(bytes).err(), read(bytes).err(), read_outline(bytes).err()] {
            let error = error.unwrap_or_else(|| panic!("{file:.300}"));
            assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{error}: {file:.300}");
            assert!(error.to_string().contains(cause), "{error}: {file:.300}");
        }
    }
}

#[test]
fn what_drawing_programs_write_is_afforded() {
    let art = r##"<style>.a { fill: url(#shade) } g .b { stroke: black }</style>
        <linearGradient id="shade"><stop stop-color="red"/><stop offset="1"/></linearGradient>
        <clipPath id="page"><rect width="1000" height="1000"/></clipPath>
        <filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
        <g clip-path="url(#page)" opacity=".9"><circle id="head" class="a" cx="500" cy="400" r="300"/>
        <use href="#head" y="200" filter="url(#soft)"/>
        <path class="b" d="M300 300h400" stroke-dasharray="4 2"/></g>"##;
    let file = format!(r#"<!DOCTYPE svg [<!ENTITY ns "http://ns.adobe.com/">]>{}"#, svg(art));
    assert_eq!(read_outline(file.as_bytes()).unwrap().natural_size(Shape::Square), (45, 60));

    for shape in [Shape::Square, Shape::Hex, Shape::Circle] {
        let maze = Recipe::new(shape, 150, 150).build().unwrap();
        check_svg(to_svg(&maze, &Style::default().with_solution()).unwrap().as_bytes()).unwrap();
    }
}

/// Three cells by three, entered at the top left and left at the bottom right.
fn with_maze(extra: &str) -> String {
    let walls = "M400 200H800V800M600 800H200V200M200 400H600M400 600H800";
    svg(&format!(r#"<path d="{walls}" fill="none" stroke="black" stroke-width="9"/>{extra}"#))
}

#[test]
fn words_are_passed_over_only_outside_the_maze_and_at_its_ends() {
    let text =
        |x, y| format!(r#"<text x="{x}" y="{y}" font-size="90" text-anchor="middle">K</text>"#);
    let labelled = with_maze(&[text(500, 100), text(300, 330), text(700, 730)].concat());
    assert_eq!(read(labelled.as_bytes()).unwrap().maze().shortest_moves(), Some(8));

    let picture = r#"<image x="420" y="420" width="160" height="160" href="key.png"/>"#;
    for thing in [&text(500, 530), picture] {
        let error = read(with_maze(thing).as_bytes()).unwrap_err();
        assert!(matches!(error.reason(), Cause::Picture(PictureCause::Symbols { .. })), "{error}");
    }
}

#[test]
fn the_pixels_that_a_note_names_are_the_files_own() {
    let maze = Recipe::new(Shape::Hex, 5, 5).with_seed(1).build().unwrap();
    let file = to_svg(&maze, &Style::default()).unwrap();
    let reading = read(file.as_bytes()).unwrap();
    let mut named = reading.note().unwrap().split(' ').filter_map(|word| {
        let (x, y) = word.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    });
    let mut options = ReadOptions::default();
    (options.from, options.to) = (named.next(), named.next());
    let again = read_with(file.as_bytes(), &options).unwrap();
    let [first, second] = [&reading, &again].map(|it| it.maze().shortest_moves().unwrap());
    assert!(options.to.is_some() && first.abs_diff(second) <= 2, "{first} and {second}");
}
