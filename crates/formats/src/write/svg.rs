//! SVG, measured in millimetres, with a named group for each kind of ink.

use std::f64::consts::TAU;
use std::fmt::{self, Write};

use hedgerow_maze::{Maze, Point};
use quick_xml::escape::escape;

use super::{Format, Style, WriteError};
use crate::draw::{Colour, Frame, Layer, Path, Step, Subject};

const CELL_MILLIMETRES: f64 = 8.0;

/// A maze as SVG. It is [`to_string`](crate::to_string) without the other formats, for programs
/// that must stay small.
///
/// ```
/// use hedgerow_formats::{Style, to_svg};
/// use hedgerow_maze::{Recipe, Shape};
///
/// let maze = Recipe::new(Shape::Circle, 8, 8).with_seed(1).build()?;
/// let svg = to_svg(&maze, &Style::default().with_solution())?;
/// assert!(svg.contains(r#"<g id="solution">"#));
/// # Ok::<(), hedgerow_formats::WriteError>(())
/// ```
pub fn to_svg(maze: &Maze, style: &Style) -> Result<String, WriteError> {
    draw(Subject::plain(maze), style)
}

pub(super) fn draw(subject: Subject, style: &Style) -> Result<String, WriteError> {
    let (maze, grid) = (subject.maze, subject.maze.grid());
    Format::Svg.check(grid.shape(), (grid.width(), grid.height()), style)?;
    let scale = style.cell_size.unwrap_or(CELL_MILLIMETRES);
    let frame = Frame::of(maze);
    let wall = style.wall_share(scale)?.unwrap_or(frame.usual_wall);
    let layers = style.layers(subject, &frame, wall)?;
    let mut svg = Svg { text: String::new(), frame, scale };
    svg.document(&layers, style.caption(subject), style).expect("writing to a string cannot fail");
    Ok(svg.text)
}

struct Svg {
    text: String,
    frame: Frame,
    scale: f64,
}

impl Svg {
    fn document(
        &mut self,
        layers: &[Layer],
        caption: Option<String>,
        style: &Style,
    ) -> fmt::Result {
        let title = style.heading().map(|title| (escape(title), self.frame.add_title(ems(title))));
        let caption = self.frame.add_caption(caption);
        let (width, height) = (self.length(self.frame.width), self.length(self.frame.height));
        // A cutter would cut a rectangle, but takes no notice of this background.
        writeln!(
            self.text,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" style="background-color:{}">"#,
            style.background.unwrap_or(Colour::WHITE)
        )?;
        if let Some((title, _)) = &title {
            writeln!(self.text, "<title>{title}</title>")?;
        }
        if let Some(colour) = style.background {
            writeln!(self.text, r#"<rect width="{width}" height="{height}" fill="{colour}"/>"#)?;
        }
        for group in layers.chunk_by(|a, b| a.name == b.name) {
            writeln!(self.text, r#"<g id="{}">"#, group[0].name)?;
            group.iter().try_for_each(|layer| self.layer(layer))?;
            writeln!(self.text, "</g>")?;
        }
        if let Some((title, (size, baseline))) = title {
            let ((x, y), size) = (self.place(baseline), self.length(size));
            writeln!(
                self.text,
                r#"<text x="{x}" y="{y}" font-size="{size}" font-family="DejaVu Sans, Verdana, sans-serif" font-weight="bold" text-anchor="middle" fill="{}" xml:space="preserve">{title}</text>"#,
                style.wall_colour
            )?;
        }
        for line in caption {
            let ((x, y), size) = (self.place(line.baseline), self.length(line.size));
            writeln!(
                self.text,
                r#"<text x="{x}" y="{y}" font-size="{size}" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle" fill="{}">{}</text>"#,
                style.wall_colour,
                escape(&line.text)
            )?;
        }
        writeln!(self.text, "</svg>")
    }

    fn layer(&mut self, layer: &Layer) -> fmt::Result {
        let colour = layer.colour;
        match layer.is_filled {
            true => write!(self.text, r#"<path fill="{colour}" fill-rule="evenodd""#)?,
            false => write!(self.text, r#"<path fill="none""#)?,
        }
        if let Some(pen) = layer.pen {
            let (cap, join) = if pen.is_round { ("round", "round") } else { ("square", "miter") };
            let width = self.length(pen.width);
            write!(
                self.text,
                r#" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
            )?;
        }
        write!(self.text, r#" d=""#)?;
        self.path(&layer.path)?;
        writeln!(self.text, r#""/>"#)
    }

    fn path(&mut self, path: &Path) -> fmt::Result {
        for step in &path.steps {
            match *step {
                Step::Move(to) => self.command(format_args!("M"), to)?,
                Step::Line(to) => self.command(format_args!("L"), to)?,
                Step::Close => self.text.push('Z'),
                Step::Arc(arc) => {
                    let (radius, sweep) = (self.length(arc.radius), u8::from(arc.to > arc.from));
                    // An arc's centre is worked out from its ends, and poorly when they are opposite.
                    for part in arc.parts(TAU / 3.0) {
                        let command = format_args!("A{radius} {radius} 0 0 {sweep} ");
                        self.command(command, part.point(part.to))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn command(&mut self, command: fmt::Arguments, to: Point) -> fmt::Result {
        let (x, y) = self.place(to);
        write!(self.text, "{command}{x} {y}")
    }

    fn place(&self, point: Point) -> (Microns, Microns) {
        (self.length(point.x - self.frame.left), self.length(point.y - self.frame.top))
    }

    fn length(&self, cells: f64) -> Microns {
        Microns((cells * self.scale * 1000.0).round() as u64)
    }
}

/// Displayed as millimetres, with no trailing zeros.
#[derive(Clone, Copy)]
struct Microns(u64);

impl fmt::Display for Microns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 1000, self.0 % 1000) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, part) if part % 100 == 0 => write!(f, "{whole}.{}", part / 100),
            (whole, part) if part % 10 == 0 => write!(f, "{whole}.{:02}", part / 10),
            (whole, part) => write!(f, "{whole}.{part:03}"),
        }
    }
}

/// A generous guess at a title's width, since the viewer chooses the font.
fn ems(title: &str) -> f64 {
    let width = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '\u{2e80}'.. => 1.1,
        _ if c.is_uppercase() => 0.82,
        _ => 0.68,
    };
    title.chars().map(width).sum()
}
