//! A book as a self-publisher makes it. `book.bench.js` makes its like in the print shop.

use anyhow::Result;
use image::{Rgb, RgbImage};

use crate::measure::Program;

/// A cover, 79 mazes and 20 pages of answers, in the outlines of ten flowers.
pub fn to_sell(program: &Program) -> Result<f64> {
    let folder = program.folder.path().join("flowers");
    std::fs::create_dir_all(&folder)?;
    for petals in 3..13 {
        let flower = RgbImage::from_fn(1000, 1000, |column, row| {
            let (x, y) = (f64::from(column) - 500.0, f64::from(row) - 500.0);
            let is_inside = x.hypot(y) < 380.0 + 100.0 * (f64::from(petals) * y.atan2(x)).cos();
            Rgb(if is_inside { [255, 215, 0] } else { [255; 3] })
        });
        flower.save(folder.join(format!("{petals}.png")))?;
    }
    let flags = "--count 79 --paper 6x9 --language es --difficulty 2-6 --masks flowers";
    program.seconds(&format!("book {flags} -o book.pdf"), 3)
}

/// A title page and its back, 83 errands, a certificate and 14 pages of answers, and the cover.
pub fn illustrated(program: &Program) -> Result<f64> {
    let flags = "--theme garden --count 83 --paper 8.5x11 --black-ink --difficulty 2-5";
    program.seconds(&format!("book {flags} -o book.pdf --cover cover.pdf"), 3)
}
