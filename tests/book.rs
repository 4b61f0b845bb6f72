//! `hedgerow book`, as poppler and a QR decoder see it.

mod toolkit;

use hedgerow_maze::{Maze, Shape};
use toolkit::Desk;

fn pages(desk: &Desk) -> Vec<String> {
    desk.tool("pdftotext -raw b.pdf -").split_terminator('\u{c}').map(str::to_owned).collect()
}

/// The word that follows each `label` in the text.
fn after(label: &str, text: &str) -> Vec<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    words.windows(2).filter(|pair| pair[0] == label).map(|pair| pair[1].to_owned()).collect()
}

fn mazes(desk: &Desk) -> Vec<Maze> {
    after("Code", &pages(desk).concat()).iter().map(|code| Maze::from_code(code).unwrap()).collect()
}

#[test]
fn the_usual_book_has_a_cover_mazes_that_get_harder_and_answers() {
    let desk = Desk::new();
    assert_eq!(
        desk.run("book -o b.pdf --seed 1").err,
        "wrote b.pdf: mazes on pages 2-21, answers on pages 22-26\n"
    );
    let (pages, mazes) = (pages(&desk), mazes(&desk));
    assert_eq!((pages.len(), mazes.len()), (1 + 20 + 5, 20));
    assert!(pages[0].starts_with("A Book of Mazes\n20 mazes"));
    for (number, page) in (1..).zip(&pages).skip(1) {
        assert_eq!(page.split_whitespace().last().unwrap(), number.to_string());
    }

    let numbers: Vec<_> = (1..=20).map(|number| number.to_string()).collect();
    assert_eq!(after("Maze", &pages[1..21].concat()), numbers);
    assert_eq!(after("Answer", &pages[21..].concat()), numbers);
    let ratings: Vec<_> = mazes.iter().map(|maze| maze.rating().unwrap().difficulty).collect();
    let printed: Vec<_> = ratings.iter().map(|rating| format!("{rating:.1}")).collect();
    assert_eq!(after("Difficulty", &pages.concat()), printed);
    assert!(printed.is_sorted() && ratings[0] < 2.0 && ratings[19] > 6.0, "{ratings:?}");

    let fonts = desk.tool("pdffonts b.pdf");
    assert_eq!(fonts.matches("yes yes yes").count(), fonts.lines().count() - 2, "{fonts}");
}

#[test]
fn nothing_is_printed_in_the_margins() {
    let desk = Desk::new();
    let long = "W".repeat(90);
    for flags in ["1", "2 --text Christopher", "4 --shapes tiles", "6 --link https://example.org/"]
    {
        desk.run(&format!(
            "book -o b.pdf --count 6 --seed 1 --title {long}~{long} --per-page {flags}"
        ));
        for page in 1..=pages(&desk).len() {
            // At a pixel a millimetre, as a PGM: three lines of header and then a byte a pixel.
            desk.tool(&format!(
                "pdftoppm -gray -r 25.4 -f {page} -l {page} -singlefile b.pdf page"
            ));
            let picture = desk.read("page.pgm");
            let parts: Vec<_> = picture.splitn(4, |&byte| byte == b'\n').collect();
            let size = str::from_utf8(parts[1]).unwrap().split_once(' ').unwrap();
            let [width, height] = [size.0, size.1].map(|side| side.parse::<usize>().unwrap());
            let ink: Vec<_> = (0..width * height).filter(|&at| parts[3][at] < 250).collect();
            let is_inside = |at: &usize| {
                (13..width - 13).contains(&(at % width))
                    && (13..height - 13).contains(&(at / width))
            };
            assert!(ink.len() > 500 && ink.iter().all(is_inside), "page {page} of {flags}");
        }
    }
}

#[test]
fn the_options_are_honoured_on_any_number_of_threads() {
    let desk = Desk::new();
    let words = "book -o b.pdf --count 9 --per-page 4 --difficulty 3-5 --shapes hex,tiles --seed 2 \
                 --paper letter --title Zoë's~<b>~&~(mazes)";
    let book = |threads| {
        assert!(desk.command(words).env("RAYON_NUM_THREADS", threads).status().unwrap().success());
        desk.read("b.pdf")
    };
    assert!(book("1") == book("4"));
    assert!(desk.tool("pdfinfo b.pdf").contains("612 x 792 pts"));
    let (pages, mazes) = (pages(&desk), mazes(&desk));
    assert_eq!(pages.len(), 1 + 3 + 2);
    assert!(pages[0].starts_with("Zoë's <b> & (mazes)\n"));
    let count = |shape| mazes.iter().filter(|maze| maze.grid().shape() == shape).count();
    assert_eq!((count(Shape::Hex), count(Shape::Tiles)), (5, 4));
    assert!(mazes.iter().all(|maze| (3.0..=5.0).contains(&maze.rating().unwrap().difficulty)));
}

#[test]
fn each_qr_code_opens_its_maze() {
    let desk = Desk::new();
    desk.run("book -o b.pdf --count 6 --per-page 6 --seed 3 --link https://example.org/play/#old");
    desk.tool("pdftoppm -gray -r 150 -f 2 -l 2 -singlefile b.pdf page");
    let scanned = desk.tool("zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable page.pgm");
    assert_eq!(scanned.lines().count(), 6);
    for code in after("Code", &pages(&desk)[1]) {
        assert!(scanned.lines().any(|link| link == format!("https://example.org/play/#{code}")));
    }
}

#[test]
fn a_class_gets_named_sheets_and_the_teacher_keeps_the_answers() {
    let desk = Desk::new();
    std::fs::write(
        desk.path("class.csv"),
        "\u{feff}Nguyễn,,\r\n\r\n\"O'Neil, Ann\"\r\n\"Zoë Lee\"\r\n",
    )
    .unwrap();
    let said = desk.run(
        "book -o b.pdf --names class.csv --answers key.pdf --no-cover --paper Letter --seed 1",
    );
    assert_eq!(said.err, "wrote b.pdf: mazes on pages 1-3\nwrote key.pdf: answers on page 1\n");
    let (pages, key) = (pages(&desk), desk.tool("pdftotext -raw key.pdf -"));
    assert_eq!(pages.len(), 3);
    for (number, (page, name)) in (1..).zip(pages.iter().zip(["Nguyễn", "O'Neil, Ann", "Zoë Lee"]))
    {
        assert!(page.starts_with(&format!("{name}\nMaze {number}, Code")), "{page}");
        assert!(key.contains(&format!("Answer {number} {name}, page {number}")), "{key}");
    }
    assert!(
        mazes(&desk).iter().all(|maze| (2.5..3.5).contains(&maze.rating().unwrap().difficulty))
    );

    std::fs::create_dir(desk.path("sub")).unwrap();
    std::fs::write(desk.path("class"), "Amy\n".repeat(12)).unwrap();
    desk.refuses("book -o class --names class", "another file");
    desk.refuses("book -o new.pdf --answers sub/../new.pdf", "another file");
    desk.run("book -o b.pdf --names class --size 10 --seed 1");
    assert!(!mazes(&desk).iter().map(|maze| maze.rating().unwrap().difficulty).is_sorted());

    for (list, reason) in [(&b"\n,\n"[..], "no name"), (b"Zo\xeb", "UTF-8")] {
        std::fs::write(desk.path("class.csv"), list).unwrap();
        desk.refuses("book -o b.pdf --names class.csv", reason);
    }
}

#[test]
fn each_child_gets_a_maze_at_their_level_and_is_not_told_it() {
    let desk = Desk::new();
    std::fs::write(desk.path("class.csv"), "Name,Group\nZoë,3\nAnn,1\nBo,2\n").unwrap();
    let said = desk.run("book -o b.pdf --names class.csv --difficulty 2-6 --no-cover --seed 1");
    assert!(said.err.starts_with("difficulties: 1=2.0, 2=4.0, 3=6.0"), "{}", said.err);
    let (pages, mazes) = (pages(&desk), mazes(&desk));
    for (index, (name, level)) in
        [("Zoë\n", 6.0), ("Ann\n", 2.0), ("Bo\n", 4.0)].into_iter().enumerate()
    {
        assert!(pages[index].starts_with(name) && !pages[index].contains("Difficulty"));
        assert!((mazes[index].rating().unwrap().difficulty - level).abs() <= 0.5);
    }
}

#[test]
fn easy_sheets_have_a_line_for_a_name_and_a_decision_to_make() {
    let desk = Desk::new();
    desk.run("book -o b.pdf --count 30 --difficulty 2 --seed 1");
    assert!(
        pages(&desk)[1..31]
            .iter()
            .all(|page| page.contains("Name") && page.contains("dot to the star"))
    );
    assert!(mazes(&desk).iter().all(|maze| maze.survey().decisions > 0));
}

#[test]
fn the_seed_that_is_reported_makes_the_same_book_or_series_again() {
    let desk = Desk::new();
    for (words, file) in
        [("book -o b.pdf --count 2", "b.pdf"), ("generate --count 2 -o m.csv", "m-2.csv")]
    {
        let (seed, first) = (after("--seed", &desk.run(words).err), desk.read(file));
        desk.run(&format!("{words} --seed {}", seed[0]));
        assert!(desk.read(file) == first, "{words}");
    }
}

#[test]
fn no_maze_comes_twice() {
    let desk = Desk::new();
    // A 2x2 grid has four mazes.
    desk.run("book -o b.pdf --size 2 --count 4 --seed 1");
    let mazes = mazes(&desk);
    assert!(mazes.len() == 4 && (1..4).all(|index| !mazes[..index].contains(&mazes[index])));
    desk.refuses("book -o b.pdf --size 2 --count 5 --seed 1", "only 4 different mazes");
}

#[test]
fn a_long_name_is_turned_sideways_and_fits_a_pencil() {
    let desk = Desk::new();
    assert!(!desk.run("book -o b.pdf --count 3 --seed 1 --text Alexander").err.contains("warning"));
    assert!(desk.tool("pdfinfo b.pdf").contains("841.89 x 595.276 pts"));
    assert_eq!(mazes(&desk).iter().filter(|maze| maze.grid().is_outlined()).count(), 3);
}

#[test]
fn narrow_passages_get_a_warning_that_says_what_to_change() {
    let warning = Desk::new().run("book -o b.pdf --count 2 --size 60 --per-page 6").err;
    assert!(warning.contains("too narrow for a pencil") && warning.contains("--per-page"));
}

#[test]
fn a_book_that_cannot_be_made_is_refused() {
    let desk = Desk::new();
    desk.refuses("book -o b.pdf --count 800", "1000 pages");
    desk.refuses("book -o b.pdf --count 18446744073709551615", "1000 pages");
    desk.refuses("book -o b.pdf --count 500 --size 2000", "cells in all");
    desk.refuses("book -o b.pdf --count 0", "at least one");
    desk.refuses("book -o b.pdf --per-page 3", "1, 2, 4 or 6");
    desk.refuses("book -o b.pdf --difficulty 6-2", "A <= B");
    desk.refuses("book -o b.pdf --title \u{10fffd}", "U+10FFFD");
    desk.refuses("book -o b.pdf --link example.org", "https://");
    desk.refuses("book -o b.svg", "b.pdf");
    desk.refuses("book -o b.docx", "b.pdf");
    desk.refuses("book -o b.pdf --answers ./b.pdf", "another file");
    desk.refuses("book -o b.pdf --difficulty easy", "5x5");
    assert_eq!(desk.files(), [""; 0]);
}
