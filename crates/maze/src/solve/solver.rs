//! The solvers, by name.

use crate::names::named_enum;

named_enum! {
    /// A way to find the way.
    Solver as "solver" {
        /// A cheapest way. Where every move costs the same, it needs no heap and is `Bfs`.
        #[default]
        Dijkstra = "dijkstra",
        /// A shortest way, by breadth-first search.
        Bfs = "bfs",
        /// A cheapest way, looking towards the goal first.
        AStar = "astar",
        /// A shortest way, among the cells left when every dead end is filled.
        DeadEndFill = "dead-end-fill",
        /// Walks with its left hand on the wall. With loops it may go in circles.
        WallFollower = "wall-follower",
        /// Walks, marking where it has been, and always gets there if there is a way.
        Tremaux = "tremaux",
        /// Walks like a micromouse, which knows where the goal is but only the walls it has met.
        FloodFill = "flood-fill",
    }
}
