//! The code parser, on any text and on any symbols with a checksum that is right.
#![no_main]

use hedgerow_maze::Recipe;
use hedgerow_maze::puzzle::Board;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A large maze is slow to carve by right, which would look like a hang.
const MOST_CELLS: u64 = 2000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));

    let bits =
        bytes.iter().flat_map(|byte| (0..5).rev().map(move |bit| u16::from(byte >> bit & 1)));
    let crc =
        bits.fold(0x4847, |crc: u16, bit| (crc << 1 & 0x7fff) ^ (((crc >> 14) ^ bit) * 0x4599));
    let symbols = bytes.iter().copied().chain([10, 5, 0].map(|shift| (crc >> shift) as u8));
    check(
        &symbols.map(|symbol| char::from(ALPHABET[usize::from(symbol % 32)])).collect::<String>(),
    );
});

fn check(code: &str) {
    let is_large =
        |recipe: &Recipe| u64::from(recipe.width) * u64::from(recipe.height) > MOST_CELLS;
    if Recipe::from_code(code).is_ok_and(|recipe| recipe.as_ref().is_some_and(is_large)) {
        return;
    }
    if let Ok(board) = Board::from_code(code) {
        let maze = board.maze();
        assert!(maze.recipe().is_none() || maze.shortest_moves().is_some());
        assert_eq!(Board::from_code(&board.code().unwrap()).unwrap(), board);
        assert!(board.moves(board.start()).all(|it| board.step(board.start(), it).is_some()));
    }
}
