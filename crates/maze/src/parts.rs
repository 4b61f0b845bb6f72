//! Keeping track of what is joined to what.

/// Disjoint sets, by Rem's algorithm: every parent is at least its child, so no ranks are kept.
#[derive(Clone)]
pub(crate) struct Parts(Vec<u32>);

impl Parts {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// Merges the parts of `a` and `b`, and tells whether they were separate.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        self.link(a, b).is_some()
    }

    /// The same. If they were separate, it gives the greatest member of one, and a still greater
    /// member of the other.
    #[inline]
    pub fn link(&mut self, mut a: usize, mut b: usize) -> Option<[u32; 2]> {
        loop {
            let (above_a, above_b) = (self.0[a], self.0[b]);
            if above_a == above_b {
                return None;
            }
            let (lower, higher) = if above_a < above_b { (a, b) } else { (b, a) };
            self.0[lower] = above_a.max(above_b);
            (a, b) = (above_a.min(above_b) as usize, higher);
            if a == lower {
                return Some([lower as u32, above_a.max(above_b)]);
            }
        }
    }

    /// A member of the same part that is nearer to its root, found without a branch.
    #[inline]
    pub fn above(&self, member: usize) -> usize {
        self.0[self.0[member] as usize] as usize
    }

    /// The greatest member of a part.
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    /// For each member, the greatest in its part.
    pub fn into_roots(mut self) -> Vec<u32> {
        for member in (0..self.0.len()).rev() {
            self.0[member] = self.0[self.0[member] as usize];
        }
        self.0
    }
}
