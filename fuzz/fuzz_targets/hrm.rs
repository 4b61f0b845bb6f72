//! The hrm reader, behind a checksum that is always right.
#![no_main]

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let mut file = [b"\x89HRM\r\n\x1a\n\x01\0\0\0", body].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    if let Ok(reading) = hedgerow_formats::read(&file) {
        reading.into_maze().shortest_moves();
    }
});
