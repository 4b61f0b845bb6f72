//! A run as text that is safe in a URL and blind to letter case. docs/compatibility.md gives the
//! layout.

use data_encoding::BASE32_NOPAD_NOCASE;

use super::moves::{self, read_varint, write_varint};
use super::record::Run;
use crate::error::Error;
use crate::rules::body::Body;
use crate::rules::course::{CRC32, Course};
use crate::rules::terms::{Mode, Terms};

/// The tags of version 2's sections.
const FINGERPRINT: u8 = 1;
const TERMS: u8 = 2;
const BODY: u8 = 3;
const MOVES: u8 = 4;
const HELPED: u8 = 5;
const HINTS: u8 = 6;
const INSIDE: u8 = 7;

impl Run {
    /// Version 1 is written whenever it can hold the run.
    pub fn encode(&self, course: &Course) -> String {
        let course = course.layout(self.terms).map_or(course, |layout| layout);
        let (fingerprint, mode) = (course.fingerprint().to_le_bytes(), self.terms.mode());
        let moves = moves::write(self, course);
        let mut bytes = match self.body {
            Some(body)
                if self.terms == mode.into()
                    && mode != Mode::Chase
                    && !self.is_helped
                    && !self.is_inside
                    && !course.is_puzzle() =>
            {
                [&[1, (body as u8) << 4 | mode as u8], &fingerprint[..], &moves].concat()
            }
            body => {
                let sections = [
                    Some((FINGERPRINT, fingerprint.to_vec())),
                    Some((TERMS, self.terms.to_string().into_bytes())),
                    body.map(|body| (BODY, vec![body as u8])),
                    Some((MOVES, moves)),
                    self.is_helped.then(|| (HELPED, Vec::new())),
                    (self.hints > 0).then(|| (HINTS, vec![self.hints])),
                    self.is_inside.then(|| (INSIDE, Vec::new())),
                ];
                let mut bytes = vec![2];
                for (tag, contents) in sections.into_iter().flatten() {
                    bytes.push(tag);
                    write_varint(&mut bytes, contents.len() as u32);
                    bytes.extend(contents);
                }
                bytes
            }
        };
        bytes.extend(CRC32.checksum(&bytes).to_le_bytes());
        BASE32_NOPAD_NOCASE.encode(&bytes)
    }

    /// Reads a run by making its moves.
    pub fn decode(text: &str, course: &Course) -> Result<Self, Error> {
        let bytes = BASE32_NOPAD_NOCASE.decode(text.as_bytes()).map_err(|_| Error::DamagedRun)?;
        let (bytes, check) = bytes.split_last_chunk().ok_or(Error::DamagedRun)?;
        let (version, rest) = bytes.split_first().ok_or(Error::DamagedRun)?;
        if CRC32.checksum(bytes) != u32::from_le_bytes(*check) {
            return Err(Error::DamagedRun);
        }
        let parts = match version {
            1 => Parts::of_version_1(rest)?,
            2 => Parts::of_version_2(rest)?,
            _ => return Err(Error::NewerRun),
        };
        if parts.fingerprint != course.fingerprint().to_le_bytes() {
            return Err(Error::RunOfAnotherMaze);
        }
        let course = course.layout(parts.terms).map_or(course, |layout| layout);
        let mut run = Self::new(course, parts.terms, parts.body);
        run.is_helped = parts.is_helped;
        run.hints = parts.hints;
        run.is_inside = parts.is_inside;
        moves::read(&mut run, course, parts.moves)?;
        Ok(run)
    }
}

#[derive(Default)]
struct Parts<'a> {
    fingerprint: &'a [u8],
    terms: Terms,
    body: Option<Body>,
    is_helped: bool,
    hints: u8,
    is_inside: bool,
    moves: &'a [u8],
}

impl<'a> Parts<'a> {
    fn of_version_1(bytes: &'a [u8]) -> Result<Self, Error> {
        let ([kinds, fingerprint @ ..], moves) =
            bytes.split_first_chunk::<5>().ok_or(Error::DamagedRun)?;
        let mode = Mode::ALL.into_iter().find(|&it| it as u8 == kinds & 15 && it != Mode::Chase);
        let (terms, body) = (mode.ok_or(Error::NewerRun)?.into(), Some(body(kinds >> 4)?));
        Ok(Self { fingerprint, terms, body, moves, ..Self::default() })
    }

    /// Whatever passes the checksum but is unknown here was added by a later release.
    fn of_version_2(mut bytes: &'a [u8]) -> Result<Self, Error> {
        let mut parts = Self::default();
        while let Some(&tag) = bytes.split_off_first() {
            let length = read_varint(&mut bytes).ok_or(Error::DamagedRun)?;
            match (tag, bytes.split_off(..length as usize).ok_or(Error::DamagedRun)?) {
                (FINGERPRINT, fingerprint) => parts.fingerprint = fingerprint,
                (TERMS, words) => {
                    let terms = str::from_utf8(words).ok().and_then(|words| words.parse().ok());
                    parts.terms = terms.ok_or(Error::NewerRun)?;
                }
                (BODY, &[tag]) => parts.body = Some(body(tag)?),
                (MOVES, moves) => parts.moves = moves,
                (HELPED, []) => parts.is_helped = true,
                (INSIDE, []) => parts.is_inside = true,
                (HINTS, &[hints]) => parts.hints = hints,
                _ => return Err(Error::NewerRun),
            }
        }
        Ok(parts)
    }
}

fn body(tag: u8) -> Result<Body, Error> {
    [Body::Walker, Body::Ball].into_iter().find(|&body| body as u8 == tag).ok_or(Error::NewerRun)
}
