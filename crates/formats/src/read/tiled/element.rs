//! An XML file as a tree of elements.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::str::FromStr;

use hedgerow_maze::Point;
use quick_xml::events::{BytesStart, Event};

use super::cause::TiledCause;
use super::role::Role;
use crate::ReadError;
use crate::read::source;

const MOST_DEPTH: usize = 64;
/// For a tile set or a template.
const MOST_BYTES: u64 = 16 << 20;

fn not_xml(error: impl std::fmt::Display) -> ReadError {
    ReadError::damaged(TiledCause::NotXml).detailed(error)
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
                    return Err(ReadError::too_large(TiledCause::PastLimit(
                        "64 levels of nesting",
                    ))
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
                    return Err(ReadError::damaged(TiledCause::CutShort).at_line(line));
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
    pub fn number<T: FromStr + Default>(&self, key: &'static str) -> Result<T, ReadError> {
        self.get(key).map_or(Ok(T::default()), |text| text.parse().map_err(|_| self.unfit(key)))
    }

    pub fn measure(&self, key: &'static str) -> Result<f64, ReadError> {
        Some(self.number(key)?).filter(|it: &f64| it.abs() < 1e12).ok_or_else(|| self.unfit(key))
    }

    pub fn point(&self, x: &'static str, y: &'static str) -> Result<Point, ReadError> {
        Ok(Point::new(self.measure(x)?, self.measure(y)?))
    }

    /// Tiled has called a class a type in some releases.
    pub fn class(&self) -> Option<&str> {
        ["class", "type"].into_iter().filter_map(|key| self.get(key)).find(|it| !it.is_empty())
    }

    /// By its class, or else by its name.
    pub fn role(&self) -> Option<Role> {
        [self.class(), self.get("name")].into_iter().flatten().find_map(Role::named)
    }

    pub fn is_floor(&self) -> bool {
        self.class().is_some_and(|it| it.trim().eq_ignore_ascii_case("floor"))
    }

    pub fn is_hidden(&self) -> bool {
        self.get("visible") == Some("0")
    }

    pub fn property(&self, name: &str) -> Option<&str> {
        let mut properties = self.all("properties").flat_map(|list| list.all("property"));
        let is_it =
            |it: &&Self| it.get("name").is_some_and(|it| it.trim().eq_ignore_ascii_case(name));
        properties.find(is_it).map(|it| it.get("value").unwrap_or(&it.text).trim())
    }

    fn unfit(&self, key: &'static str) -> ReadError {
        ReadError::damaged(TiledCause::BadNumber(key)).at_line(self.line)
    }
}
