//! A run as text that is safe in a URL and blind to letter case. docs/compatibility.md gives the
//! layout.

use data_encoding::BASE32_NOPAD_NOCASE;

use super::acts;
use super::moves::{self, read_varint, write_varint};
use super::record::Run;
use crate::error::Error;
use crate::rules::body::Body;
use crate::rules::course::{CRC32, Course, State};
use crate::rules::terms::{Mode, Terms};

/// The tags of version 2's sections.
const FINGERPRINT: u8 = 1;
const TERMS: u8 = 2;
const BODY: u8 = 3;
const MOVES: u8 = 4;
const HELPED: u8 = 5;
const HINTS: u8 = 6;
const INSIDE: u8 = 7;
const ACTS: u8 = 8;

impl Run {
    /// `course` is as its game lays it out. Version 1 is written whenever it can hold the run.
    pub fn encode(&self, course: &Course) -> String {
        let (fingerprint, mode) = (course.fingerprint().to_le_bytes(), self.terms.mode());
        let mut bytes = match (self.body, moves::write(&self.log, course)) {
            (Some(body), Some(moves))
                if self.terms == mode.into()
                    && mode != Mode::Chase
                    && !self.is_helped
                    && !self.is_inside
                    && !course.has_things() =>
            {
                [&[1, (body as u8) << 4 | mode as u8], &fingerprint[..], &moves].concat()
            }
            (body, moves) => {
                let sections = [
                    Some((FINGERPRINT, fingerprint.to_vec())),
                    Some((TERMS, self.terms.to_string().into_bytes())),
                    body.map(|body| (BODY, vec![body as u8])),
                    Some(moves.map_or_else(|| (ACTS, acts::write(&self.log)), |it| (MOVES, it))),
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

    /// `course` is as its game lays it out.
    pub fn decode(text: &str, course: &Course) -> Result<Self, Error> {
        Self::decode_from(text, course, course.start())
    }

    pub(crate) fn decode_from(text: &str, course: &Course, start: State) -> Result<Self, Error> {
        let Parts { mut run, fingerprint, moves } = Parts::of(text)?;
        if fingerprint != course.fingerprint().to_le_bytes() {
            return Err(Error::RunOfAnotherMaze);
        }
        if run.log.is_empty() {
            run.log = moves::read(&moves, course, start)?;
        }
        Ok(run)
    }

    /// They say which game a run is of, and so how to lay out its course.
    pub(crate) fn terms_in(text: &str) -> Result<Terms, Error> {
        Ok(Parts::of(text)?.run.terms)
    }
}

/// All that can be read without the course.
#[derive(Default)]
struct Parts {
    run: Run,
    fingerprint: Vec<u8>,
    moves: Vec<u8>,
}

impl Parts {
    fn of(text: &str) -> Result<Self, Error> {
        let bytes = BASE32_NOPAD_NOCASE.decode(text.as_bytes()).map_err(|_| Error::DamagedRun)?;
        let (bytes, check) = bytes.split_last_chunk().ok_or(Error::DamagedRun)?;
        let (version, rest) = bytes.split_first().ok_or(Error::DamagedRun)?;
        match version {
            _ if CRC32.checksum(bytes) != u32::from_le_bytes(*check) => Err(Error::DamagedRun),
            1 => Self::of_version_1(rest),
            2 => Self::of_version_2(rest),
            _ => Err(Error::NewerRun),
        }
    }

    fn of_version_1(bytes: &[u8]) -> Result<Self, Error> {
        let ([kinds, fingerprint @ ..], moves) =
            bytes.split_first_chunk::<5>().ok_or(Error::DamagedRun)?;
        let mode = Mode::ALL.into_iter().find(|&it| it as u8 == kinds & 15 && it != Mode::Chase);
        let (terms, body) = (mode.ok_or(Error::NewerRun)?.into(), Some(body(kinds >> 4)?));
        let run = Run { terms, body, ..Run::default() };
        Ok(Self { run, fingerprint: fingerprint.to_vec(), moves: moves.to_vec() })
    }

    /// Whatever passes the checksum but is unknown here was added by a later release.
    fn of_version_2(mut bytes: &[u8]) -> Result<Self, Error> {
        let mut parts = Self::default();
        while let Some(&tag) = bytes.split_off_first() {
            let length = read_varint(&mut bytes).ok_or(Error::DamagedRun)?;
            match (tag, bytes.split_off(..length as usize).ok_or(Error::DamagedRun)?) {
                (FINGERPRINT, fingerprint) => parts.fingerprint = fingerprint.to_vec(),
                (TERMS, words) => {
                    let terms = str::from_utf8(words).ok().and_then(|words| words.parse().ok());
                    parts.run.terms = terms.ok_or(Error::NewerRun)?;
                }
                (BODY, &[tag]) => parts.run.body = Some(body(tag)?),
                (MOVES, moves) => parts.moves = moves.to_vec(),
                (ACTS, acts) => parts.run.log = acts::read(acts)?,
                (HELPED, []) => parts.run.is_helped = true,
                (INSIDE, []) => parts.run.is_inside = true,
                (HINTS, &[hints]) => parts.run.hints = hints,
                _ => return Err(Error::NewerRun),
            }
        }
        Ok(parts)
    }
}

fn body(tag: u8) -> Result<Body, Error> {
    [Body::Walker, Body::Ball].into_iter().find(|&body| body as u8 == tag).ok_or(Error::NewerRun)
}
