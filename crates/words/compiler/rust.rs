//! Writes `Words`, with a method for each message.

use super::message::{Argument, Catalogue, Kind, Message, Piece, fixed_text};

pub fn methods(Catalogue { tags, messages }: &Catalogue) -> String {
    let all: String = (0..tags.len()).map(|index| format!("Self({index}), ")).collect();
    let methods: String = messages.iter().map(|message| method(message, tags)).collect();
    format!(
        "/// A language. English is the default, and stands in for any message that another lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(u8);

// Out of line, as hundreds of messages call these.
#[inline(never)]
fn push(text: &mut String, more: &str) {{ text.push_str(more) }}
#[inline(never)]
#[allow(dead_code)]
fn push_number(text: &mut String, number: u64) {{ text.push_str(&number.to_string()) }}

#[allow(clippy::all, non_snake_case, unused)]
impl Words {{
pub const ENGLISH: Self = Self(0);
pub const ALL: &[Self] = &[{all}];
pub const TAGS: &[&str] = &{tags:?};
/// Such as `fr`.
pub fn tag(self) -> &'static str {{ Self::TAGS[usize::from(self.0)] }}
{methods}}}
"
    )
}

fn method(Message { id, arguments, wordings }: &Message, tags: &[String]) -> String {
    let name = id.replace('-', "_");
    let arms = |body: fn(&[Piece]) -> String| -> String {
        let arm = |(tag, pieces): &(String, Vec<Piece>)| match tags.iter().position(|it| it == tag)
        {
            Some(index @ 1..) => format!("{index} => {{ {} }} ", body(pieces)),
            _ => format!("_ => {{ {} }}", body(pieces)),
        };
        wordings.iter().rev().map(arm).collect()
    };
    if arguments.is_empty() {
        let arms = arms(|pieces| format!("{:?}", fixed_text(pieces)));
        return format!(
            "pub const fn r#{name}(self) -> &'static str {{ match self.0 {{ {arms} }} }}\n"
        );
    }
    // `#` stands for the argument.
    let each = |number: &str, string: &str| -> String {
        let one = |it: &Argument| match it.kind {
            Kind::Number => number.replace('#', &it.variable()),
            Kind::String => string.replace('#', &it.variable()),
        };
        arguments.iter().map(one).collect()
    };
    format!(
        "pub fn r#{name}(self, {}) -> String {{
    fn word(language: u8, {}) -> String {{
        let mut text = String::new();
        match language {{ {} }}
        text
    }}
    word(self.0, {})
}}\n",
        each("#: impl Number, ", "#: &str, "),
        each("#: u64, ", "#: &str, "),
        arms(statements),
        each("#.widened(), ", "#, "),
    )
}

fn statements(pieces: &[Piece]) -> String {
    let statement = |piece: &Piece| match piece {
        Piece::Text(text) => format!("push(&mut text, {text:?}); "),
        Piece::Argument(argument) => match argument.kind {
            Kind::Number => format!("push_number(&mut text, {}); ", argument.variable()),
            Kind::String => format!("push(&mut text, {}); ", argument.variable()),
        },
        Piece::Choice { branches, otherwise } => {
            let branch = |(condition, pieces): &(String, Vec<Piece>)| {
                format!("if {condition} {{ {} }} else ", statements(pieces))
            };
            let branches: String = branches.iter().map(branch).collect();
            format!("{branches}{{ {} }} ", statements(otherwise))
        }
    };
    pieces.iter().map(statement).collect()
}
