//! An XML element's name and attributes.

use std::collections::BTreeMap;
use std::str::FromStr;

use quick_xml::events::BytesStart;

use crate::ReadError;

pub(super) fn not_xml(error: impl ToString) -> ReadError {
    let cause: String = error.to_string().chars().take(200).collect();
    ReadError::damaged(format!("this Tiled map is not sound XML: {cause}"))
}

pub(super) struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
}

impl Element {
    pub fn new(tag: &BytesStart) -> Result<Self, ReadError> {
        let mut attributes = BTreeMap::new();
        // The check for repeated names takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(not_xml)?;
            let value = attribute.value.to_lowercase();
            attributes.insert(attribute.key.as_ref().to_owned(), value);
        }
        Ok(Self { name: tag.name().as_ref().to_owned(), attributes })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    /// Tiled leaves out a number that is zero.
    pub fn number<T: FromStr + Default>(&self, key: &str) -> Result<T, ReadError> {
        let parse = |text: &str| {
            text.parse().map_err(|_| ReadError::damaged(format!("{key} is not a fit number")))
        };
        self.get(key).map_or_else(|| Ok(T::default()), parse)
    }

    /// Tiled has called a class a type in some releases.
    pub fn is(&self, names: &[&str]) -> bool {
        ["type", "class", "name"]
            .iter()
            .filter_map(|key| self.get(key))
            .any(|it| names.contains(&it))
    }
}
