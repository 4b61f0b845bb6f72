//! `hrm`, the compact binary format: the walls themselves, a bit each. docs/formats.md has the layout.

use std::io::{self, Write};

use hedgerow_maze::{Grid, Maze, Shape};

use crate::read::error::refusal;
use crate::{ReadError, Reading, StoredCause};

/// As in PNG, the line ends give away a transfer that treated the file as text.
const MAGIC: &[u8] = b"\x89HRM\r\n\x1a\n";
const VERSION: u32 = 1;
const OUTLINED: u32 = 1;
const BRIDGED: u32 = 2;
/// Small enough to be summed and written while it is still in the cache.
const CHUNK_WORDS: usize = 1 << 14;

pub(crate) fn is_hrm(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC[..4])
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    let code = maze.recipe().and_then(|recipe| recipe.code().ok()).unwrap_or_default();
    let flags = u32::from(grid.is_outlined()) * OUTLINED + u32::from(grid.has_bridges()) * BRIDGED;
    let fields = [VERSION, grid.shape() as u32, flags, grid.width(), grid.height(), maze.start()];
    let lengths = [maze.goals().len() as u32, code.len() as u32];

    let mut checksum = crc32fast::Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        out.write_all(bytes)
    };
    let mut buffer = MAGIC.to_vec();
    buffer.extend(fields.iter().chain(&lengths).chain(maze.goals()).flat_map(|n| n.to_le_bytes()));
    buffer.extend(code.bytes());
    if grid.has_bridges() {
        let decks = Vec::from_iter(grid.bridges().map(|it| 2 * it.deck + u32::from(it.runs_down)));
        buffer.extend([decks.len() as u32].iter().chain(&decks).flat_map(|n| n.to_le_bytes()));
    }
    put(&buffer)?;
    for words in grid.to_bits().chunks(CHUNK_WORDS) {
        buffer.clear();
        buffer.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        put(&buffer)?;
    }
    out.write_all(&checksum.finalize().to_le_bytes())
}

pub(crate) fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    if !is_hrm(bytes) {
        return Err(ReadError::unrecognised(StoredCause::NotHrm));
    }
    let (summed, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    let mut rest = summed.strip_prefix(MAGIC).ok_or_else(damaged)?;
    let [version] = numbers(&mut rest)?;
    if version != VERSION {
        return Err(ReadError::unrecognised(StoredCause::NewerVersion(version.into())));
    }
    if crc32fast::hash(summed) != u32::from_le_bytes(*checksum) {
        return Err(damaged());
    }

    let [tag, flags, width, height, start, goal_count, code_length] = numbers(&mut rest)?;
    let shape = Shape::ALL
        .iter()
        .find(|&&shape| shape as u32 == tag)
        .filter(|_| flags <= OUTLINED | BRIDGED);
    let shape = *shape.ok_or_else(|| ReadError::unrecognised(StoredCause::NewerShape))?;
    let goals = take(&mut rest, u64::from(goal_count) * 4)?.as_chunks().0;
    let code = take(&mut rest, code_length.into())?;
    let [bridges] = if flags & BRIDGED != 0 { numbers(&mut rest)? } else { [0] };
    let decks = take(&mut rest, u64::from(bridges) * 4)?.as_chunks().0;
    let decks = decks.iter().copied().map(u32::from_le_bytes).map(|it| (it / 2, it % 2 == 1));
    let (words, []) = rest.as_chunks() else { return Err(damaged()) };

    let words = words.iter().copied().map(u64::from_le_bytes).collect();
    let flat = Grid::from_bits(shape, width, height, flags & OUTLINED != 0, words);
    let grid = flat.and_then(|flat| flat.with_bridges(decks)).map_err(refusal)?;
    let maze = Maze::new(grid, start, goals.iter().copied().map(u32::from_le_bytes));
    Ok(Reading::exact(maze.map_err(refusal)?, str::from_utf8(code).ok()))
}

fn take<'a>(rest: &mut &'a [u8], length: u64) -> Result<&'a [u8], ReadError> {
    usize::try_from(length).ok().and_then(|length| rest.split_off(..length)).ok_or_else(damaged)
}

fn numbers<const N: usize>(rest: &mut &[u8]) -> Result<[u32; N], ReadError> {
    let fields = take(rest, 4 * N as u64)?.as_chunks().0;
    Ok(std::array::from_fn(|i| u32::from_le_bytes(fields[i])))
}

fn damaged() -> ReadError {
    ReadError::damaged(StoredCause::BrokenHrm)
}
