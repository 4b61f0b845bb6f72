//! Listens to the samples that the public interface gives.

mod cues;
mod listen;
mod tracks;
