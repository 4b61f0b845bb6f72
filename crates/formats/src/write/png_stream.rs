//! Encodes a PNG a row at a time.

use std::io::{self, Write};

use png::{Encoder, EncodingError};

const CHUNK_BYTES: usize = 1 << 16;

/// `set_up` chooses the colours and the compression, and `fill_row(y, row)` appends a row's bytes.
pub(super) fn encode(
    out: &mut dyn Write,
    (width, height): (u32, u32),
    set_up: impl FnOnce(&mut Encoder<&mut dyn Write>),
    mut fill_row: impl FnMut(u32, &mut Vec<u8>),
) -> io::Result<()> {
    let mut sink = Sink { out, failure: None };
    let run = || -> Result<(), EncodingError> {
        let mut encoder = Encoder::new(&mut sink as &mut dyn Write, width, height);
        set_up(&mut encoder);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
        let mut row = Vec::new();
        for y in 0..height {
            row.clear();
            fill_row(y, &mut row);
            stream.write_all(&row)?;
        }
        stream.finish()?;
        writer.finish()
    };
    let outcome = run().map_err(|error| io::Error::other(error.to_string()));
    sink.failure.map_or(outcome, Err)
}

/// Keeps the first failed write. The encoder would turn it into a mere message, or drop it.
struct Sink<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes).map(|()| bytes.len()).map_err(|error| {
            let kind = error.kind();
            self.failure.get_or_insert(error);
            kind.into()
        })
    }

    /// Whoever owns the output flushes it.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
