//! Follows a pattern's references, and settles each selection that no argument decides.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Attribute, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::message::{Argument, Branch, ENGLISH, Kind, Piece, fixed_text};
use super::plurals::Plurals;

/// References that go deeper than this go round in a circle.
const DEEPEST: usize = 16;

/// By language tag and id.
pub type Definitions<'a> = BTreeMap<(&'a str, String), Definition<'a>>;

pub struct Definition<'a> {
    pub path: &'a str,
    pub value: Pattern<&'a str>,
    pub attributes: Vec<Attribute<&'a str>>,
    pub comment: Vec<&'a str>,
}

type Pieces = Result<Vec<Piece>, String>;

pub struct Resolver<'a> {
    definitions: &'a Definitions<'a>,
    tag: &'a str,
    arguments: &'a [Argument],
    /// Inside a term, the only variables are those that its reference gave.
    parameters: Option<BTreeMap<&'a str, String>>,
    depth: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(definitions: &'a Definitions, tag: &'a str, arguments: &'a [Argument]) -> Self {
        Self { definitions, tag, arguments, parameters: None, depth: 0 }
    }

    pub fn pieces(&self, pattern: &Pattern<&'a str>) -> Pieces {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            let more = match element {
                PatternElement::TextElement { value } => vec![Piece::Text(value.to_string())],
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            for piece in more {
                match (pieces.last_mut(), piece) {
                    (Some(Piece::Text(last)), Piece::Text(text)) => last.push_str(&text),
                    (_, piece) => pieces.push(piece),
                }
            }
        }
        Ok(pieces)
    }

    fn expression(&self, expression: &Expression<&'a str>) -> Pieces {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => self.select(selector, variants),
        }
    }

    fn inline(&self, inline: &InlineExpression<&'a str>) -> Pieces {
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                Ok(vec![Piece::Text(unescape_unicode_to_string(value).into_owned())])
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::VariableReference { id } => {
                let piece = match &self.parameters {
                    Some(parameters) => parameters.get(id.name).cloned().map(Piece::Text),
                    None => {
                        self.arguments.iter().position(|it| it.name == id.name).map(Piece::Argument)
                    }
                };
                Ok(vec![piece.ok_or_else(|| format!("${} is not declared", id.name))?])
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| it.name);
                self.follow(id.name.to_owned(), attribute, self.parameters.clone())
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let mut parameters = BTreeMap::new();
                for named in arguments.iter().flat_map(|arguments| &arguments.named) {
                    let value = fixed_text(&self.inline(&named.value)?).to_owned();
                    parameters.insert(named.name.name, value);
                }
                let attribute = attribute.as_ref().map(|it| it.name);
                self.follow(format!("-{}", id.name), attribute, Some(parameters))
            }
            InlineExpression::FunctionReference { id, .. } => {
                Err(format!("there is no function {}", id.name))
            }
        }
    }

    fn follow(
        &self,
        id: String,
        attribute: Option<&str>,
        parameters: Option<BTreeMap<&'a str, String>>,
    ) -> Pieces {
        if self.depth == DEEPEST {
            return Err(format!("`{id}` refers to itself"));
        }
        let find = |tag| Some((tag, self.definitions.get(&(tag, id.clone()))?));
        let (tag, definition) =
            find(self.tag).or_else(|| find(ENGLISH)).ok_or(format!("there is no `{id}`"))?;
        let pattern = match attribute {
            None => &definition.value,
            Some(name) => {
                let found = definition.attributes.iter().find(|it| it.id.name == name);
                &found.ok_or(format!("there is no `{id}.{name}`"))?.value
            }
        };
        Self { tag, parameters, depth: self.depth + 1, ..*self }.pieces(pattern)
    }

    fn select(
        &self,
        selector: &InlineExpression<&'a str>,
        variants: &[Variant<&'a str>],
    ) -> Pieces {
        let default = variants.iter().find(|it| it.default).expect("the parser insists on one");
        let selected = match (selector, &self.parameters) {
            (InlineExpression::VariableReference { id }, Some(parameters))
                if !parameters.contains_key(id.name) =>
            {
                Vec::new()
            }
            _ => self.inline(selector)?,
        };
        let [Piece::Argument(argument)] = selected[..] else {
            let chosen = variants.iter().find(|it| key(it) == fixed_text(&selected));
            return self.pieces(&chosen.unwrap_or(default).value);
        };
        let mut branches = Vec::new();
        for variant in variants {
            let condition = self.condition(self.arguments[argument].kind, key(variant))?;
            let (is_default, pieces) = (variant.default, self.pieces(&variant.value)?);
            branches.push(Branch { condition, is_default, pieces });
        }
        Ok(vec![Piece::Choice { argument, branches }])
    }

    fn condition(&self, kind: Kind, key: &str) -> Result<String, String> {
        match (kind, key.parse::<u64>()) {
            (Kind::String, _) => Ok(key.to_owned()),
            (Kind::Number, Ok(number)) => Ok(format!("n = {number}")),
            (Kind::Number, Err(_)) => self.plurals()?.condition(key),
        }
    }

    /// A language that states none has those of English.
    fn plurals(&self) -> Result<Plurals, String> {
        let rule = |category: &str| {
            let definition = self.definitions.get(&(self.tag, format!("-plural-{category}")))?;
            match definition.value.elements[..] {
                [PatternElement::TextElement { value }] => Some(value),
                _ => Some(""),
            }
        };
        match Plurals::stated(rule)? {
            None if self.tag != ENGLISH => {
                Self { tag: ENGLISH, parameters: None, ..*self }.plurals()
            }
            stated => Ok(stated.unwrap_or_default()),
        }
    }
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key
}
