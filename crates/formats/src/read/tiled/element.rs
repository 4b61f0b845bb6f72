//! An XML file as a tree of elements.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};

use crate::ReadError;
use crate::read::source;

const MOST_DEPTH: usize = 64;
/// For a tile set or a template.
const MOST_BYTES: u64 = 16 << 20;

fn not_xml(error: impl ToString) -> ReadError {
    let cause: String = error.to_string().chars().take(200).collect();
    ReadError::damaged(format!("this Tiled map is not sound XML: {cause}"))
}

#[derive(Clone, Default)]
pub(super) struct Element {
    pub name: String,
    pub line: usize,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    /// The outermost element.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let mut xml = quick_xml::Reader::from_str(text);
        xml.config_mut().expand_empty_elements = true;
        let (mut open, mut line, mut counted) = (Vec::<Self>::new(), 1, 0);
        loop {
            let position = (xml.buffer_position() as usize).min(text.len());
            line += text.as_bytes()[counted..position].iter().filter(|&&it| it == b'\n').count();
            counted = position;
            match xml.read_event().map_err(|error| not_xml(error).at_line(line))? {
                Event::Start(_) if open.len() == MOST_DEPTH => {
                    return Err(ReadError::too_large("this is nested past the limit of 64 deep")
                        .at_line(line));
                }
                Event::Start(tag) => {
                    open.push(Self::new(&tag, line).map_err(|it| it.at_line(line))?)
                }
                Event::Text(text) if let Some(element) = open.last_mut() => {
                    element.text.push_str(&text)
                }
                Event::End(_) if let Some(element) = open.pop() => match open.last_mut() {
                    Some(parent) => parent.children.push(element),
                    None => return Ok(element),
                },
                Event::Eof => {
                    return Err(ReadError::damaged("this Tiled map is cut short").at_line(line));
                }
                _ => {}
            }
        }
    }

    /// A file that a map refers to. `None` if it is not there, or is not XML.
    pub fn load(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= MOST_BYTES)?;
        Self::parse(&source::decode(&fs::read(path).ok()?).ok()?).ok()
    }

    fn new(tag: &BytesStart, line: usize) -> Result<Self, ReadError> {
        let mut attributes = BTreeMap::new();
        // The check for repeated names takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(not_xml)?;
            let value = quick_xml::escape::unescape(&attribute.value).map_err(not_xml)?;
            attributes.insert(attribute.key.as_ref().to_owned(), value.into_owned());
        }
        Ok(Self { name: tag.name().as_ref().to_owned(), line, attributes, ..Self::default() })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Tiled leaves out a number that is zero.
    pub fn number<T: FromStr + Default>(&self, key: &str) -> Result<T, ReadError> {
        let unfit = |_| ReadError::damaged(format!("{key} is not a fit number")).at_line(self.line);
        self.get(key).map_or_else(|| Ok(T::default()), |text| text.parse().map_err(unfit))
    }

    /// Tiled has called a class a type in some releases.
    pub fn has_class(&self, names: &[&str]) -> bool {
        self.has_one_of("type", names) || self.has_one_of("class", names)
    }

    pub fn is(&self, names: &[&str]) -> bool {
        self.has_class(names) || self.has_one_of("name", names)
    }

    fn has_one_of(&self, key: &str, names: &[&str]) -> bool {
        self.get(key).is_some_and(|value| names.iter().any(|it| it.eq_ignore_ascii_case(value)))
    }
}
