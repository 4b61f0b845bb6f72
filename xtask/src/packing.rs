//! Makes the site's files smaller: scripts lose their comments, and a wasm module's functions go in
//! an order that compresses well.
//!
//! Gzip looks back only 32 KB, and wasm-bindgen orders functions by size, which parts those that are alike.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike in as far as they share runs of so many bytes.
const RUN: usize = 6;
/// A run that more functions than this have says little of any.
const COMMON: usize = 50;
/// The bytes after which a likeness counts for half.
const MEMORY: f32 = 10_000.0;

/// Only comments that have whole lines to themselves go, so no string can be harmed.
pub fn without_comments(source: &str) -> String {
    let mut is_in_one = false;
    let is_code = |line: &&str| {
        let line = line.trim();
        let is_a_block = is_in_one
            || line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        is_in_one = is_a_block && !line.contains("*/");
        !is_a_block && !line.starts_with("//")
    };
    unindented(&Vec::from_iter(source.lines().filter(is_code)).join("\n"))
}

/// A style sheet without the spaces round its punctuation. No string in ours holds any of these.
pub fn tightened(styles: &str) -> String {
    let gaps = [(": ", ":"), ("; ", ";"), (" {", "{"), ("{ ", "{"), (";}", "}")];
    gaps.into_iter().fold(styles.to_owned(), |styles, (loose, tight)| styles.replace(loose, tight))
}

pub fn unindented(source: &str) -> String {
    source
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .flat_map(|it| [it, "\n"])
        .collect()
}

/// Numbers the imports of a module and its glue, in place of the hashes that end their names.
pub fn number_imports(wasm: &mut [u8], glue: &mut String) -> Result<()> {
    const DIGITS: usize = 16;
    let is_a_hash = |it: &&str| it.len() == DIGITS && it.bytes().all(|it| it.is_ascii_hexdigit());
    let mut hashes = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::ImportSection(imports) = payload? else { continue };
        for import in imports.into_imports() {
            let name = import?.name;
            let end = name.as_ptr().addr() - wasm.as_ptr().addr() + name.len();
            hashes
                .extend(name.rsplit('_').next().filter(is_a_hash).map(|_| (name.to_owned(), end)));
        }
    }
    for (index, (name, end)) in hashes.into_iter().enumerate() {
        let number = format!("{index:0DIGITS$}");
        *glue = glue.replace(&name, &format!("{}{number}", &name[..name.len() - DIGITS]));
        wasm[end - DIGITS..end].copy_from_slice(number.as_bytes());
    }
    Ok(())
}

/// The module must have no section of names, which would keep the old order.
pub fn packed(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut indexes = Vec::from_iter(0..imported + bodies.len() as u32);
    for (index, &function) in (imported..).zip(&order) {
        indexes[imported as usize + function] = index;
    }
    let mut module = Module::new();
    Reordering { order, indexes }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let module = module.finish();
    wasmparser::validate(&module)?;
    Ok(module)
}

/// Each next function is the one that is most like those just before it.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let owners = owners.entry(run).or_default();
            owners.extend((owners.last() != Some(&function)).then_some(function));
        }
    }
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let mut likeness = vec![0_f32; bodies.len()];
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]]))
    {
        let function = left.swap_remove(best);
        order.push(function);
        let fading = MEMORY / (MEMORY + bodies[function].len() as f32);
        likeness.iter_mut().for_each(|it| *it *= fading);
        let mut runs = Vec::from_iter(bodies[function].windows(RUN));
        runs.sort_unstable();
        runs.dedup();
        for sharers in runs.iter().map(|run| &owners[run]).filter(|it| it.len() <= COMMON) {
            for &other in sharers {
                likeness[other] += 1.0 / (sharers.len() * (bodies[other].len() + RUN)) as f32;
            }
        }
    }
    order
}

struct Reordering {
    /// The functions that have bodies, by their old places among those.
    order: Vec<usize>,
    /// Each function's new index, by its old one.
    indexes: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.indexes[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &function in &self.order {
            functions.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let mut order = self.order.clone().into_iter();
        order.try_for_each(|function| self.parse_function_body(code, bodies[function].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_that_are_alike_come_together() {
        let bodies: [&[u8]; 4] = [b"hedgerow one", b"dormouse two", b"hedgerow 3", b"dormouse 4"];
        assert_eq!(by_likeness(&bodies), [3, 1, 2, 0]);
    }
}
