//! Measures the strokes of a picture: where the maze lies, and where its walls fall.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::read::bitmap::Bitmap;
use crate::read::placement::Axis;

/// The columns and the rows of a part of the picture.
pub(super) type Frame = [Range<u32>; 2];

/// The picture read along its rows, or along its columns.
#[derive(Clone, Copy)]
struct Scan<'a> {
    strokes: &'a Bitmap,
    turned: bool,
}

impl Scan<'_> {
    fn both(strokes: &Bitmap) -> [Scan<'_>; 2] {
        [false, true].map(|turned| Scan { strokes, turned })
    }

    /// The part of the frame that a line runs along, and the lines that the frame holds.
    fn spans(self, [columns, rows]: &Frame) -> (Range<u32>, Range<u32>) {
        if self.turned { (rows.clone(), columns.clone()) } else { (columns.clone(), rows.clone()) }
    }

    /// The unbroken stretches of ink on one line.
    fn runs(self, line: u32, mut along: Range<u32>) -> impl Iterator<Item = Range<u32>> {
        let inked = move |&at: &u32| {
            if self.turned {
                self.strokes.is_wall(line, at)
            } else {
                self.strokes.is_wall(at, line)
            }
        };
        std::iter::from_fn(move || {
            let start = along.find(inked)?;
            Some(start..along.find(|at| !inked(at)).unwrap_or(along.end))
        })
    }

    /// From the first to the last line that is drawn like a border. A title's strokes are too short.
    fn between_borders(self, frame: &Frame) -> Option<Range<u32>> {
        let (along, lines) = self.spans(frame);
        let lengths = |line: u32| self.runs(line, along.clone()).map(|run| run.len());
        let longest = lines.clone().flat_map(lengths).max()?;
        let is_border = |&line: &u32| {
            lengths(line).filter(|&length| length * 6 >= longest).sum::<usize>() * 100
                >= longest * 45
        };
        Some(lines.clone().find(is_border)?..lines.clone().rfind(is_border)? + 1)
    }

    /// How far the first and last lines of a frame are drawn, within `whole`.
    fn reach_of_borders(self, frame: &Frame, whole: &Frame) -> Option<Range<u32>> {
        let (along, lines) = (self.spans(whole).0, self.spans(frame).1);
        let runs = || {
            [lines.start, lines.end - 1].into_iter().flat_map(|line| self.runs(line, along.clone()))
        };
        let longest = runs().map(|run| run.len()).max()?;
        runs()
            .filter(|run| run.len() * 12 >= longest)
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    }

    fn has_blank_borders(self, frame: &Frame) -> bool {
        let (along, lines) = self.spans(frame);
        let is_blank = |line: u32| self.runs(line, along.clone()).next().is_none();
        !lines.is_empty() && is_blank(lines.start) && is_blank(lines.end - 1)
    }
}

/// Where a maze may lie: within the outermost long strokes, or clear of rules and frames round it.
pub(super) fn frames(strokes: &Bitmap) -> impl Iterator<Item = Frame> {
    let whole = [0..strokes.width, 0..strokes.height];
    bordered(strokes, &whole).into_iter().flat_map(move |outer| {
        let narrower = [clear_of_rules, inside_frame].into_iter();
        std::iter::once(outer.clone())
            .chain(narrower.filter_map(move |narrow| narrow(strokes, &outer)))
    })
}

fn bordered(strokes: &Bitmap, within: &Frame) -> Option<Frame> {
    let [rows, columns] = Scan::both(strokes);
    Some([columns.between_borders(within)?, rows.between_borders(within)?])
}

/// A rule above or below a maze is beyond the reach of its sides.
fn clear_of_rules(strokes: &Bitmap, outer: &Frame) -> Option<Frame> {
    let ([_, columns], whole) = (Scan::both(strokes), [0..strokes.width, 0..strokes.height]);
    let within = [outer[0].clone(), columns.reach_of_borders(outer, &whole)?];
    bordered(strokes, &within).filter(|frame| frame != outer)
}

/// A maze's walls meet its border, where nothing meets a frame.
fn inside_frame(strokes: &Bitmap, outer: &Frame) -> Option<Frame> {
    let shrunk = |survey: Survey| {
        survey.inside.start as u32 + 2..(survey.inside.end as u32).saturating_sub(2)
    };
    let within = both_ways(strokes, outer.clone())?.map(shrunk);
    let is_clear = Scan::both(strokes).iter().all(|scan| scan.has_blank_borders(&within));
    is_clear.then(|| bordered(strokes, &within))?
}

/// What the lines through a maze meet, in one direction.
pub(super) struct Survey {
    /// From the outer edge of one border to that of the other.
    pub outside: Range<f64>,
    /// From the inner edge of one border to that of the other.
    pub inside: Range<f64>,
    /// The usual thickness of a wall.
    pub thickness: f64,
    /// The middles of the inner walls, and how often each was crossed.
    pub middles: Vec<(f64, f64)>,
    /// Where ink starts or stops, and how often.
    pub edges: Vec<(f64, f64)>,
}

pub(super) fn both_ways(strokes: &Bitmap, frame: Frame) -> Option<[Survey; 2]> {
    let [rows, columns] = Scan::both(strokes);
    Some([Survey::of(rows, &frame)?, Survey::of(columns, &frame)?])
}

impl Survey {
    fn of(scan: Scan, frame: &Frame) -> Option<Self> {
        let (along, lines) = scan.spans(frame);
        let size = along.len();
        let runs = || {
            let runs = lines.clone().flat_map(|line| scan.runs(line, along.clone()));
            runs.map(|run| (run.start - along.start) as usize..(run.end - along.start) as usize)
        };
        // A ragged border may start a pixel inside the frame.
        let (at_start, at_end) =
            (|run: &Range<usize>| run.start <= 1, |run: &Range<usize>| run.end + 1 >= size);
        let [mut lengths, mut first, mut last, mut edges] = [(); 4].map(|()| vec![0_u32; size + 1]);
        for run in runs() {
            match (at_start(&run), at_end(&run)) {
                (true, true) => continue,
                (true, false) => first[run.end] += 1,
                (false, true) => last[size - run.start] += 1,
                (false, false) => lengths[run.len()] += 1,
            }
            edges[run.start] += 1;
            edges[run.end] += 1;
        }
        let (first, last) = (usual_length(&first)?, usual_length(&last)?);
        let thickness = usual_length(&lengths).filter(|&inner| inner < first.max(last) * 2.0 + 1.5);
        let thickness = thickness.unwrap_or(first.min(last));

        let mut middles = vec![0; 2 * size + 1];
        let crosses_wall = |run: &Range<usize>| (run.len() as f64) < thickness * 1.3 + 1.0;
        for run in runs().filter(|run| !at_start(run) && !at_end(run) && crosses_wall(run)) {
            middles[run.start + run.end] += 1;
        }
        let outside = f64::from(along.start)..f64::from(along.end);
        Some(Self {
            inside: outside.start + first..outside.end - last,
            thickness,
            middles: heaviest(&middles, |bin| outside.start + bin / 2.0),
            edges: heaviest(&edges, |bin| outside.start + bin),
            outside,
        })
    }
}

/// The mean of the shortest lengths that are common. Longer runs go along a wall, not across it.
fn usual_length(counts: &[u32]) -> Option<f64> {
    let most = counts.iter().copied().max().filter(|&most| most > 0)?;
    let shortest = counts.iter().position(|&count| count >= most.div_ceil(3))?;
    let near = shortest.saturating_sub(1)..counts.len().min(shortest + 2);
    let total: f64 = counts[near.clone()].iter().copied().map(f64::from).sum();
    Some(near.map(|length| length as f64 * f64::from(counts[length])).sum::<f64>() / total)
}

/// The fullest bins, few enough that trying every pitch against them is quick.
fn heaviest(counts: &[u32], place: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
    let mut bins: Vec<_> = counts.iter().enumerate().filter(|&(_, &count)| count > 0).collect();
    bins.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
    bins.into_iter().take(512).map(|(bin, &count)| (place(bin as f64), f64::from(count))).collect()
}

/// The coarsest few ways to divide `span` evenly so that the `marks` fall on the divisions.
/// `least_fit` is on a scale from 0 for chance to 1 for exact.
pub(super) fn divisions(
    span: Range<f64>,
    marks: &[(f64, f64)],
    least_pitch: f64,
    least_fit: f64,
) -> Vec<Axis> {
    const MOST_CELLS: f64 = 32_768.0;
    let total: f64 = marks.iter().map(|mark| mark.1).sum();
    let fits = |axis: &Axis| {
        let agreement = |&(place, weight): &(f64, f64)| {
            weight * (TAU * (place - axis.origin) / axis.pitch).cos()
        };
        marks.iter().map(agreement).sum::<f64>() >= total * least_fit
    };
    let most = ((span.end - span.start) / least_pitch).min(MOST_CELLS) as u32;
    (1..=most).map(|cells| Axis::over(&span, cells)).filter(fits).take(3).collect()
}

impl Axis {
    pub fn over(span: &Range<f64>, cells: u32) -> Self {
        Self { origin: span.start, pitch: (span.end - span.start) / f64::from(cells), cells }
    }

    /// The same span, divided as nearly as it can be at another pitch.
    pub fn at_pitch(self, pitch: f64) -> Self {
        let span = self.origin..self.at(self.cells.into());
        Self::over(&span, (((span.end - span.start) / pitch).round() as u32).max(1))
    }
}
