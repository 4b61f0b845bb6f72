//! Solving a photograph of 12 megapixels.

use anyhow::Result;
use image::{Rgb, RgbImage, imageops};

use crate::measure::{Program, RUNS, heading, median};

pub fn photographs(program: &Program) -> Result<()> {
    heading(&["A 4000 x 3000 JPEG", "Time", "Peak memory"]);
    for options in ["--size 30x24", "--shape circle --size 12", "--shape hex --size 22x20"] {
        program.run(&format!("generate {options} --seed 1 --no-marks -o page.png"))?;
        let page = image::open(program.folder.path().join("page.png"))?.into_rgb8();
        photograph(&page).save(program.folder.path().join("photo.jpg"))?;
        let costs =
            (0..RUNS).map(|_| program.run("solve photo.jpg --json")).collect::<Result<Vec<_>>>()?;
        let seconds = median(costs.iter().map(|cost| Ok(cost.seconds)))?;
        let peak = costs.iter().map(|cost| cost.peak_bytes).max().unwrap_or(0);
        println!("| `{options}` | {seconds:.2} s | {} MiB |", peak >> 20);
    }
    Ok(())
}

/// The page on a desk: tilted, receding, darker to one side, and noisy.
fn photograph(page: &RgbImage) -> RgbImage {
    let (width, height) = (page.width() as f32, page.height() as f32);
    RgbImage::from_fn(4000, 3000, |column, row| {
        let (x, y) = ((column as f32 - 2000.0) / 2600.0, (row as f32 - 1500.0) / 2600.0);
        let scale = width.max(height) / (1.0 + 0.15 * y);
        let (across, down) =
            ((x - 0.1 * y) * scale + width / 2.0, (y + 0.1 * x) * scale + height / 2.0);
        let colour =
            imageops::interpolate_bilinear(page, across, down).unwrap_or(Rgb([90, 60, 40]));
        let noise = ((row * 4000 + column).wrapping_pow(3).wrapping_mul(0x9e37_79b9) >> 28) as f32;
        Rgb(colour.0.map(|level| (f32::from(level) * (0.7 - 0.25 * x) + noise) as u8))
    })
}
