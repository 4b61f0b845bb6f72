//! Reading and writing, as one program, which builds faster than many.

#[cfg(all(feature = "pictures", feature = "png"))]
mod camera;
#[cfg(feature = "pdf")]
mod class_lists;
mod puzzles;
mod read_cases;
mod read_data;
mod read_outlines;
mod read_photographs;
mod read_pictures;
mod read_spoiled_text;
mod read_stored;
mod read_support;
mod read_svg;
mod read_text_styles;
mod read_tiled;
#[cfg(all(feature = "pictures", feature = "png"))]
mod spoiled_pictures;
mod write_pictures;
mod write_round_trip;
