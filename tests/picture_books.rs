//! Picture books and paperbacks, read back as a buyer and as a printer would.

mod ink;
mod toolkit;

use std::collections::BTreeSet;
use std::fs;

use toolkit::Desk;

/// A yellow duck with a red beak and a black eye. No cell of an easy maze fits in its head.
const DUCK: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\
    <path d='M84 13L99 18 84 23Z' fill='#f00'/><path d='M72 20H80V60H72Z' fill='#fd0'/>\
    <circle cx='77' cy='17' r='9' fill='#fd0'/><circle cx='79' cy='15' r='2'/>\
    <ellipse cx='45' cy='65' rx='43' ry='32' fill='#fd0'/></svg>";
const SAVED: &str = include_str!("fixtures/v1-book.json");

fn pages(desk: &Desk, file: &str) -> Vec<String> {
    let text = desk.tool(&format!("pdftotext -raw {file} -"));
    text.split_terminator('\u{c}')
        .map(|it| Vec::from_iter(it.split_whitespace()).join(" "))
        .collect()
}

fn after(label: &str, page: &str) -> Option<String> {
    Some(page.split_once(label)?.1.split_whitespace().next()?.to_owned())
}

fn codes(desk: &Desk) -> Vec<String> {
    pages(desk, "b.pdf").iter().filter_map(|page| after("Code ", page)).collect()
}

/// The width, and the pixels at two to a millimetre.
fn picture(desk: &Desk, file: &str, page: usize) -> (usize, Vec<[u8; 3]>) {
    desk.tool(&format!("pdftoppm -r 50.8 -f {page} -l {page} -singlefile {file} page"));
    let file = desk.read("page.ppm");
    let parts: Vec<_> = file.splitn(4, |&byte| byte == b'\n').collect();
    let width = str::from_utf8(parts[1]).unwrap().split(' ').next().unwrap().parse().unwrap();
    (width, parts[3].as_chunks().0.to_vec())
}

fn size_in_inches(desk: &Desk, file: &str) -> [f64; 2] {
    let info = desk.tool(&format!("pdfinfo {file}"));
    let words = Vec::from_iter(info.split_once("Page size:").unwrap().1.split_whitespace());
    [words[0], words[2]].map(|points| points.parse::<f64>().unwrap() / 72.0)
}

#[test]
fn each_page_is_another_errand_with_a_picture_at_each_end() {
    let desk = Desk::new();
    desk.run(
        "book -o b.pdf --theme garden --count 24 --size 6 --seed 48 --no-cover --hide code,name",
    );
    let pages = pages(&desk, "b.pdf");
    assert!(pages[0].contains("Help the Hedgehog find the apple."), "{}", pages[0]);
    let lines = pages[..24].iter().map(|it| it.replace(|it: char| it.is_ascii_digit(), ""));
    assert_eq!(BTreeSet::from_iter(lines).len(), 24);
    assert!(!pages.concat().contains("Difficulty") && !pages.concat().contains("the dot"));

    // The way in is at the top left, and the way out at the bottom right.
    let (width, pixels) = picture(&desk, "b.pdf", 1);
    for (left, top) in [(15, 38), (150, 235)] {
        let square =
            (0..80 * 80).map(|at| pixels[(2 * top + at / 80) * width + 2 * left + at % 80]);
        let [black, white] = [0..60, 200..256].map(|it| {
            square
                .clone()
                .filter(|pixel| pixel.iter().all(|&level| it.contains(&u16::from(level))))
                .count()
        });
        assert!(black > 100 && white > 3200, "line art at {left},{top}: {black} and {white}");
    }
}

#[test]
fn a_class_and_a_single_sheet_have_themes_in_their_language() {
    let desk = Desk::new();
    fs::write(desk.path("class.txt"), "Zoë\nОля\n").unwrap();
    desk.run("book -o b.pdf --theme winter --names class.txt --no-cover --language fr --seed 0");
    let sheets = pages(&desk, "b.pdf");
    assert!(
        sheets[0].starts_with("Zoë Emmène le rouge-gorge") && sheets[1].starts_with("Оля"),
        "{sheets:?}"
    );
    desk.run("book -o b.pdf --theme Night --count 1 --no-cover --language de --seed 1");
    assert!(pages(&desk, "b.pdf")[0].contains("Gutenachtgeschichte"));
}

#[test]
fn errands_of_ones_own_have_their_pictures_and_captions() {
    let desk = Desk::new();
    fs::create_dir(desk.path("mine")).unwrap();
    fs::write(desk.path("mine/duck.svg"), DUCK).unwrap();
    let write = |text: &str| fs::write(desk.path("mine/errands.txt"), text).unwrap();
    write(
        "# Ours\r\nduck.svg | Pond | Take Dot <home> | fast!\r\n\r\nowl\tduck.svg\tWho is there?",
    );
    let book = "book -o b.pdf --theme mine/errands.txt --count 3 --size 5 --no-cover";
    desk.run(book);
    for (page, line) in
        pages(&desk, "b.pdf").iter().zip(["Take Dot <home> | fast!", "Who is there?", "Take Dot"])
    {
        assert!(page.contains(line), "{page}");
    }
    assert!(
        picture(&desk, "b.pdf", 1)
            .1
            .iter()
            .filter(|&&it| it[0] > 240 && it[1] > 200 && it[2] < 30)
            .count()
            > 1500
    );
    assert!(ink::of_pages(&desk.read("b.pdf"))[..3].iter().all(|page| page.images == 1));

    for (text, reason) in [
        ("owl | moon | a\nowl, moon, b", "line 2: expected the start's picture"),
        ("owl | mooon | a", "the built-in ones are dormouse"),
        ("errands.txt | moon | a", "not a PNG"),
        ("owl | moon | Go, {name}!", "--names"),
        ("", "from 1 to 1000 errands"),
    ] {
        write(text);
        desk.refuses(book, reason);
    }
    desk.refuses("book -o b.pdf --theme gardn", "choose from garden, cottage");
}

#[test]
fn clip_art_keeps_its_features_round_an_easy_maze() {
    let desk = Desk::new();
    fs::write(desk.path("duck.svg"), DUCK).unwrap();
    let said =
        desk.run("book -o b.pdf --mask duck.svg --count 1 --difficulty 2 --no-cover --seed 1");
    assert!(!said.err.contains("warning"), "{}", said.err);
    let rating: f64 = after("Difficulty ", &pages(&desk, "b.pdf")[0]).unwrap().parse().unwrap();
    assert!((1.5..=2.5).contains(&rating), "{rating}");
    let (width, pixels) = picture(&desk, "b.pdf", 1);
    let in_the_head = |is_it: fn([u8; 3]) -> bool| {
        let head = (160..280).flat_map(|y| (260..width).map(move |x| y * width + x));
        head.filter(|&at| is_it(pixels[at])).count()
    };
    assert!(
        in_the_head(|[red, green, blue]| red > 240 && green < 150 && green == blue) > 300,
        "a beak"
    );
    assert!(
        in_the_head(|[red, green, blue]| red > 240 && green > 200 && blue < 60) > 2000,
        "a head"
    );
}

#[test]
fn one_book_mixes_every_kind_and_neighbours_differ() {
    let desk = Desk::new();
    desk.run("book -o b.pdf --count 10 --difficulty 2-3 --seed 1 --no-cover --puzzle ice,none,keys+growth --masks diamond --alphabet");
    let kind =
        |page: &String| match ["slide", "key", "alphabet"].iter().find(|it| page.contains(*it)) {
            Some(word) => word,
            None if hedgerow_maze::Maze::from_code(&after("Code ", page).unwrap())
                .unwrap()
                .grid()
                .is_outlined() =>
            {
                "outline"
            }
            None => "plain",
        };
    let kinds = Vec::from_iter(pages(&desk, "b.pdf")[..10].iter().map(kind));
    assert_eq!(kinds, ["slide", "plain", "key", "alphabet", "outline"].repeat(2));

    // A diamond is rated above a square of its size, so sorting would gather the diamonds.
    desk.run("book -o b.pdf --count 12 --size 14 --seed 1 --masks diamond none");
    let is_outlined =
        |code: &String| hedgerow_maze::Maze::from_code(code).unwrap().grid().is_outlined();
    let outlined = Vec::from_iter(codes(&desk).iter().map(is_outlined));
    assert!(outlined.len() == 12 && outlined.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_longer_book_and_a_bound_one_keep_the_mazes() {
    let desk = Desk::new();
    let book = |flags: &str| {
        desk.run(&format!("book -o b.pdf --seed 4 --difficulty 2-5 --count {flags}"));
        BTreeSet::from_iter(codes(&desk))
    };
    let short = book("7");
    assert!(short.len() == 7 && short.is_subset(&book("12")) && short == book("7 --bound"));
}

#[test]
fn a_font_sets_all_the_text_and_walls_are_as_wide_as_asked() {
    let desk = Desk::new();
    fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/crates/formats/assets/Fredoka.ttf"),
        desk.path("f.ttf"),
    )
    .unwrap();
    for (flag, has_built_in) in [("", true), (" --font f.ttf", false)] {
        desk.run(&format!("book -o b.pdf --count 1 --size 6{flag}"));
        assert_eq!(desk.tool("pdffonts b.pdf").contains("DejaVu"), has_built_in);
        assert!(pages(&desk, "b.pdf")[1].contains("Maze 1"));
    }
    for (flags, points) in [("3pt", 3.0), ("2 --theme garden", 2.0 * 72.0 / 25.4)] {
        desk.run(&format!("book -o b.pdf --count 1 --size 9 --no-cover --wall-width {flags}"));
        assert!(
            ink::of_pages(&desk.read("b.pdf"))[0].lines.iter().any(|it| (it - points).abs() < 0.01)
        );
    }
    desk.refuses("book -o b.pdf --count 1 --size 40 --wall-width 5", "lower --wall-width");
    desk.refuses("book -o b.pdf --wall-width nan", "from 0.05 to 10 mm");
}

#[test]
fn a_hard_book_gets_harder_within_a_pencils_size() {
    let desk = Desk::new();
    let said = desk.run("book -o b.pdf --difficulty 8-10 --paper 8.5x11 --count 8 --seed 1");
    assert!(!said.err.contains("pencil"), "{}", said.err);
    let ratings = pages(&desk, "b.pdf").into_iter().filter_map(|it| after("Difficulty ", &it));
    let ratings = Vec::from_iter(ratings.map(|it| it.parse::<f64>().unwrap()));
    assert!(
        ratings.is_sorted() && (8.0..8.9).contains(&ratings[0]) && ratings[7] >= 9.4,
        "{ratings:?}"
    );
    let mut codes = pages(&desk, "b.pdf").into_iter().filter_map(|it| after("Code ", &it));
    let last = desk.run(&format!("inspect {}", codes.next_back().unwrap())).out;
    assert!(last.contains("Bridges"), "{last}");
}

#[test]
fn a_bound_book_has_no_line_type_or_grey_too_fine_for_kdp() {
    let desk = Desk::new();
    fs::write(desk.path("duck.svg"), DUCK).unwrap();
    fs::write(desk.path("l.txt"), "##..\n##..\n####\n").unwrap();
    let long = "A~title~that~goes~on~and~on,~".repeat(4);
    for flags in [
        "6x9 --count 4 --difficulty 6-8 --black-ink",
        "5x8 --count 6 --per-page 6 --language de",
        "6x9 --count 4 --per-page 4 --masks duck.svg l.txt --black-ink --link https://example.org/",
        "6x9 --count 3 --masks l.txt cat --difficulty 4",
        "5x8 --count 3 --times 12 --divide 12 --add 1000 --alphabet --black-ink",
        "6x9 --count 4 --puzzle minotaur,ice,levers,growth --difficulty 3",
        "8.5x11 --count 8 --theme garden --puzzle none,keys --count-in 25 --title-page",
        "5x8 --count 4 --theme wood --per-page 2 --language fr --black-ink",
        &format!("5x8 --count 2 --title {long}"),
    ] {
        let said = desk.run(&format!("book -o b.pdf --seed 1 --paper {flags}"));
        assert!(!said.err.contains("points"), "{flags}: {}", said.err);
        for (page, inks) in
            (1..).zip(ink::of_pages(&desk.read("b.pdf"))).filter(|it| !it.1.lines.is_empty())
        {
            let [line, size, tint] =
                [&inks.lines, &inks.type_sizes, &inks.tints].map(|it| ink::least(it));
            assert!(
                line >= 0.75 && size >= 7.0 && tint >= 0.1,
                "{flags}, page {page}: {line} {size} {tint}"
            );
        }
    }
    // Loose sheets are left as fine as they come, which shows that this reading can fail.
    desk.run("book -o b.pdf --seed 1 --paper 6x9 --count 4 --difficulty 6-8 --loose");
    assert!(ink::least(&ink::of_pages(&desk.read("b.pdf"))[5].lines) < 0.75);
}

#[test]
fn answers_that_would_be_too_fine_have_fewer_on_a_page() {
    let desk = Desk::new();
    let book = "book -o b.pdf --seed 1 --paper 5x8 --count 4 --times 12 --no-cover";
    assert!(desk.run(&format!("{book} --loose")).err.contains("answers on page 5\n"));
    assert!(desk.run(book).err.contains("answers on pages 5-"));
    assert!(desk.run(&format!("{book} --answers-per-page 9")).err.contains("under the 7 points"));
}

#[test]
fn a_cover_is_sized_from_the_pages_and_the_paper() {
    let desk = Desk::new();
    for (flags, inches_a_page) in [("30", 0.002252), ("120 --stock cream --theme garden", 0.0025)] {
        let said = desk.run(&format!(
            "book -o b.pdf --cover c.pdf --paper 6x9 --size 6 --title Ours --count {flags}"
        ));
        assert!(!said.err.contains("warning"), "{}", said.err);
        let length = pages(&desk, "b.pdf").len();
        let [width, height] = size_in_inches(&desk, "c.pdf");
        let spine = length.next_multiple_of(2) as f64 * inches_a_page;
        assert!(
            (width - 12.25 - spine).abs() < 0.001 && (height - 9.25).abs() < 0.001,
            "{width} {height}"
        );
        // Only a thick book has its title on the spine as well.
        assert_eq!(pages(&desk, "c.pdf")[0].matches("Ours").count(), 1 + usize::from(length >= 79));
        assert!(ink::least(&ink::of_pages(&desk.read("c.pdf"))[0].type_sizes) >= 7.0);

        let (across, pixels) = picture(&desk, "c.pdf", 1);
        let at = |x: f64, y: f64| pixels[(50.8 * y) as usize * across + (50.8 * x) as usize];
        let corners = [(0.02, 0.02), (width - 0.04, 0.02), (0.02, 9.2), (width - 0.04, 9.2)];
        assert!(corners.iter().all(|&(x, y)| at(x, y) != [255; 3]), "it bleeds");
        let barcode = (0..400)
            .map(|it| at(3.92 + 0.1 * f64::from(it % 20), 7.72 + 0.058 * f64::from(it / 20)));
        assert!(barcode.into_iter().all(|it| it == [255; 3]));
    }
    desk.refuses("book -o b.pdf --cover ./b.pdf", "another file");
    desk.refuses("book -o b.pdf --cover c.png", "c.pdf");
}

#[test]
fn a_book_that_kdp_would_not_print_is_told_so() {
    let desk = Desk::new();
    for (flags, warning) in [
        ("6x9 --count 4", "with 24 to 828 pages, and this has 6"),
        ("6x9 --count 30 --stock colour", "with 72 to 600 pages"),
        ("8.5x11 --count 445 --stock cream", "with 24 to 550 pages, and this has 558"),
        ("9x12 --count 30", "from 4 to 8.5 inches wide"),
        ("6x9 --count 30 --wall-width 0.2", "0.75 points"),
    ] {
        let said = desk.run(&format!("book -o b.pdf --size 5 --paper {flags}"));
        assert!(said.err.contains(warning), "{flags}: {}", said.err);
    }
}

#[test]
fn a_long_letter_book_with_a_title_page_gets_a_gutter() {
    let desk = Desk::new();
    for (flags, has_gutter) in [
        ("30 --title-page", true),
        ("30", false),
        ("4 --title-page", false),
        ("30 --title-page --loose", false),
    ] {
        desk.run(&format!("book -o b.pdf --paper letter --size 5 --no-cover --count {flags}"));
        let (width, pixels) = picture(&desk, "b.pdf", 3);
        let left = (0..pixels.len()).filter(|&at| pixels[at][0] < 200).map(|at| at % width).min();
        assert_eq!(left.unwrap() > 2 * 17, has_gutter, "{flags}");
    }
}

#[test]
fn a_book_saved_in_the_first_version_opens_whole() {
    let desk = Desk::new();
    fs::write(desk.path("mine.json"), SAVED).unwrap();
    let said = desk.run("book mine.json -o b.pdf --cover c.pdf");
    assert!(!said.err.contains("--seed") && said.err.contains("--stock cream"), "{}", said.err);
    let (pages, inks) = (pages(&desk, "b.pdf"), ink::of_pages(&desk.read("b.pdf")));
    assert!(
        pages[0].starts_with("El libro de Dot 6 laberintos Ana") && pages[1].contains("© Ana"),
        "{pages:?}"
    );
    assert!(pages[2].starts_with("Reto 5 ¡Al agua, Dot!") && inks[2].images > 0, "{}", pages[2]);
    assert!(["hielo", "Cuenta de 3 en 3"].iter().all(|it| pages.concat().contains(it)));
    assert_eq!(size_in_inches(&desk, "b.pdf"), [8.0, 10.0]);

    desk.refuses("book mine.json -o b.pdf --count 3", "cannot be used with");
    for (text, reason) in [
        (SAVED.replace("\"hedgerow_book\": 1", "\"hedgerow_book\": 2"), "a newer Hedgerow"),
        (SAVED[..SAVED.len() / 2].to_owned(), "cut short or damaged"),
        (SAVED.replace("\"margin\"", "\"margn\""), "margn"),
        (SAVED.replacen("duck.svg", "drake.svg", 1), "no picture or font called \"drake.svg\""),
        ("{\"cells\": []}".to_owned(), "not a book that the print shop saved"),
    ] {
        fs::write(desk.path("mine.json"), text).unwrap();
        desk.refuses("book mine.json -o b.pdf", reason);
    }
}
