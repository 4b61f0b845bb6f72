//! Names in any script, and mazes that teach, read back with poppler.
//!
//! The system needs fonts for Arabic, Hebrew, Devanagari, Chinese and Korean, which
//! `cargo xtask test` installs.

mod toolkit;

use std::fs;

use hedgerow_maze::Maze;
use toolkit::Desk;

/// Without the marks that poppler puts round text that runs from right to left.
fn pages(desk: &Desk, file: &str) -> Vec<String> {
    let text =
        desk.tool(&format!("pdftotext {file} -")).replace(['\u{202a}', '\u{202b}', '\u{202c}'], "");
    text.split_terminator('\u{c}').map(str::to_owned).collect()
}

fn class(desk: &Desk, names: &str, flags: &str) -> String {
    fs::write(desk.path("class.txt"), names).unwrap();
    desk.run(&format!(
        "book -o b.pdf --names class.txt --no-cover --seed 1 --answers key.pdf{flags}"
    ))
    .err
}

fn first_page(desk: &Desk) -> Vec<u8> {
    desk.tool("pdftoppm -gray -r 100 -singlefile -H 150 b.pdf page");
    desk.read("page.pgm")
}

/// The width of the heading, in points.
fn heading_width(desk: &Desk) -> f64 {
    let boxes = desk.tool("pdftotext -l 1 -bbox b.pdf -");
    let edge =
        |name| boxes.split(name).nth(1).unwrap().split('"').nth(1).unwrap().parse::<f64>().unwrap();
    edge("xMax") - edge("xMin")
}

#[test]
fn every_name_prints_and_can_be_searched_for() {
    let desk = Desk::new();
    let names = ["美咲", "محمد علي", "שרה", "प्रिया", "민준", "Ελένη", "Олег", "Nguyễn", "Ann 李"];
    assert!(!class(&desk, &names.join("\n"), "").contains("warning"));
    let (sheets, key) = (pages(&desk, "b.pdf"), pages(&desk, "key.pdf").concat());
    for (sheet, name) in sheets.iter().zip(names) {
        assert!(sheet.starts_with(name) && key.contains(name), "{name}: {sheet}{key}");
    }
}

#[test]
fn an_unclear_list_is_refused_with_its_columns_and_flags_settle_it() {
    let desk = Desk::new();
    let list = "Roth,Ivo,2018-03-04,Owls\nVega,Una,2018-05-06,Foxes\n";
    fs::write(desk.path("class.txt"), list).unwrap();
    for (flags, reason) in [
        ("", "The columns are 1 (Roth), 2 (Ivo), 3 (2018-03-04), 4 (Owls)"),
        (" --name-column 5", "no column 5"),
        (" --name-column 3", "which is not a name"),
        (" --name-column 2 --group-column D", "--groups red=2"),
        (" --name-column 2 --groups owls=2", "--group-column"),
    ] {
        desk.refuses(&format!("book -o b.pdf --names class.txt{flags}"), reason);
    }
    let headed = format!("Oak class\nAchternaam,Roepnaam,Geboren,Tafel\n{list}");
    for (list, columns) in [
        (list, "2,1 --group-column 4"),
        (&headed, "roepnaam --name-column Achternaam --group-column Tafel"),
    ] {
        let said = class(&desk, list, &format!(" --name-column {columns} --groups owls=5,foxes=2"));
        assert!(said.contains("difficulties: Foxes=2.0, Owls=5.0"), "{said}");
        let (sheets, key) = (pages(&desk, "b.pdf"), pages(&desk, "key.pdf").concat());
        assert_eq!(
            Vec::from_iter(sheets.iter().flat_map(|it| it.lines().next())),
            ["Ivo Roth", "Una Vega"]
        );
        assert!(["2018", "Owls"].iter().all(|it| !(sheets.concat() + &key).contains(it)));
    }
    assert!(
        !class(&desk, "Name,Group\nIvo,Owls\n", " --group-column none").contains("difficulties")
    );
}

#[test]
fn letters_are_shaped() {
    let desk = Desk::new();
    let [composed, decomposed] = ["Zoë Nguyễn", "Zoe\u{308} Nguye\u{302}\u{303}n"].map(|name| {
        class(&desk, name, "");
        first_page(&desk)
    });
    assert!(composed == decomposed);

    // Arabic letters are much narrower when they join.
    let [joined, alone] = ["سسسس", "س"].map(|name| {
        class(&desk, name, "");
        heading_width(&desk)
    });
    assert!(joined > 2.0 * alone && joined < 3.6 * alone, "{joined} {alone}");
}

#[test]
fn a_name_that_no_font_has_is_told_of_and_the_class_is_still_printed() {
    let desk = Desk::new();
    let said = class(&desk, "A\u{10fffd}\nZoë\nB\u{10fffc}\n", "");
    assert!(said.contains("2 of the names") && said.contains("A\u{10fffd}, B\u{10fffc}"), "{said}");
    let sheets = pages(&desk, "b.pdf");
    assert!(
        sheets[0].starts_with("Maze 1")
            && sheets[0].contains("Name")
            && sheets[1].starts_with("Zoë")
    );

    // The second is an emoji that no font has.
    class(&desk, "A\u{10fffd}\nAmy \u{1faff}\n", " --per-page 2");
    let sheet = &pages(&desk, "b.pdf")[0];
    assert!(sheet.contains("Name") && sheet.contains("Amy"), "{sheet}");
}

#[test]
fn a_font_that_is_named_comes_before_the_system_s() {
    let desk = Desk::new();
    class(&desk, "محمد", "");
    let usual = first_page(&desk);
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mono = system.faces().find(|face| face.post_script_name == "DejaVuSansMono").unwrap();
    fs::write(
        desk.path("mono.ttf"),
        system.with_face_data(mono.id, |bytes, _| bytes.to_vec()).unwrap(),
    )
    .unwrap();
    class(&desk, "محمد", " --font mono.ttf");
    assert!(first_page(&desk) != usual && pages(&desk, "b.pdf")[0].starts_with("محمد"));
    desk.refuses("book -o b.pdf --font class.txt", "not a TrueType or OpenType font");
    desk.refuses("book -o b.pdf --font gone.ttf", "gone.ttf");
}

#[test]
fn a_word_in_any_script_is_an_outline_whose_code_needs_no_font() {
    let desk = Desk::new();
    for (word, has_own_letters) in [
        ("Nguyễn", true),
        ("Женя", true),
        ("Ελένη", true),
        ("美咲", false),
        ("محمد", false),
        ("प्रिया", false),
    ] {
        let code = desk.run(&format!("generate --format code --seed 1 --text {word}")).out;
        let maze = Maze::from_code(code.trim()).unwrap();
        assert!(maze.grid().is_outlined() && maze.grid().cell_count() > 500, "{word}");
        assert_eq!(code.len() < 64, has_own_letters, "{word}");
    }
    let code = |word: &str| desk.run(&format!("generate --format code --seed 1 --text {word}")).out;
    assert_eq!(code("Nguye\u{302}\u{303}n"), code("Nguyễn"));
}

#[test]
fn each_child_can_have_their_own_name_as_a_maze() {
    let desk = Desk::new();
    class(&desk, "Charlotte Smith\nBo\n", " --text {name}");
    for (sheet, name) in pages(&desk, "b.pdf").iter().zip(["Charlotte", "Bo"]) {
        let code = sheet.split("Code ").nth(1).unwrap().split_whitespace().next().unwrap();
        let outline = Maze::from_code(code).unwrap().recipe().unwrap().outline.clone();
        assert_eq!(outline, hedgerow_maze::Outline::text(name).ok());
    }
    desk.refuses("book -o b.pdf --text {name}", "--names");
}

#[test]
fn one_maze_is_shuffled_and_the_rest_stay() {
    let desk = Desk::new();
    let book = |flags: &str| {
        desk.run(&format!("book -o b.pdf --count 4 --no-cover --seed 1 --first-number 11{flags}"));
        pages(&desk, "b.pdf")[..4].to_vec()
    };
    let [first, once, twice] = ["", " --shuffle 12", " --shuffle 12,12"].map(book);
    assert!([0, 2, 3].iter().all(|&page| first[page] == once[page] && once[page] == twice[page]));
    assert!(first[1] != once[1] && once[1] != twice[1] && twice[1] != first[1]);
    desk.refuses("book -o b.pdf --count 4 --seed 1 --shuffle 5", "no maze of that number");
}

#[test]
fn a_lesson_is_printed_with_what_to_do() {
    let desk = Desk::new();
    for (flags, expected) in [
        ("--spell {name}", &["letters of: Maximilian", "x"][..]),
        ("--count-in 7", &["Count in 7s: 7, 14, 21", "77", "84"]),
        ("--alphabet --language es", &["abecedario", "Ñ", "Z"]),
        ("--times 9 --shape hex", &["At each sum", "×9"]),
    ] {
        assert!(!class(&desk, "Maximilian Roth", &format!(" {flags}")).contains("too small"));
        let sheet = &pages(&desk, "b.pdf")[0];
        assert!(expected.iter().all(|it| sheet.contains(it)), "{flags}: {sheet}");
    }
    for (flags, reason) in [
        ("--times 7 --loops 10", "leave out --loops"),
        ("--times 0", "tables go from 1"),
        ("--add 2", "range"),
        ("--count-in 0", "steps of 1"),
        ("--spell ...", "from 1 to 120 letters"),
        ("--alphabet --size 4", "raise --size"),
    ] {
        desk.refuses(&format!("book -o b.pdf --count 1 {flags}"), reason);
    }
}
