//! Letters that the built-in font lacks, from the fonts that were named and then from the system's.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::{Context, Result, ensure};
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use hedgerow_formats::{FontFile, Fonts, Letters};
use read_fonts::{FontRef, TableProvider};

use crate::{input, output};

const MOST_BYTES: u64 = 256 << 20;

/// They are not looked for until a letter is missing.
static SYSTEM: LazyLock<Mutex<System>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(System { database, opened: HashMap::new() })
});

struct System {
    database: Database,
    opened: HashMap<ID, Option<FontFile>>,
}

/// The files lend only the letters that the built-in font lacks.
pub fn with(files: &[PathBuf]) -> Result<Fonts> {
    Ok(lending(open_all(files)?))
}

/// The files set all the text that they can.
pub fn preferring(files: &[PathBuf]) -> Result<Fonts> {
    let named = open_all(files)?;
    Ok(lending(named.clone()).preferring(named))
}

fn open_all(files: &[PathBuf]) -> Result<Vec<Arc<FontFile>>> {
    let open = |path: &PathBuf| {
        output::guard(path);
        let fault =
            || format!("{} is not a TrueType or OpenType font with outlines", input::name(path));
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        let length = read.with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            length as u64 <= MOST_BYTES,
            "{} is past the limit for a font, 256 MiB",
            path.display()
        );
        FontFile::new(bytes, 0).map(Arc::new).with_context(fault)
    };
    files.iter().map(open).collect()
}

fn lending(named: Vec<Arc<FontFile>>) -> Fonts {
    Fonts::new(move |word, is_bold| {
        let from_system = || SYSTEM.lock().ok()?.set(word, is_bold);
        named.iter().find_map(|font| font.set(word, is_bold)).or_else(from_system)
    })
}

impl System {
    fn set(&mut self, word: &str, is_bold: bool) -> Option<Letters> {
        let Self { database, opened } = self;
        let first = word.chars().next()?;
        let mut faces = Vec::from_iter(database.faces());
        faces.sort_by_key(|face| unlikeness(face, is_bold));
        // Reading every font whole would take gigabytes.
        let has_first = |bytes: &[u8], index| {
            FontRef::from_index(bytes, index).ok()?.cmap().ok()?.map_codepoint(first)
        };
        let mut likely =
            faces.iter().filter(|it| database.with_face_data(it.id, has_first).flatten().is_some());
        likely.find_map(|face| {
            let open = |bytes: &[u8], index| FontFile::new(bytes.to_vec(), index);
            let font =
                opened.entry(face.id).or_insert_with(|| database.with_face_data(face.id, open)?);
            font.as_ref()?.set(word, is_bold)
        })
    }
}

/// How far a face is from the built-in one. The name settles ties alike on every run.
fn unlikeness(face: &FaceInfo, is_bold: bool) -> impl Ord + use<'_> {
    let name = &face.post_script_name;
    (
        // A font of last resort has a box for every character.
        name.contains("LastResort") || name.contains("Unifont"),
        face.style != Style::Normal,
        face.monospaced,
        face.stretch != Stretch::Normal,
        name.contains("Serif"),
        face.weight.0.abs_diff(if is_bold { 700 } else { 400 }),
        !name.starts_with("NotoSans"),
        name,
    )
}
