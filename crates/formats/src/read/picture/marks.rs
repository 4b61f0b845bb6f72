//! Accounts for every mark among a maze's walls. Each is an end, or the picture is refused.

use hedgerow_maze::Point;

use super::blot::Blot;

/// Where else the ends may be, in the marks' own units.
pub(in crate::read) struct Clues {
    pub openings: Vec<Vec<Point>>,
    /// How far from its opening a dot may stand.
    pub reach: f64,
    /// How far from an end any other mark may stand.
    pub near: f64,
    pub given: [Option<Point>; 2],
}

/// A mark that is not known to be an end.
pub(in crate::read) struct Symbol {
    pub centre: Point,
    /// Whether it and any other could be, if the caller said so.
    pub may_be_end: bool,
}

/// The marks of the start and of the goal. An end with none is left to an opening, or to the caller.
pub(in crate::read) fn ends(marks: Vec<Blot>, clues: &Clues) -> Result<[Option<Blot>; 2], Symbol> {
    let mut marks = merged(marks, clues);
    // An arrow, a letter or a drawing says nothing new where there is an end already.
    let is_in_gap = |mark: &Blot| clues.openings.iter().any(|it| depth(mark, it) <= clues.near);
    marks.retain(|it| it.is_plain || !is_in_gap(it) && !clues.is_given(it));
    let is_placed = |mark: &Blot| clues.opening_by(mark).is_some() || clues.is_given(mark);
    let has_both_openings = clues.openings.len() == 2;
    let is_asked = clues.given.iter().all(Option::is_some);
    // The caller may move the ends, but a lone dot in a closed maze never was one of two.
    let is_spare = is_asked && clues.openings.is_empty();
    let are_ends = match &marks[..] {
        [] => true,
        [only] => only.is_plain && (is_placed(only) || !has_both_openings && !is_spare),
        // A puzzle's things are all in one ink, or come in pairs of a colour.
        [a, b] if a.tint.is_some() && b.tint.is_some() && !a.has_hue_of(b) => {
            a.is_plain && b.is_plain && clues.openings.len() != 1
                || clues.openings.is_empty()
                || !has_both_openings && (is_placed(a) || is_placed(b))
        }
        [a, b] => {
            let placed = [a, b].into_iter().filter(|it| is_placed(it)).count();
            a.is_plain && b.is_plain && placed >= clues.openings.len().min(2)
        }
        _ => false,
    };
    if !are_ends {
        let oddness = |it: &&Blot| (!it.is_plain, !is_placed(it), it.tint.is_none());
        let centre = marks.iter().max_by_key(oddness).map_or_else(Point::default, |it| it.centre);
        return Err(Symbol { centre, may_be_end: marks.len() <= 2 && !is_asked });
    }
    let mut marks = marks.into_iter();
    Ok(match [marks.next(), marks.next()] {
        [Some(a), Some(b)] if b.greenness() > a.greenness() + 0.2 => [Some(b), Some(a)],
        [Some(only), None] => {
            let is_at_entrance = has_both_openings && clues.opening_by(&only) == Some(0);
            let is_start = only.greenness() > 0.5 || is_at_entrance && only.greenness() > -0.5;
            if is_start { [Some(only), None] } else { [None, Some(only)] }
        }
        pair => pair,
    })
}

impl Clues {
    pub fn opening_by(&self, mark: &Blot) -> Option<usize> {
        let nearest = self.openings.iter().map(|opening| depth(mark, opening)).enumerate();
        let (index, depth) = nearest.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (depth <= self.reach).then_some(index)
    }

    pub fn is_given(&self, mark: &Blot) -> bool {
        self.given
            .iter()
            .flatten()
            .any(|&end| end.distance(mark.centre) <= self.near.max(0.7 * self.reach))
    }
}

fn depth(mark: &Blot, opening: &[Point]) -> f64 {
    opening.iter().map(|it| it.distance(mark.centre)).fold(f64::MAX, f64::min)
}

/// Makes one of the pieces of a mark, and of a dot and the arrow that points to it. In reading order.
fn merged(mut marks: Vec<Blot>, clues: &Clues) -> Vec<Blot> {
    /// Past this many, no merging would leave two.
    const MOST_KEPT: usize = 16;
    marks.sort_by(|a, b| b.area.total_cmp(&a.area));
    let mut kept: Vec<Blot> = Vec::new();
    for mark in marks {
        let opening = clues.opening_by(&mark);
        let is_piece_of = |it: &Blot| {
            let apart = it.centre.distance(mark.centre);
            // JPEG takes the colour from a mark's rim, which leaves it like ink.
            let is_rim = mark.area < 0.35 * it.area && apart < 0.6 * it.length;
            is_rim || it.has_hue_of(&mark) && apart < 0.6
        };
        let is_beside = |it: &Blot| {
            it.has_hue_of(&mark) && opening.is_some() && clues.opening_by(it) == opening
        };
        if let Some(whole) = kept.iter_mut().find(|it| is_piece_of(it)) {
            whole.is_plain &= mark.area < 0.35 * whole.area;
        } else if let Some((other, index)) = kept.iter_mut().find(|it| is_beside(it)).zip(opening) {
            if depth(&mark, &clues.openings[index]) > depth(other, &clues.openings[index]) {
                *other = mark;
            }
        } else if kept.len() < MOST_KEPT {
            kept.push(mark);
        }
    }
    kept.sort_by_key(|it| (it.centre.y as i64, it.centre.x as i64));
    kept
}
