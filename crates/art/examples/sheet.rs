//! Prints every figure as one SVG: the cast in each mood, the props, and then all as line art.

use hedgerow_art::{Drawing, Figure, Mood, Pose};

const COLUMNS: usize = 16;

fn main() {
    let acting = Figure::CAST.iter().flat_map(|it| Mood::ALL.map(|mood| it.draw(mood.into())));
    let still = |figure: &Figure| figure.draw(Pose::default());
    let outlines = Figure::CAST.iter().chain(&Figure::PROPS).map(still).map(Drawing::in_outline);
    let all: Vec<Drawing> = acting.chain(Figure::PROPS.iter().map(still)).chain(outlines).collect();
    let (width, height) = (110 * COLUMNS, 110 * all.len().div_ceil(COLUMNS));
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">"#);
    println!(r##"<rect width="100%" height="100%" fill="#f0dcae"/>"##);
    for (index, drawing) in all.iter().enumerate() {
        let (x, y) = (5 + 110 * (index % COLUMNS), 5 + 110 * (index / COLUMNS));
        println!(r#"<svg x="{x}" y="{y}" width="100" height="100">{}</svg>"#, drawing.svg());
    }
    println!("</svg>");
}
