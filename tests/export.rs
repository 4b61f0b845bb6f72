//! `hedgerow export`, through the binary.

mod toolkit;

use std::fs;

use toolkit::Desk;

#[test]
fn a_maze_survives_a_chain_of_formats() {
    let desk = Desk::new();
    let text = desk.run("generate --seed 5 --loops 10").out;
    fs::write(desk.path("0.txt"), &text).unwrap();
    for pair in ["0.txt", "1.json", "2.hrm", "3.ascii", "4.mouse", "5.code"].windows(2) {
        desk.run(&format!("export {} -o {}", pair[0], pair[1]));
    }
    assert_eq!(desk.run("export 5.code").out, text);
}

#[test]
fn a_pdf_has_its_title_as_typed_and_a_page_that_suits_it() {
    let desk = Desk::new();
    desk.run("generate --size 30x10 -o m.hrm");
    desk.run(
        "export m.hrm --paper letter --heat --solution --title Zoë's~<b>~&~(mazes)\\ -o m.pdf",
    );
    let code = desk.run("export m.hrm --format code").out;
    let text = format!("Zoë's <b> & (mazes)\\\n\nCode {code}");
    assert_eq!(desk.tool("pdftotext m.pdf -").trim(), text.trim());
    assert!(desk.tool("pdfinfo m.pdf").contains("792 x 612 pts"));

    // The page grows rather than cut off cells of the size that was asked for.
    desk.run("export m.hrm --cell-size 25.4 -o large.pdf");
    let info = desk.tool("pdfinfo large.pdf");
    let width = info.split("Page size:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!((30.0 * 72.0..35.0 * 72.0).contains(&width.parse::<f64>().unwrap()));
}

#[test]
fn a_solution_that_does_not_exist_is_reported() {
    let desk = Desk::new();
    let blocked = "#######\n#S # E#\n#######\n";
    fs::write(desk.path("m.txt"), blocked).unwrap();
    let said = desk.ends_with(1, "export m.txt --solution --format blocks");
    assert_eq!(said.out, blocked);
    assert!(said.err.contains("no way through"));
    desk.run("export m.txt --format blocks");
}

#[test]
fn a_png_of_a_long_maze_shrinks_its_cells_and_then_has_a_pixel_a_tile() {
    let desk = Desk::new();
    for (size, widths) in [("10000x2", 60_000..65_536), ("20000x20", 40_001..40_002)] {
        desk.run(&format!("generate --size {size} -o m.png"));
        let width = u32::from_be_bytes(desk.read("m.png")[16..20].try_into().unwrap());
        assert!(widths.contains(&width), "{size}: {width}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_picture_that_cannot_fit_in_memory_is_refused_at_once() {
    for format in ["svg", "png", "pdf"] {
        let script =
            r#"ulimit -v 1000000 && exec "$0" generate --shape hex --size 2048 --format "$1""#;
        let mut capped = std::process::Command::new("sh");
        let output =
            capped.args(["-c", script, env!("CARGO_BIN_EXE_hedgerow"), format]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains("GiB of memory"), "{message}");
    }
}
