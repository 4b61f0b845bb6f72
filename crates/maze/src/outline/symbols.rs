//! The built-in outlines, drawn in a square of `SIZE` units.

pub(super) const SIZE: i64 = 1000;

/// Whether the symbol with this index in `Outline::NAMES` covers a point.
pub(super) fn covers(symbol: usize, x: i64, y: i64) -> bool {
    // All are symmetrical, so only the right half is drawn, with x from the middle.
    let x = (x - SIZE / 2).abs();
    let disc =
        |(cx, cy): (i64, i64), radius: i64| (x - cx).pow(2) + (y - cy).pow(2) <= radius.pow(2);
    let half = |edge: &[(i64, i64)]| is_left_of(edge, x, y);
    match symbol {
        0 => {
            disc((235, 285), 265)
                || half(&[(0, 285), (235, 285), (440, 455), (250, 720), (10, 1000)])
        }
        1 => half(&[(10, 0), (150, 330), (510, 370), (245, 630), (320, 1000), (0, 810)]),
        2 => x + (y - 500).abs() <= 510,
        3 => disc((0, 500), 500) && !disc((0, 500), 190),
        4 => half(&[
            (10, 0),
            (290, 290),
            (140, 290),
            (410, 580),
            (240, 580),
            (510, 860),
            (90, 860),
            (90, 1000),
        ]),
        _ => {
            let head = (x * 4).pow(2) + ((y - 600) * 5).pow(2) <= 2020_i64.pow(2);
            let ear = half(&[(90, 500), (90, 260), (390, 0), (430, 0), (430, 500)]);
            let nose = half(&[(115, 710), (0, 850)]);
            (head || ear) && !disc((226, 532), 85) && !nose
        }
    }
}

/// Whether a ray to the right crosses the line through these points an odd number of times.
fn is_left_of(edge: &[(i64, i64)], x: i64, y: i64) -> bool {
    let crosses = |piece: &&[(i64, i64)]| {
        let ((x1, y1), (x2, y2)) = (piece[0], piece[1]);
        (y1 > y) != (y2 > y) && x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
    };
    edge.windows(2).filter(crosses).count() % 2 == 1
}
