//! Turning the MAZE argument into a maze.
