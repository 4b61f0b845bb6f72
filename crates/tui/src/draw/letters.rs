//! Large letters, for the title and the count before a race.

use crate::palette::Paint;
use crate::scene::Canvas;
use crate::sheet::Sheet;

/// The height of a letter at its smallest.
pub(super) const ROWS: i32 = 4;
const GAP: i32 = 1;

#[rustfmt::skip]
const GLYPHS: [(char, [&str; 8]); 10] = [
    ('H', ["##   ##", "##   ##", "##   ##", "#######", "#######", "##   ##", "##   ##", "##   ##"]),
    ('E', ["#######", "#######", "##     ", "#####  ", "#####  ", "##     ", "#######", "#######"]),
    ('D', ["#####  ", "###### ", "##  ###", "##   ##", "##   ##", "##  ###", "###### ", "#####  "]),
    ('G', [" ##### ", "#######", "##     ", "##  ###", "##  ###", "##   ##", "#######", " ##### "]),
    ('R', ["###### ", "#######", "##   ##", "#######", "###### ", "## ### ", "##  ###", "##   ##"]),
    ('O', [" ##### ", "#######", "##   ##", "##   ##", "##   ##", "##   ##", "#######", " ##### "]),
    ('W', ["##    ##", "##    ##", "##    ##", "## ## ##", "## ## ##", "########", "###  ###", "##    ##"]),
    ('1', ["   ##  ", "  ###  ", " ####  ", "   ##  ", "   ##  ", "   ##  ", " ######", " ######"]),
    ('2', [" ##### ", "#######", "     ##", "  #####", " ##### ", "##     ", "#######", "#######"]),
    ('3', ["###### ", "#######", "     ##", "  #### ", "  #####", "     ##", "#######", "###### "]),
];

fn glyphs(text: &str) -> impl Iterator<Item = [&'static str; 8]> {
    text.chars().filter_map(|letter| Some(GLYPHS.iter().find(|glyph| glyph.0 == letter)?.1))
}

pub(super) fn width(text: &str, zoom: i32) -> i32 {
    zoom * (glyphs(text).map(|glyph| glyph[0].len() as i32 + GAP).sum::<i32>() - GAP)
}

/// `paint` is given how far down the letter a dot lies, from 0 to 1.
pub(super) fn draw(sheet: &mut Sheet, text: &str, zoom: i32, paint: impl Fn(f32) -> Paint) {
    let (mut canvas, height) = (Canvas::new(sheet), 2 * ROWS * zoom);
    for y in 0..height {
        let rows: Vec<&str> = glyphs(text).map(|glyph| glyph[(y / zoom) as usize]).collect();
        let row = rows.join(&" ".repeat(GAP as usize));
        for x in
            (0..row.len() as i32 * zoom).filter(|x| row.as_bytes()[(x / zoom) as usize] == b'#')
        {
            canvas.set(x, y, paint(y as f32 / height as f32), true);
        }
    }
    canvas.show(sheet);
}
