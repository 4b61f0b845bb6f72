//! For each public item, a line that compiles only while the item can be used as it can today.

use anyhow::{Result, bail};
use serde_json::Value;

use super::syntax::{Syntax, angled, list, text, variant};

/// Rustdoc lists these, but no program on a stable Rust can name them.
const UNSTABLE_TRAITS: [&str; 4] = ["Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"];

pub struct Library<'a> {
    rustdoc: &'a Value,
    syntax: Syntax<'a>,
}

impl<'a> Library<'a> {
    pub fn new(rustdoc: &'a Value) -> Self {
        Self { rustdoc, syntax: Syntax { paths: &rustdoc["paths"], this: "", elided: "'_" } }
    }

    pub fn witnesses(&self) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for mut item in self.items(&self.item(&self.rustdoc["root"])["inner"]["module"]["items"]) {
            if let ("use", export) = variant(&item["inner"]) {
                item = self.item(&export["id"]);
            }
            match variant(&item["inner"]) {
                // Another crate, which is recorded for itself.
                ("" | "extern_crate", _) => {}
                ("struct" | "enum", inner) => lines.extend(self.of_type(item, inner)?),
                _ => lines.push(value(self.syntax, &self.syntax.name(&item["id"])?, item, &[])?),
            }
        }
        Ok(lines.iter().map(|line| format!("const _: () = {{ {line} }};")).collect())
    }

    fn item(&self, id: &Value) -> &'a Value {
        &self.rustdoc["index"][id.to_string()]
    }

    fn items(&self, ids: &'a Value) -> impl Iterator<Item = &'a Value> {
        list(ids).iter().map(|id| self.item(id))
    }

    fn of_type(&self, item: &'a Value, inner: &'a Value) -> Result<Vec<String>> {
        let name = self.syntax.name(&item["id"])?;
        let generics = angled(&self.syntax.parameters(&inner["generics"])?);
        let mut arms = Vec::new();
        let mut lines = Vec::new();
        if inner["variants"].is_null() {
            arms.push(self.arm(&name, item, &inner["kind"])?);
        } else {
            for choice in self.items(&inner["variants"]) {
                let path = format!("{name}::{}", text(&choice["name"]));
                arms.push(self.arm(&path, choice, &choice["inner"]["variant"]["kind"])?);
            }
            arms.extend(is_open(item).then(|| "_ => {}".to_owned()));
            lines.extend(self.discriminants(&name, &inner["variants"]));
        }
        lines.push(format!(
            "fn f{generics}(it: {name}{generics}) {{ match it {{ {} }} }}",
            arms.join(" ")
        ));

        let mut traits = Vec::new();
        for block in self.items(&inner["impls"]).map(|block| &block["inner"]["impl"]) {
            if !block["blanket_impl"].is_null() || block["is_negative"] == true {
                continue;
            }
            let this = self.syntax.of_type(&block["for"])?;
            let syntax = Syntax { this: &this, ..self.syntax };
            let parameters = syntax.parameters(&block["generics"])?;
            if block["trait"].is_null() {
                for member in self.items(&block["items"]) {
                    let path = format!("{name}::{}", text(&member["name"]));
                    lines.push(value(syntax, &path, member, &parameters)?);
                }
            } else if let Some(bound) = self.bound(syntax, block)? {
                match this.starts_with(&name) && !bound.contains('<') {
                    true => traits.push(bound),
                    false => lines.push(implements(&angled(&parameters), &this, &bound)),
                }
            }
        }
        lines.push(implements(&generics, &format!("{name}{generics}"), &traits.join(" + ")));
        Ok(lines)
    }

    /// Takes a struct or a variant apart. Without `..`, that fails if it gains a field.
    fn arm(&self, path: &str, item: &Value, kind: &'a Value) -> Result<String> {
        let (_, shape) = variant(kind);
        let ids = if shape.is_array() { shape } else { &shape["fields"] };
        let (mut fields, mut checks) = (Vec::new(), String::new());
        for field in self.items(ids).filter(|field| !field.is_null()) {
            let (name, kind) = (text(&field["name"]), &field["inner"]["struct_field"]);
            fields.push(format!("{name}: _{name}"));
            checks += &format!("let _: {} = _{name}; ", self.syntax.of_type(kind)?);
        }
        if is_open(item) || shape["has_stripped_fields"] == true || fields.len() < list(ids).len() {
            fields.push("..".to_owned());
        }
        Ok(format!("{path} {{ {} }} => {{ {checks}}}", fields.join(", ")))
    }

    /// An enum with no fields can be cast to a number.
    fn discriminants(&self, name: &str, variants: &'a Value) -> Option<String> {
        let (mut next, mut checks) = (0, Vec::new());
        for choice in self.items(variants) {
            let inner = &choice["inner"]["variant"];
            if inner["kind"] != "plain" || is_open(choice) {
                return None;
            }
            let number: i64 = text(&inner["discriminant"]["value"]).parse().unwrap_or(next);
            checks.push(format!("assert!({name}::{} as i64 == {number});", text(&choice["name"])));
            next = number + 1;
        }
        Some(checks.join(" "))
    }

    /// The trait of an `impl`, with its associated types.
    fn bound(&self, syntax: Syntax, block: &'a Value) -> Result<Option<String>> {
        let mut bound = syntax.path(&block["trait"])?;
        for member in self.items(&block["items"]) {
            if let ("assoc_type", inner) = variant(&member["inner"]) {
                let open =
                    bound.strip_suffix('>').map_or(format!("{bound}<"), |it| format!("{it}, "));
                bound = format!(
                    "{open}{} = {}>",
                    text(&member["name"]),
                    syntax.of_type(&inner["type"])?
                );
            }
        }
        Ok(Some(bound).filter(|bound| !UNSTABLE_TRAITS.iter().any(|it| bound.ends_with(it))))
    }
}

fn is_open(item: &Value) -> bool {
    list(&item["attrs"]).iter().any(|attribute| attribute == "non_exhaustive")
}

fn implements(generics: &str, kind: &str, bounds: &str) -> String {
    format!("fn is<T: {bounds}>() {{}} fn f{generics}() {{ is::<{kind}>() }}")
}

/// A constant, an alias or a function, whose `impl` has the parameters `outer`.
fn value(syntax: Syntax, path: &str, item: &Value, outer: &[String]) -> Result<String> {
    match variant(&item["inner"]) {
        ("constant" | "assoc_const", constant) => {
            Ok(format!("let _: {} = {path};", syntax.of_type(&constant["type"])?))
        }
        ("type_alias", alias) => {
            Ok(format!("fn f(it: {path}) -> {} {{ it }}", syntax.of_type(&alias["type"])?))
        }
        ("function", function) => call(syntax, path, function, outer),
        (other, _) => bail!("teach this task to record {path}, which is a {other}"),
    }
}

/// A function with the same signature, which passes its arguments on.
fn call(syntax: Syntax, path: &str, function: &Value, outer: &[String]) -> Result<String> {
    let inputs = list(&function["sig"]["inputs"]);
    let mut parameters = [outer, &syntax.parameters(&function["generics"])?].concat();
    // What a method returns borrows from `self`, which outside a method must be spelled out.
    let mut of_self = syntax;
    if inputs.first().is_some_and(|it| it[0] == "self" && !it[1]["borrowed_ref"].is_null()) {
        of_self.elided = "'this";
        parameters.insert(0, of_self.elided.to_owned());
    }
    let (mut declared, mut passed) = (Vec::new(), Vec::new());
    for (name, input) in ('a'..).zip(inputs) {
        let syntax = if input[0] == "self" { of_self } else { syntax };
        declared.push(format!("{name}: {}", syntax.of_type(&input[1])?));
        passed.push(name.to_string());
    }
    let constant = if function["header"]["is_const"] == true { "const " } else { "" };
    let (generics, output) = (angled(&parameters), of_self.output(&function["sig"]["output"])?);
    Ok(format!(
        "{constant}fn f{generics}({}){output} {{ {path}({}) }}",
        declared.join(", "),
        passed.join(", ")
    ))
}
