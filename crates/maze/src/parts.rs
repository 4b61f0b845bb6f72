//! Keeping track of what is joined to what.

/// Disjoint sets, by Rem's algorithm: every parent is at least its child, so no ranks are kept.
pub(crate) struct Parts(Vec<u32>);

impl Parts {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// Merges the parts of `a` and `b`, and tells whether they were separate.
    #[inline]
    pub fn join(&mut self, mut a: usize, mut b: usize) -> bool {
        loop {
            let (above_a, above_b) = (self.0[a], self.0[b]);
            if above_a == above_b {
                return false;
            }
            let (lower, higher) = if above_a < above_b { (a, b) } else { (b, a) };
            self.0[lower] = above_a.max(above_b);
            (a, b) = (above_a.min(above_b) as usize, higher);
            if a == lower {
                return true;
            }
        }
    }
}
