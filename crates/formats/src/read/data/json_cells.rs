//! The cells and the places that other programs write in JSON.

use serde_json::{Map, Value};

use super::cause::DataCause;
use super::cell_walls::USUAL;
use crate::read::aside::{Place, Stated};
use crate::read::bitmap::Spot;
use crate::read::symbol;
use crate::{ReadError, Which};

const SIDES: [&[&str]; 4] = [
    &["north", "n", "top", "up"],
    &["east", "e", "right"],
    &["south", "s", "bottom", "down"],
    &["west", "w", "left"],
];
/// Flags that a carver or a solver leaves on a cell.
const IDLE: [&str; 8] =
    ["visit", "seen", "path", "solution", "way", "explored", "inmaze", "carved"];

/// A whole number, though it may be written `1.0` or `"1"`.
pub(super) fn whole(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number as u32).filter(|&it| f64::from(it) == number)
}

/// A place that an object gives in fields whose names start with `owner`, as `startX` does.
pub(super) fn place_in(
    fields: &Map<String, Value>,
    is_owner: impl Fn(&str) -> bool,
) -> Option<Spot> {
    let number = |axes: &[&str]| {
        let is_axis = |key: &str| axes.iter().filter_map(|it| key.strip_suffix(it)).any(&is_owner);
        fields.iter().find_map(|(key, value)| is_axis(&key.to_lowercase()).then(|| whole(value))?)
    };
    Some((number(&["x", "col", "column", "c", "j"])?, number(&["y", "row", "r", "i"])?))
}

pub(super) fn spot(value: &Value) -> Option<Spot> {
    place_in(value.as_object()?, str::is_empty)
}

pub(super) fn place(value: &Value) -> Option<Place> {
    match value {
        Value::Object(fields) if !fields.values().any(Value::is_array) => {
            spot(value).map(Place::Known)
        }
        Value::Array(items) => match &items[..] {
            [only] if !only.is_string() => place(only),
            [a, b] if a.is_number() => Some(Place::Pair(whole(a)?, whole(b)?)),
            _ => None,
        },
        Value::String(text) => {
            let (a, b) = text.trim_matches(['(', ')', '[', ']']).split_once([',', ' '])?;
            Some(Place::Pair(a.trim().parse().ok()?, b.trim().parse().ok()?))
        }
        _ => None,
    }
}

fn bare(key: &str) -> String {
    let key = key.to_lowercase().replace("wall", "").replace("has", "").replace('_', "");
    key.strip_prefix("is").unwrap_or(&key).to_owned()
}

/// A cell's four flags as bits, in the usual order. A list of them goes clockwise from the top.
pub(super) fn flags(cell: &Value) -> Option<u8> {
    let flag =
        |value: &Value| value.as_bool().or(whole(value).filter(|&it| it < 2).map(|it| it == 1));
    let side = |side: usize| match cell.get("walls").unwrap_or(cell) {
        Value::Array(flags) if flags.len() == 4 => flag(&flags[side]),
        Value::Object(fields) => fields
            .iter()
            .find_map(|(key, value)| SIDES[side].contains(&&*bare(key)).then(|| flag(value))?),
        _ => None,
    };
    (0..4).map(|index| Some(u8::from(side(index)?) * USUAL[index])).sum()
}

/// The end that a cell says that it is, as with `"isStart": true` or `"type": "goal"`. It is
/// refused if it says that it is anything else.
pub(super) fn end_in(cell: &Value) -> Result<Option<Which>, ReadError> {
    let mut end = None;
    for (key, value) in cell.as_object().into_iter().flatten() {
        let name = match value {
            Value::Bool(true) => bare(key),
            Value::String(kind) if ["type", "kind", "role"].contains(&&**key) => bare(kind),
            _ if ["bridge", "weave", "under", "cross"].iter().any(|it| bare(key).contains(it))
                && whole(value) != Some(0)
                && !matches!(value, Value::Null | Value::Bool(false)) =>
            {
                bare(key)
            }
            _ => continue,
        };
        let is_plain =
            ["normal", "cell", "none"].contains(&&*name) || symbol::of(&name) == Some('.');
        let is_idle =
            is_plain || SIDES.concat().contains(&&*name) || IDLE.iter().any(|it| name.contains(it));
        match Stated::named(&name) {
            None if !is_idle => return Err(ReadError::unclear(DataCause::Bridges).detailed(key)),
            named => end = named.or(end),
        }
    }
    Ok(end)
}
