//! `hedgerow book` as a self-publisher uses it, read back with poppler.

mod toolkit;

use std::fs;

use toolkit::Desk;

fn text(desk: &Desk) -> Vec<String> {
    desk.tool("pdftotext -raw b.pdf -").split_terminator('\u{c}').map(str::to_owned).collect()
}

/// A page, rendered at `PER_MM` pixels a millimetre.
struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

const PER_MM: f64 = 4.0;

impl Picture {
    fn of(desk: &Desk, page: usize) -> Self {
        desk.tool(&format!("pdftoppm -r 101.6 -f {page} -l {page} -singlefile b.pdf page"));
        let file = desk.read("page.ppm");
        let parts: Vec<_> = file.splitn(4, |&byte| byte == b'\n').collect();
        let width = str::from_utf8(parts[1]).unwrap().split(' ').next().unwrap().parse().unwrap();
        Self { width, pixels: parts[3].as_chunks().0.to_vec() }
    }

    /// The blank at the left and at the right, in millimetres.
    fn margins(&self) -> [f64; 2] {
        let inked = (0..self.pixels.len()).filter(|&at| self.pixels[at][0] < 200);
        let columns: Vec<usize> = inked.map(|at| at % self.width).collect();
        let [left, right] = [columns.iter().min(), columns.iter().max()].map(Option::unwrap);
        [*left, self.width - 1 - right].map(|pixels| pixels as f64 / PER_MM)
    }

    fn is_grey(&self) -> bool {
        self.pixels.iter().all(|[red, green, blue]| red == green && green == blue)
    }

    /// How far from the middle of the maze its green marks and its red marks are, on average.
    fn distances_of_the_ends(&self) -> [f64; 2] {
        let middle = (self.width as f64 / 2.0, (self.pixels.len() / self.width) as f64 / 2.0);
        [[0x1a, 0x98, 0x50], [0xd7, 0x30, 0x1f]].map(|colour| {
            let marks: Vec<_> =
                (0..self.pixels.len()).filter(|&at| self.pixels[at] == colour).collect();
            let distance = |at: &usize| {
                ((at % self.width) as f64 - middle.0).hypot((at / self.width) as f64 - middle.1)
            };
            marks.iter().map(distance).sum::<f64>() / marks.len() as f64 / PER_MM
        })
    }
}

#[test]
fn any_page_size_is_kept_upright() {
    let desk = Desk::new();
    for (paper, points) in
        [("6x9", "432 x 648"), ("170x240mm", "481.89 x 680.315"), ("letter --bound", "612 x 792")]
    {
        desk.run(&format!("book -o b.pdf --count 2 --text Alexander --paper {paper}"));
        assert!(desk.tool("pdfinfo b.pdf").contains(points), "{paper}");
    }
}

#[test]
fn the_gutter_grows_with_the_book_and_numbers_are_on_the_outer_edge() {
    let desk = Desk::new();
    for (count, inner) in [(4, 13.175), (150, 16.35)] {
        desk.run(&format!(
            "book -o b.pdf --paper 6x9 --margin 1cm --size 6 --no-cover --count {count}"
        ));
        for (page, expected) in [(1, [inner, 10.0]), (2, [10.0, inner])] {
            let margins = Picture::of(&desk, page).margins();
            assert!((0..2).all(|side| (margins[side] - expected[side]).abs() < 0.9), "{margins:?}");
            let corner = if page == 1 { 370 } else { 0 };
            let number = desk.tool(&format!(
                "pdftotext -f {page} -l {page} -x {corner} -y 600 -W 60 -H 48 b.pdf -"
            ));
            assert_eq!(number.trim(), page.to_string());
        }
    }
}

#[test]
fn black_ink_leaves_no_colour_on_any_page() {
    let desk = Desk::new();
    for (flag, is_grey) in [("", false), (" --black-ink", true)] {
        desk.run(&format!("book -o b.pdf --paper a5 --count 1 --mask heart{flag}"));
        assert!((1..=3).all(|page| Picture::of(&desk, page).is_grey() == is_grey));
    }
}

#[test]
fn a_book_has_its_front_pages_its_numbers_and_its_own_words() {
    let desk = Desk::new();
    fs::write(desk.path("w.txt"), "\u{feff}# Mine\r\nMaze = Reto {n}\r\ntask=\r\n").unwrap();
    desk.run(
        "book -o b.pdf --paper 6x9 --count 10 --size 6 --no-cover --title-page --author Ana \
         --copyright ©~Ana --copyright ISBN~1 --first-number 51 --answers-per-page 9 \
         --language es --words w.txt --hide code,rating,name",
    );
    let pages = text(&desk);
    assert_eq!(pages.len(), 2 + 10 + 2);
    assert_eq!(pages[0].trim(), "Libro de laberintos\n10 laberintos\nAna");
    assert!(pages[1].contains("© Ana") && pages[1].contains("ISBN 1"));
    assert_eq!(
        Vec::from_iter(pages[2].split_whitespace()).join(" "),
        "Reto 51 Libro de laberintos 3"
    );
    assert_eq!(pages[12].matches("Solución").count(), 9);
    assert!(pages[13].starts_with("Solución 60 página 12"), "{}", pages[13]);
}

#[test]
fn no_english_is_left_in_another_language() {
    let desk = Desk::new();
    for language in ["es", "fr", "de", "pt", "es --puzzle minotaur --difficulty 2"] {
        desk.run(&format!("book -o b.pdf --count 2 --seed 1 --language {language}"));
        let all = text(&desk).concat();
        for english in ["Maze", "mazes", "Answer", "ifficulty", " the ", "moves", "wait"] {
            assert!(!all.contains(english), "{language}: {english}");
        }
    }
}

#[test]
fn outlines_take_turns_from_a_list_or_a_folder() {
    let desk = Desk::new();
    fs::create_dir(desk.path("art")).unwrap();
    fs::write(desk.path("art/.DS_Store"), [0, 1]).unwrap();
    desk.refuses("book -o b.pdf --mask art", "no outline");
    for (name, picture) in [("l", "##..\n##..\n####\n"), ("t", "######\n..##..\n..##..\n")] {
        fs::write(desk.path(&format!("art/{name}.txt")), picture).unwrap();
    }
    desk.run("book -o b.pdf --count 4 --size 12 --seed 1 --masks art heart star");
    let all = text(&desk).concat();
    let codes = all.split("Code ").skip(1).map(|rest| rest.split_whitespace().next().unwrap());
    let outlines: Vec<_> = codes
        .map(|code| hedgerow_maze::Recipe::from_code(code).unwrap().unwrap().outline)
        .collect();
    assert!(outlines.len() == 4 && (1..4).all(|at| !outlines[..at].contains(&outlines[at])));
}

#[test]
fn a_round_maze_can_be_left_from_its_centre() {
    let desk = Desk::new();
    desk.run("book -o b.pdf --count 1 --no-cover --shape circle --size 6 --swap-ends");
    let [start, goal] = Picture::of(&desk, 1).distances_of_the_ends();
    assert!(start < 10.0 && goal > 60.0, "{start} {goal}");
}

#[test]
fn a_slip_is_named() {
    let desk = Desk::new();
    for (flags, reason) in [
        ("--paper 170x240", "170x240mm"),
        ("--paper big", "6x9"),
        ("--paper nanxinf", "100 to 1200"),
        ("--margin 90", "margin"),
        ("--paper 4x4 --per-page 6", "no room"),
        ("--answers-per-page 0", "1 to 9"),
        ("--hide maze", "rating"),
    ] {
        desk.refuses(&format!("book -o b.pdf {flags}"), reason);
    }
    for (words, reason) in [
        ("\nmaize = x", "line 2: there is no phrase"),
        ("maze = {number}", "`Maze {n}`"),
        ("maze: x", "a line like"),
    ] {
        fs::write(desk.path("w.txt"), words).unwrap();
        desk.refuses("book -o b.pdf --words w.txt", reason);
    }
}
