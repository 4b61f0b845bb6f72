//! The pictures in docs/gallery, made by the binary. The book's pages need poppler's `pdftoppm`.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const FOLDER: &str = "docs/gallery";

/// Each file, and the flags of `generate` that make it.
const PICTURES: &[(&str, &str)] = &[
    ("square.svg", "--size 14 --solution"),
    ("tiles.svg", "--shape tiles --size 29 --loops 10 --wall-colour #1f5c34 --background #efe6c8"),
    ("hex.svg", "--shape hex --size 12x14 --solution"),
    ("triangle.svg", "--shape triangle --size 19x11"),
    ("circle.svg", "--shape circle --size 9 --heat"),
    ("cat.svg", "--mask cat"),
    ("name.svg", "--text Zoë --heat"),
];
/// The cover, a page of mazes and a page of answers.
const BOOK_PAGES: [(&str, &str); 3] =
    [("1", "book-cover"), ("4", "book-mazes"), ("8", "book-answers")];

pub fn regenerate(shell: &Shell) -> Result<()> {
    let hedgerow = || cmd!(shell, "cargo run --quiet --package hedgerow --");
    shell.create_dir(FOLDER)?;
    for (file, flags) in PICTURES {
        let output = format!("{FOLDER}/{file}");
        hedgerow().args(["generate", "--seed", "1", "-o", &output]).args(flags.split(' ')).run()?;
    }

    let scratch = shell.create_temp_dir()?;
    let book = scratch.path().join("book.pdf");
    let flags = "book --seed 1 --per-page 4 --link https://example.org/hedgerow/ -o";
    hedgerow().args(flags.split(' ')).arg(&book).run()?;
    for (page, name) in BOOK_PAGES {
        cmd!(shell, "pdftoppm -png -r 45 -singlefile -f {page} -l {page} {book} {FOLDER}/{name}")
            .run()
            .context("the book's pages need pdftoppm, from poppler")?;
    }
    Ok(())
}
