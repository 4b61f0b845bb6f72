//! The tile numbers of a layer, however they are stored.

use std::io::Read;

use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::cause::TiledCause;
use super::element::Element;
use crate::ReadError;

/// A few bytes can unpack to any size.
const MOST_PACKED_TILES: u64 = 1 << 26;

/// Row by row.
pub(super) fn tiles(data: &Element, (width, height): (u32, u32)) -> Result<Vec<u32>, ReadError> {
    let count = u64::from(width) * u64::from(height);
    let field = |(index, field): (usize, &str)| {
        let (x, y) = (index % width.max(1) as usize, index / width.max(1) as usize);
        let unfit = |_| ReadError::damaged(TiledCause::BadTile(x, y));
        field.trim().parse().map_err(unfit)
    };
    let tiles: Vec<u32> = match data.get("encoding") {
        Some("csv") => data.text.split(',').enumerate().map(field).collect::<Result<_, _>>()?,
        Some("base64") => {
            unpacked(data, count)?.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        Some(_) => return Err(ReadError::unrecognised(TiledCause::Encoding)),
        None => data.all("tile").map(|tile| tile.number("gid")).collect::<Result<_, _>>()?,
    };
    if tiles.len() as u64 != count {
        return Err(ReadError::damaged(TiledCause::TileCount {
            count: tiles.len(),
            width,
            height,
        }));
    }
    Ok(tiles)
}

fn unpacked(data: &Element, count: u64) -> Result<Vec<u8>, ReadError> {
    let damaged = || ReadError::damaged(TiledCause::BadBase64);
    if count > MOST_PACKED_TILES {
        return Err(ReadError::too_large(TiledCause::PastLimit("2^26 tiles in Base64")));
    }
    let letters: Vec<u8> = data.text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = data_encoding::BASE64.decode(&letters).map_err(|_| damaged())?;
    let source: Box<dyn Read> = match data.get("compression") {
        None | Some("") => Box::new(&packed[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(StreamingDecoder::new(&packed[..]).map_err(|_| damaged())?),
        Some(_) => return Err(ReadError::unrecognised(TiledCause::Compression)),
    };
    let mut bytes = Vec::new();
    source.take(4 * (count + 1)).read_to_end(&mut bytes).map_err(|_| damaged())?;
    Ok(bytes)
}
