//! The language that the system asks for.

use hedgerow_game::Words;

/// English, if it asks for none that the catalogue has.
pub fn system_language() -> Words {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    #[allow(unused_mut, reason = "only Windows adds to them")]
    let mut locales = asked_for(variable);
    #[cfg(windows)]
    if locales.is_empty() {
        locales.extend(sys_locale::get_locales());
    }
    locales.iter().find_map(|locale| Words::for_locale(locale)).unwrap_or_default()
}

/// As gettext ranks them: the list in `LANGUAGE`, unless the locale is plain `C`, and then the locale.
fn asked_for(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable);
    let list = variable("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    list.iter().flat_map(|list| list.split(':').map(String::from)).chain(locale).collect()
}
