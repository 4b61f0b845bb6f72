//! A panel as plain lines, with a number for each item.

use hedgerow_words::Words;

use crate::view::{Item, ItemId, ItemKind, Layout, Panel};
use crate::words::sentence;

/// The title, and all that stands above the items.
pub(super) fn heading(panel: &Panel, words: Words) -> Vec<String> {
    let stars = panel.stars.map(|stars| format!(" {}", closed(&words.menu_stars_won(stars))));
    let title = closed(&panel.title) + &stars.unwrap_or_default();
    let facts = Some(figures(&panel.facts)).filter(|facts| !facts.is_empty());
    [title]
        .into_iter()
        .chain(panel.lines.clone())
        .chain(facts)
        .chain(panel.copyable.iter().flat_map(|text| text.lines()).map(str::to_owned))
        .collect()
}

pub(super) fn recital(panel: &Panel, words: Words) -> Vec<String> {
    let mut lines = heading(panel, words);
    let open = panel.items.iter().enumerate().filter(|(_, item)| item.enabled);
    // Where labels are numbers, as in a calendar, a second numbering would clash with them.
    let has_numbers =
        panel.items.iter().any(|item| matches!(item.id, ItemId::Level(_) | ItemId::Day(_)));
    let mut last_garden = None;
    for (index, item) in open {
        // Where a map branches, it matters which garden a stage is in.
        let has_gardens = panel.layout == Layout::Trail && matches!(item.id, ItemId::Stage(_));
        let garden = item.place.garden.filter(|&it| last_garden.replace(it) != Some(it));
        if let Some(garden) = garden.filter(|_| has_gardens) {
            lines.push(words.adventure_in_garden(garden.name(words)));
        }
        lines.push(entry((!has_numbers).then_some(index + 1), item, words));
    }
    match panel.items.iter().filter(|item| !item.enabled).count() {
        0 => {}
        closed => lines.push(words.ear_closed(closed)),
    }
    if let Some(index) = panel.items.iter().position(|item| item.kind == ItemKind::Stepper) {
        lines.push(words.ear_stepper(index + 1));
    }
    lines
}

/// Only what differs, so that turning one value does not have the whole menu read again.
pub(super) fn changes(before: &Panel, panel: &Panel, words: Words) -> Vec<String> {
    let said = recital(before, words);
    recital(panel, words).into_iter().filter(|line| !said.contains(line)).collect()
}

/// Such as `Moves 3. Fewest 12.`
pub(super) fn figures(facts: &[(String, String)]) -> String {
    let facts = facts.iter().map(|(label, value)| sentence(&format!("{label} {value}")));
    facts.collect::<Vec<_>>().join(" ")
}

fn entry(number: Option<usize>, item: &Item, words: Words) -> String {
    let prefix = number.map(|number| format!("{number}: "));
    let mut line = prefix.unwrap_or_default() + &item.label;
    let is_news = |value: &String| {
        item.kind == ItemKind::Stepper || !value.is_empty() && value.parse().ok() != number
    };
    let value = item.value.clone().filter(is_news);
    let stars = item.stars.filter(|&stars| stars > 0).map(|stars| words.menu_stars_won(stars));
    value.into_iter().chain(stars).for_each(|more| line = format!("{line}, {more}"));
    line = format!("{} {}", closed(&line), item.hint);
    if item.kind == ItemKind::Text {
        line = format!("{line} {}", words.ear_text(&item.label.to_lowercase()));
    }
    line.trim_end().to_owned()
}

/// With a full stop, unless it has some other ending.
pub(super) fn closed(text: &str) -> String {
    if text.ends_with(['!', '?']) { text.to_owned() } else { sentence(text) }
}
