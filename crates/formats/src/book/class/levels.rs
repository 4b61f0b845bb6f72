//! From what a class list says of each child to the difficulty of their maze.

use std::collections::BTreeMap;

use super::error::ClassError;
use super::headings::Scale;
use super::names;
use crate::book::pupil::Pupil;

/// Groups are spread over this, unless another range is given.
const USUAL_RANGE: (f64, f64) = (2.0, 4.0);

/// Children whose mazes are alike in difficulty.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// As the list first spells it.
    pub name: String,
    /// From 1 to 10, if anything tells it.
    pub difficulty: Option<f64>,
}

fn number(label: &str) -> Option<f64> {
    label.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

pub(super) fn as_difficulty(label: &str) -> Option<f64> {
    number(label).filter(|it| (1.0..=10.0).contains(it))
}

pub(super) fn rank<'a>(
    labels: impl DoubleEndedIterator<Item = &'a str>,
    scale: Scale,
    given: &[(String, f64)],
    range: Option<(f64, f64)>,
) -> Vec<Group> {
    let mut labels = BTreeMap::from_iter(labels.rev().map(|label| (label.to_lowercase(), label)));
    let has_ungrouped = labels.remove("").is_some() && !labels.is_empty();
    let given =
        BTreeMap::from_iter(given.iter().map(|(name, level)| (name.to_lowercase(), *level)));
    let (low, high) = range.unwrap_or(USUAL_RANGE);
    let are_difficulties = match scale {
        Scale::Difficulty => labels.keys().any(|it| number(it).is_some()),
        Scale::Level => labels.keys().all(|it| as_difficulty(it).is_some()),
        Scale::Order => false,
    };
    let shares = shares(&Vec::from_iter(labels.keys().map(String::as_str)));
    let group = |((key, label), share): ((&String, &&str), Option<f64>)| {
        let spread = share.map(|share| low + (high - low) * share);
        let told = if are_difficulties { as_difficulty(label) } else { spread };
        Group { name: (*label).to_owned(), difficulty: given.get(key).copied().or(told) }
    };
    let mut groups = Vec::from_iter(labels.iter().zip(shares).map(group));
    let middle = given.get("").copied().unwrap_or(low.midpoint(high));
    groups.extend(has_ungrouped.then(|| Group { name: String::new(), difficulty: Some(middle) }));
    groups.sort_by(|a, b| {
        a.difficulty.unwrap_or(f64::MAX).total_cmp(&b.difficulty.unwrap_or(f64::MAX))
    });
    groups
}

/// How far from the easiest group to the hardest each is, if their names tell.
fn shares(labels: &[&str]) -> Vec<Option<f64>> {
    // `2`, `B` and `Group 2` all have a place in an order.
    let ends = || labels.iter().map(|label| label.rsplit(' ').next().unwrap_or(label));
    let letter =
        |end: &str| Some(u32::from(end.parse().ok().filter(char::is_ascii_alphabetic)?).into());
    let places: Option<Vec<f64>> =
        ends().map(number).collect::<Option<_>>().or_else(|| ends().map(letter).collect());
    let Some(places) = places else { return labels.iter().map(|it| names::rank(it)).collect() };
    let mut order = places.clone();
    order.sort_by(f64::total_cmp);
    order.dedup();
    let share = |place: &f64| match order.len() {
        1 => 0.5,
        count => order.partition_point(|other| other < place) as f64 / (count - 1) as f64,
    };
    places.iter().map(share).map(Some).collect()
}

pub(super) fn assign(
    children: &[(String, String)],
    scale: Scale,
    groups: &[Group],
) -> Result<Vec<Pupil>, ClassError> {
    let levels =
        BTreeMap::from_iter(groups.iter().map(|it| (it.name.to_lowercase(), it.difficulty)));
    let are_numbers =
        scale == Scale::Difficulty && groups.iter().any(|it| number(&it.name).is_some());
    let pupil = |(name, label): &(String, String)| match levels.get(&label.to_lowercase()) {
        Some(None) if are_numbers => {
            Err(ClassError::BadDifficulty { name: name.clone(), given: label.clone() })
        }
        Some(None) => {
            let unranked = groups.iter().filter(|it| it.difficulty.is_none());
            Err(ClassError::UnrankedGroups(unranked.map(|it| it.name.clone()).collect()))
        }
        level => Ok(Pupil { name: name.clone(), difficulty: level.copied().flatten() }),
    };
    children.iter().map(pupil).collect()
}
