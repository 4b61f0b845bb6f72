//! Grid recovery, on pictures that need not get past a decoder.
#![no_main]

use hedgerow_formats::{ReadOptions, read_pixels};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Each byte is a block of colour. Even and odd blocks differ in size, like walls and cells.
    let [columns, even, odd, blocks @ ..] = bytes else { return };
    let columns = usize::from(columns % 32) + 1;
    let stretched = |count: usize| -> Vec<usize> {
        let size = |block: usize| usize::from([even, odd][block % 2] % 8) + 1;
        (0..count).flat_map(|block| std::iter::repeat_n(block, size(block))).collect()
    };
    let (xs, ys) = (stretched(columns), stretched((blocks.len() / columns).min(32)));
    let colour = |block: u8| match block {
        b'#' => [0, 0, 0, 255],
        b' ' => [255; 4],
        _ => [block << 6, block << 4 & 0xf0, block & 0xf0, if block > 240 { 0 } else { 255 }],
    };
    let row = |y: usize| xs.iter().flat_map(move |x| colour(blocks[y * columns + x]));
    let rgba: Vec<u8> = ys.iter().copied().flat_map(row).collect();
    let _ = read_pixels(xs.len() as u32, ys.len() as u32, &rgba, &ReadOptions::default());
});
