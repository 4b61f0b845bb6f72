//! The pictures in docs/gallery, made by the binary and by poppler.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::programs::install_for_printing;

const FOLDER: &str = "docs/gallery";

/// Each file, and the flags of `generate` that make it.
const PICTURES: &[(&str, &str)] = &[
    ("square.svg", "--size 14 --solution"),
    ("tiles.svg", "--shape tiles --size 29 --loops 10 --wall-colour #1f5c34 --background #efe6c8"),
    ("hex.svg", "--shape hex --size 12x14 --solution"),
    ("triangle.svg", "--shape triangle --size 19x11"),
    ("circle.svg", "--shape circle --size 9 --heat"),
    ("cat.svg", "--mask cat"),
    ("bridges.svg", "--size 12 --bridges 60 --solution"),
    ("cube.svg", "--shape cube --size 5"),
    ("name.svg", "--text Zoë --heat"),
];

/// Pages of a book, each with the name of its picture.
struct Showing {
    /// A `~` stands for a space within an argument.
    flags: &'static str,
    pages: &'static [(&'static str, &'static str)],
    cover: Option<&'static str>,
}

const BOOKS: &[Showing] = &[
    Showing {
        flags: "--theme garden --count 48 --paper 8.5x11 --black-ink --hide code --title Mazes~in~the~Garden",
        pages: &[("4", "picture-1"), ("15", "picture-2"), ("26", "picture-3"), ("45", "picture-4")],
        cover: Some("picture-cover"),
    },
    Showing {
        flags: "--difficulty 8-10 --count 60 --paper 8.5x11 --black-ink --hide name --title Sixty~Hard~Mazes",
        pages: &[("62", "hard-maze"), ("77", "hard-answers")],
        cover: Some("hard-cover"),
    },
    Showing {
        flags: "--mask rocket.svg --count 1 --difficulty 2 --no-cover --language es",
        pages: &[("1", "clip-art")],
        cover: None,
    },
    Showing {
        flags: "--names class.csv --no-cover --per-page 6 --title=",
        pages: &[("1", "class-sheets")],
        cover: None,
    },
    Showing {
        flags: "--names class.csv --no-cover --per-page 4 --title= --text {name}",
        pages: &[("1", "class-names")],
        cover: None,
    },
    Showing {
        flags: "--no-cover --count 3 --difficulty 3 --title= --spell caterpillar --count-in 2 --times 7",
        pages: &[("1", "teach-1"), ("2", "teach-2"), ("3", "teach-3")],
        cover: None,
    },
];
const CLASS: &str = "Name,Group\nZoë,1\n美咲,2\nمحمد,3\nОля,1\nप्रिया,2\nΕλένη,3\n";
const ROCKET: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 112' stroke='#222' stroke-width='.6'>\
    <path d='M29 90Q28 103 40 110Q52 103 51 90Z' fill='orange'/><path d='M20 58L3 80V100L24 86H56L77 100V80L60 58Z' fill='tomato'/>\
    <path d='M40 2C72 24 72 64 60 90H20C8 64 8 24 40 2Z' fill='lightblue'/><path d='M40 2Q52 10 58 22H22Q28 10 40 2Z' fill='tomato'/>\
    <circle cx='40' cy='40' r='9' fill='gold'/></svg>";

pub fn regenerate(shell: &Shell) -> Result<()> {
    let hedgerow = || cmd!(shell, "cargo run --quiet --package hedgerow --");
    install_for_printing(shell)?;
    shell.create_dir(FOLDER)?;
    for (file, flags) in PICTURES {
        let output = format!("{FOLDER}/{file}");
        hedgerow().args(["generate", "--seed", "1", "-o", &output]).args(flags.split(' ')).run()?;
    }

    let scratch = shell.create_temp_dir()?;
    shell.write_file(scratch.path().join("class.csv"), CLASS)?;
    shell.write_file(scratch.path().join("rocket.svg"), ROCKET)?;
    let [book, wrap] = ["book.pdf", "cover.pdf"].map(|name| scratch.path().join(name));
    for Showing { flags, pages, cover } in BOOKS {
        let in_scratch = |word: &str| Some(scratch.path().join(word)).filter(|it| it.is_file());
        let flags =
            flags.split(' ').map(|word| in_scratch(word).unwrap_or(word.replace('~', " ").into()));
        let with_cover = cover.iter().flat_map(|_| ["--cover".into(), wrap.clone()]);
        hedgerow()
            .args(["book", "--seed", "1", "-o"])
            .arg(&book)
            .args(flags.chain(with_cover))
            .run()?;
        if let Some(name) = cover {
            cmd!(shell, "pdftoppm -png -scale-to 1000 -singlefile {wrap} {FOLDER}/{name}").run()?;
        }
        for (page, name) in *pages {
            cmd!(
                shell,
                "pdftoppm -png -scale-to 640 -singlefile -f {page} -l {page} {book} {FOLDER}/{name}"
            )
            .run()?;
        }
    }
    Ok(())
}
