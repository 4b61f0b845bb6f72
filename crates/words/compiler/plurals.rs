//! CLDR's plural categories for whole numbers, as conditions on `#`.

type Categories = &'static [(&'static str, &'static str)];

const MILLIONS: (&str, &str) = ("many", "# != 0 && # % 1000000 == 0");

/// Whatever is in none of its language's categories is `other`.
pub fn categories(tag: &str) -> Option<Categories> {
    match tag {
        "de" | "en" => Some(&[("one", "# == 1")]),
        "es" => Some(&[("one", "# == 1"), MILLIONS]),
        "fr" | "pt" => Some(&[("one", "# <= 1"), MILLIONS]),
        _ => None,
    }
}

pub fn condition(tag: &str, category: &str) -> Option<String> {
    let categories = categories(tag)?;
    if category == "other" {
        let negated: Vec<_> = categories.iter().map(|(_, rule)| format!("!({rule})")).collect();
        return Some(negated.join(" && "));
    }
    categories.iter().find(|(name, _)| *name == category).map(|(_, rule)| rule.to_string())
}
