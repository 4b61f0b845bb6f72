//! Reads back from a PDF's own operators what each page is printed with.

use std::collections::HashMap;
use std::io::Read;

/// Lengths are in points.
#[derive(Debug, Default)]
pub struct Inks {
    pub lines: Vec<f64>,
    pub type_sizes: Vec<f64>,
    /// From 0 for white to 1 for black.
    pub tints: Vec<f64>,
    pub images: usize,
}

#[derive(Clone, Copy)]
struct State {
    scale: f64,
    line: f64,
    brush: f64,
    pen: f64,
}

type Objects<'a> = HashMap<String, (String, &'a [u8])>;

pub fn least(values: &[f64]) -> f64 {
    values.iter().copied().filter(|&it| it > 0.0).reduce(f64::min).expect("something is printed")
}

pub fn of_pages(pdf: &[u8]) -> Vec<Inks> {
    let (objects, order) = objects(pdf);
    let page = |id: &String| {
        let contents = objects[id].0.split_once("/Contents ")?.1.split(' ').next()?;
        let mut inks = Inks::default();
        run(&objects, contents, State { scale: 1.0, line: 1.0, brush: 1.0, pen: 1.0 }, &mut inks);
        Some(inks)
    };
    order.iter().filter_map(page).collect()
}

/// Each one's dictionary and stream by its number, and the numbers in order.
fn objects(pdf: &[u8]) -> (Objects<'_>, Vec<String>) {
    let find = |from: usize, word: &str| {
        pdf[from..].windows(word.len()).position(|it| it == word.as_bytes()).map(|at| from + at)
    };
    let (mut objects, mut order, mut at) = (HashMap::new(), Vec::new(), 0);
    while let Some(start) = find(at, " 0 obj\n") {
        let id = String::from_utf8_lossy(pdf[..start].rsplit(|&it| it == b'\n').next().unwrap());
        at = find(start, "\nendobj").unwrap();
        let stream = pdf[start..at]
            .windows(8)
            .position(|it| it == b"\nstream\n")
            .map_or(at, |it| start + it + 8);
        objects.insert(
            id.to_string(),
            (String::from_utf8_lossy(&pdf[start..stream]).into(), &pdf[stream..at]),
        );
        order.push(id.into_owned());
    }
    (objects, order)
}

fn run(objects: &Objects, id: &str, mut state: State, inks: &mut Inks) {
    let (dictionary, stream) = &objects[id];
    if dictionary.contains("/Image") {
        return inks.images += 1;
    }
    let (mut operators, mut saved) = (Vec::new(), Vec::new());
    flate2::read::ZlibDecoder::new(*stream).read_to_end(&mut operators).unwrap();
    for line in String::from_utf8_lossy(&operators).lines() {
        let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
        let numbers: Vec<f64> = operands.split(' ').filter_map(|it| it.parse().ok()).collect();
        match (operator, &numbers[..]) {
            ("q", _) => saved.push(state),
            ("Q", _) => state = saved.pop().unwrap(),
            ("cm", [a, b, c, d, ..]) => state.scale *= (a * d - b * c).abs().sqrt(),
            ("w", &[width]) => state.line = width,
            ("g", [grey]) => state.brush = 1.0 - grey,
            ("G", [grey]) => state.pen = 1.0 - grey,
            ("rg", [red, green, blue]) => state.brush = tint(red, green, blue),
            ("RG", [red, green, blue]) => state.pen = tint(red, green, blue),
            ("Tf", [size]) => inks.type_sizes.push(size * state.scale),
            ("Do", _) => run(objects, operands.trim_start_matches("/R"), state, inks),
            _ => {}
        }
        if matches!(operator, "S" | "B" | "B*") {
            inks.lines.push(state.line * state.scale);
            inks.tints.push(state.pen);
        }
        if matches!(operator, "f" | "f*" | "B" | "B*" | "Tj") {
            inks.tints.push(state.brush);
        }
    }
}

fn tint(red: &f64, green: &f64, blue: &f64) -> f64 {
    0.3 * (1.0 - red) + 0.59 * (1.0 - green) + 0.11 * (1.0 - blue)
}
