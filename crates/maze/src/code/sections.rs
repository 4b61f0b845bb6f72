//! Version 2 of a code: tagged sections with lengths.

use super::stream::{Reader, Writer};
use crate::CodeError;

const END: u32 = 0;
const WALLS: u32 = 1;
const THINGS: u32 = 2;

/// The sections that this release knows, as bits to write or to read.
pub(super) struct Sections<Bits> {
    pub walls: Bits,
    pub things: Bits,
}

impl Sections<Writer> {
    pub fn write(self, code: &mut Writer) {
        for (tag, section) in [(WALLS, self.walls), (THINGS, self.things)] {
            code.number(tag, 2);
            code.section(section);
        }
        code.number(END, 2);
    }
}

impl Sections<Reader> {
    /// Finds every section before any is read, so that a newer code is never called malformed.
    pub fn read(mut code: Reader) -> Result<Self, CodeError> {
        let (mut walls, mut things) = (None, None);
        loop {
            let section = match code.number(2)? {
                END => break,
                WALLS => &mut walls,
                THINGS => &mut things,
                _ => return Err(CodeError::Newer),
            };
            if section.replace(code.section()?).is_some() {
                return Err(CodeError::Malformed);
            }
        }
        match (walls, things) {
            (Some(walls), Some(things)) if code.is_padding() => Ok(Self { walls, things }),
            _ => Err(CodeError::Malformed),
        }
    }
}
