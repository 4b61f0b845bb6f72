//! Rustdoc's JSON for types and generics, written as Rust again.

use anyhow::{Context, Result, bail};
use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    /// Rustdoc's table of every item's path.
    pub paths: &'a Value,
    /// What `Self` stands for.
    pub this: &'a str,
    /// What a lifetime that was left out stands for.
    pub elided: &'a str,
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// An enum's tag and its contents.
pub fn variant(value: &Value) -> (&str, &Value) {
    let tagged = value.as_object().and_then(|object| object.iter().next());
    tagged.map_or((text(value), &Value::Null), |(tag, contents)| (tag, contents))
}

fn each(values: &Value, write: impl Fn(&Value) -> Result<String>) -> Result<Vec<String>> {
    list(values).iter().map(write).collect()
}

impl Syntax<'_> {
    pub fn of_type(&self, kind: &Value) -> Result<String> {
        Ok(match variant(kind) {
            ("resolved_path", path) => self.path(path)?,
            ("generic", name) if name == "Self" => self.this.to_owned(),
            ("generic" | "primitive", name) => text(name).to_owned(),
            ("tuple", parts) => {
                format!("({})", each(parts, |it| Ok(self.of_type(it)? + ","))?.concat())
            }
            ("slice", element) => format!("[{}]", self.of_type(element)?),
            ("array", array) => {
                format!("[{}; {}]", self.of_type(&array["type"])?, text(&array["len"]))
            }
            ("impl_trait", bounds) => format!("impl {}", self.bounds(bounds)?),
            ("dyn_trait", object) => {
                format!(
                    "dyn {}",
                    each(&object["traits"], |it| self.path(&it["trait"]))?.join(" + ")
                )
            }
            ("borrowed_ref", reference) => {
                let mutable = if reference["is_mutable"] == true { "mut " } else { "" };
                let lifetime = self.lifetime(&reference["lifetime"]);
                format!("&{lifetime} {mutable}{}", self.of_type(&reference["type"])?)
                    .replace("&'_ ", "&")
            }
            (other, _) => bail!("teach this task to write a type of the kind {other}"),
        })
    }

    pub fn path(&self, path: &Value) -> Result<String> {
        let arguments = match variant(&path["args"]) {
            ("angle_bracketed", all) => {
                let mut arguments = each(&all["args"], |argument| match variant(argument) {
                    ("lifetime", name) => Ok(self.lifetime(name).to_owned()),
                    (_, kind) => self.of_type(kind),
                })?;
                arguments.extend(each(&all["constraints"], |it| {
                    let kind = self.of_type(&it["binding"]["equality"]["type"])?;
                    Ok(format!("{} = {kind}", text(&it["name"])))
                })?);
                angled(&arguments)
            }
            ("parenthesized", call) => {
                let inputs = each(&call["inputs"], |input| self.of_type(input))?;
                format!("({}){}", inputs.join(", "), self.output(&call["output"])?)
            }
            _ => String::new(),
        };
        Ok(self.name(&path["id"])? + &arguments)
    }

    /// An item as others name it. Rustdoc gives where it is defined, which is often private.
    pub fn name(&self, id: &Value) -> Result<String> {
        let path: Vec<&str> = list(&self.paths[id.to_string()]["path"]).iter().map(text).collect();
        let name = path.last().context("an item has no path")?;
        Ok(match path[0] {
            "core" | "alloc" | "std" => format!("std::{}::{name}", path[1]),
            other => format!("{}::{name}", other.trim_start_matches("hedgerow_")),
        })
    }

    pub fn output(&self, kind: &Value) -> Result<String> {
        Ok(if kind.is_null() { String::new() } else { format!(" -> {}", self.of_type(kind)?) })
    }

    /// Each parameter with its bounds, but for those that stand for an `impl Trait`.
    pub fn parameters(&self, generics: &Value) -> Result<Vec<String>> {
        if !list(&generics["where_predicates"]).is_empty() {
            bail!("teach this task to write a `where` clause");
        }
        let declared =
            |parameter: &Value| match self.bounds(&parameter["kind"]["type"]["bounds"])? {
                none if none.is_empty() => Ok(text(&parameter["name"]).to_owned()),
                bounds => Ok(format!("{}: {bounds}", text(&parameter["name"]))),
            };
        let parameters = list(&generics["params"]).iter();
        parameters.filter(|it| it["kind"]["type"]["is_synthetic"] != true).map(declared).collect()
    }

    fn bounds(&self, bounds: &Value) -> Result<String> {
        let bounds = each(bounds, |bound| match variant(bound) {
            ("outlives", name) => Ok(self.lifetime(name).to_owned()),
            ("use", captured) => {
                let names = each(captured, |it| Ok(self.lifetime(variant(it).1).to_owned()))?;
                Ok(format!("use<{}>", names.join(", ")))
            }
            (_, bound) => self.path(&bound["trait"]),
        });
        Ok(bounds?.join(" + "))
    }

    fn lifetime<'a>(&'a self, name: &'a Value) -> &'a str {
        name.as_str().filter(|&name| name != "'_").unwrap_or(self.elided)
    }
}

pub fn angled(parts: &[String]) -> String {
    if parts.is_empty() { String::new() } else { format!("<{}>", parts.join(", ")) }
}
