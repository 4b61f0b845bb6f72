//! What tells a maze from its negative, which is much like a maze too.
//!
//! The negative's border is the picture's margin, or else the maze's outermost corridor. Its floor is
//! the maze's walls, so it is in pieces, and no mark lies on it.

pub(super) struct Evidence {
    pub light_walls: bool,
    /// Whether the caller said which shade is wall.
    pub is_told: bool,
    /// Whether the walls are narrower than the corridors.
    pub is_thin: bool,
    /// Whether the corridors are hairlines, or the ends are in the walls.
    pub is_inside_out: bool,
    /// In square pixels.
    pub area: f64,

    /// Whether the border could be the picture's margin.
    pub is_margin: bool,
    /// On how many sides one long corridor lies behind a border at the picture's edge.
    pub open_corridors: usize,
    /// How many walls cross the outermost corridor, if that is few.
    pub breaks: Option<usize>,
    pub is_open_sided: bool,
    /// Whether just one side is at the picture's edge.
    pub is_lopsided: bool,
    pub openings: usize,
    /// Whether the openings are all in one side.
    pub is_one_sided: bool,

    /// Of the floor. A maze has one, or two if it has no way.
    pub pieces: usize,
    /// Whether they are as many as the free-standing posts of a maze with loops.
    pub is_riddled: bool,
    pub has_no_way: bool,
    pub has_two_ends: bool,
    pub has_marks: bool,
    /// Whether most of the marks, and of the caller's points, lie on the floor.
    pub is_pointed_at: bool,
    /// Whether they are just where ends would be.
    pub is_shown: bool,
}

impl Evidence {
    /// Whether it is not even a rival.
    pub fn is_only_a_negative(&self) -> bool {
        self.is_margin && self.pieces > 1 && !(self.is_thin || self.is_pointed_at)
    }

    /// Whether it is too like a negative to be answered, even with no rival.
    pub fn may_be_a_negative(&self, has_an_answer: bool) -> bool {
        let Self { light_walls, is_thin, is_margin, open_corridors, pieces, .. } = *self;
        let is_ringed = open_corridors >= if light_walls { 2 } else { 3 };
        let is_broken = !is_thin && pieces > 2;
        let unless_pointed_at = is_margin && open_corridors >= 3
            || !is_thin && self.is_riddled
            || light_walls && !is_thin && pieces > 1 && self.wholeness() < 4 && has_an_answer;
        let unless_shown = self.is_inside_out
            || is_ringed && (pieces > 1 || self.is_one_sided)
            || light_walls && is_broken
            || light_walls && !is_thin && self.has_no_way
            || (light_walls || pieces > 1) && !is_thin && self.is_lopsided;
        let whatever_the_marks = is_broken && (self.has_no_way || is_margin)
            || light_walls && open_corridors == 4 && self.breaks == Some(0);
        !self.is_told
            && (unless_pointed_at && !self.is_pointed_at
                || unless_shown && !self.is_shown
                || whatever_the_marks)
    }

    pub fn backing(&self) -> u32 {
        self.wholeness()
            + 32 * u32::from(self.is_pointed_at)
            + 9 * u32::from(!self.is_open_sided)
            + 4 * u32::from(self.is_thin)
            + 5 * u32::from(self.breaks != Some(0))
            + 4 * u32::from(!self.is_margin)
    }

    /// Of two that do as well, dark walls are the usual.
    fn wholeness(&self) -> u32 {
        match (self.pieces, self.has_two_ends, self.light_walls) {
            (1, true, false) if !self.is_margin && !self.has_marks => 9,
            (1, ..) | (2, true, false) => 8,
            (2, true, true) => 4,
            _ => u32::from(self.has_two_ends),
        }
    }

    /// More backing only makes one shade the likelier. Unless marks point at this floor alone, the other
    /// shade is as good if it gives a whole maze, or if this one's border is in doubt.
    pub fn is_rivalled_by(&self, other: &Self, has_an_answer: bool) -> bool {
        let is_whole = (has_an_answer
            || other.openings == 2 && other.pieces <= 2 && other.breaks.is_none())
            && (self.has_no_way || !other.is_open_sided)
            && !other.is_margin;
        let is_weak = self.is_margin
            || self.is_open_sided && other.backing() >= self.backing()
            || !other.is_margin && other.area > 2.2 * self.area;
        let is_settled = self.is_pointed_at && !other.is_pointed_at;
        other.light_walls != self.light_walls && !is_settled && (is_whole || is_weak)
    }
}
