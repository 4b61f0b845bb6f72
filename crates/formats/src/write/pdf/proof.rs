//! A page as SVG, for a screen to show what the PDF will hold.

use std::fmt::{self, Write};

use hedgerow_maze::Point;

use super::area::Area;
use super::figure::Plate;
use super::page::{Mark, Page};
use super::press::Press;
use super::sketch::Piece;
use crate::draw::{Colour, Layer, Pen};
use crate::write::fonts::Curve;

impl Page<'_> {
    pub fn to_svg(&self, press: Press) -> String {
        let (width, height) = (self.sheet.width, self.sheet.height);
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}mm' height='{height}mm' \
             viewBox='0 0 {width} {height}'>"
        );
        for mark in &self.marks {
            write_mark(&mut svg, mark, press).expect("a string takes any text");
        }
        svg + "</svg>"
    }
}

fn write_mark(svg: &mut String, mark: &Mark, press: Press) -> fmt::Result {
    match mark {
        Mark::Shapes(layer) => return write_plate(svg, &Plate::new(layer), press, 1.0),
        Mark::Text { letters, look, left: Point { x, y } } => {
            let (size, colour) = (look.size, press.shade(look.colour));
            write!(svg, "<path fill='{colour}' transform='matrix({size} 0 0 {} {x} {y})'", -size)?;
            return write_curves(svg, letters.curves());
        }
        Mark::Raster(raster, Area { left, top, width, height }) => {
            write!(svg, "<image x='{left}' y='{top}' width='{width}' height='{height}'")?;
            return write!(svg, " href='{}'/>", raster.address(press));
        }
        Mark::InBlack(marks) => {
            let press = Press { has_only_black: true, ..press };
            return marks.iter().try_for_each(|mark| write_mark(svg, mark, press));
        }
        Mark::Figure { figure, origin: Point { x, y }, scale } => {
            write!(svg, "<g transform='matrix({scale} 0 0 {scale} {x} {y})'>")?;
            figure.plates.iter().try_for_each(|plate| write_plate(svg, plate, press, *scale))?;
        }
        Mark::Sketch { sketch, origin: Point { x, y }, scale } => {
            write!(svg, "<g transform='matrix({scale} 0 0 {scale} {x} {y})'>")?;
            sketch.pieces.iter().try_for_each(|piece| write_piece(svg, piece, press, *scale))?;
        }
        Mark::Clipped(clip, marks) => {
            // No other clip begins at this byte.
            let id = svg.len();
            write!(svg, "<clipPath id='c{id}'><path clip-rule='evenodd'")?;
            write_shapes(svg, &Plate::new(&Layer::filled("clip", clip.clone(), Colour::BLACK)))?;
            write!(svg, "</clipPath><g clip-path='url(#c{id})'>")?;
            marks.iter().try_for_each(|mark| write_mark(svg, mark, press))?;
        }
        Mark::Turned(Point { x, y }, degrees, marks) => {
            write!(svg, "<g transform='rotate({degrees} {x} {y})'>")?;
            marks.iter().try_for_each(|mark| write_mark(svg, mark, press))?;
        }
    }
    write!(svg, "</g>")
}

fn write_piece(svg: &mut String, piece: &Piece, press: Press, scale: f64) -> fmt::Result {
    match piece.fill {
        Some(colour) => write!(svg, "<path fill='{}'", press.shade(colour))?,
        None => write!(svg, "<path fill='none'")?,
    }
    if let Some((colour, width)) = piece.line {
        write_pen(
            svg,
            press.shade(colour),
            Pen { width: press.line(width, scale), is_round: true },
        )?;
    }
    write_curves(svg, piece.curves.iter().copied())
}

fn write_plate(svg: &mut String, plate: &Plate, press: Press, scale: f64) -> fmt::Result {
    let colour = press.shade(plate.colour);
    match plate.is_filled {
        true => write!(svg, "<path fill-rule='evenodd' fill='{colour}'")?,
        false => write!(svg, "<path fill='none'")?,
    }
    if let Some(pen) = plate.pen {
        write_pen(svg, colour, Pen { width: press.line(pen.width, scale), ..pen })?;
    }
    write_shapes(svg, plate)
}

fn write_pen(svg: &mut String, colour: Colour, pen: Pen) -> fmt::Result {
    let (cap, join) = if pen.is_round { ("round", "round") } else { ("square", "miter") };
    write!(svg, " stroke='{colour}' stroke-width='{}'", pen.width)?;
    write!(svg, " stroke-linecap='{cap}' stroke-linejoin='{join}'")
}

/// Ends a `path` element.
fn write_shapes(svg: &mut String, plate: &Plate) -> fmt::Result {
    // The two formats spell a path alike, but for where the command goes.
    let operators =
        miniz_oxide::inflate::decompress_to_vec_zlib(&plate.deflated).unwrap_or_default();
    write!(svg, " d='")?;
    for line in String::from_utf8_lossy(&operators).lines() {
        match line.rsplit_once(' ').unwrap_or(("", line)) {
            (numbers, command @ ("m" | "l" | "c")) => {
                write!(svg, "{}{numbers}", command.to_uppercase())?
            }
            (_, "h") => write!(svg, "Z")?,
            _ => {}
        }
    }
    write!(svg, "'/>")
}

/// Ends a `path` element.
fn write_curves(svg: &mut String, mut curves: impl Iterator<Item = Curve>) -> fmt::Result {
    write!(svg, " d='")?;
    curves.try_for_each(|curve| match curve {
        Curve::Move([x, y]) => write!(svg, "M{x:.3} {y:.3}"),
        Curve::Line([x, y]) => write!(svg, "L{x:.3} {y:.3}"),
        Curve::Cubic([[x1, y1], [x2, y2], [x, y]]) => {
            write!(svg, "C{x1:.3} {y1:.3} {x2:.3} {y2:.3} {x:.3} {y:.3}")
        }
        Curve::Close => write!(svg, "Z"),
    })?;
    write!(svg, "'/>")
}
