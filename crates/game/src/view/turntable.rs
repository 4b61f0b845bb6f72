//! The swing of the view from one face of a cube to the next.

use hedgerow_maze::{Grid, Point};

use crate::rules::outlook::Outlook;

const SWING_TICKS: u32 = 12;

#[derive(Default)]
pub(crate) struct Turntable {
    shown: Option<Outlook>,
    /// Where the swing began, in faces from the middle of the one that it ends on.
    from: Point,
    ticks_left: u32,
}

impl Turntable {
    pub fn tick(&mut self, grid: &Grid, outlook: Outlook) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let left = self.shown.replace(outlook).map(|it| it.face).filter(|&it| it != outlook.face);
        if let Some((cube, left)) = grid.cube().zip(left)
            && let Some(laid) = outlook.lay(cube, left)
        {
            let (middle, lag) = (laid.place(cube.middle(left)), self.lag());
            let edge = f64::from(cube.edge());
            self.from = Point::new(lag.x + middle.x / edge, lag.y + middle.y / edge);
            self.ticks_left = SWING_TICKS;
        }
    }

    pub fn is_swinging(&self) -> bool {
        self.ticks_left > 0
    }

    pub fn lag(&self) -> Point {
        let share = f64::from(self.ticks_left) / f64::from(SWING_TICKS);
        Point::default().towards(self.from, share * share)
    }
}
