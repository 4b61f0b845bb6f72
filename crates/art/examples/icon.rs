//! Prints the site's icon, which is kept as crates/web/static/icon.svg.

use hedgerow_art::{Figure, Pose};

fn main() {
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">"#);
    println!(r##"<rect width="100" height="100" rx="22" fill="#2b6a35"/>"##);
    println!(
        r##"<path d="M38 13H87V62M87 87H13V13M13 38H25M62 13V25" fill="none" stroke="#6dbb4f" stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>"##
    );
    let hero = Figure::HERO.draw(Pose::default()).svg();
    println!(r#"<svg x="7" y="7" width="86" height="86">{hero}</svg>"#);
    println!("</svg>");
}
