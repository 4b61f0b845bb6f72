//! Fills a message's arguments in, and takes its choices.

use std::str::Chars;

use super::marks::{ARGUMENT, CHOICE, END, THEN};

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Number(u64),
    Text(&'a str),
}

pub fn worded(message: &str, values: &[Value]) -> String {
    let mut text = String::with_capacity(message.len());
    follow(&mut message.chars(), values, Some(&mut text));
    text
}

/// Goes to the end of a message or a branch. One that is only passed over has no `text`.
fn follow(message: &mut Chars, values: &[Value], mut text: Option<&mut String>) -> Option<()> {
    let argument = |message: &mut Chars| values.get(message.next()?.to_digit(10)? as usize);
    loop {
        match (message.next()?, text.as_deref_mut()) {
            (END, _) => return Some(()),
            (CHOICE, text) => choose(*argument(message)?, message, values, text)?,
            (ARGUMENT, Some(text)) => match argument(message)? {
                Value::Number(number) => text.push_str(&number.to_string()),
                Value::Text(value) => text.push_str(value),
            },
            (letter, Some(text)) => text.push(letter),
            (_, None) => {}
        }
    }
}

fn choose(
    value: Value,
    message: &mut Chars,
    values: &[Value],
    mut text: Option<&mut String>,
) -> Option<()> {
    loop {
        let (condition, rest) = message.as_str().split_once(THEN)?;
        *message = rest.chars();
        follow(message, values, text.take_if(|_| condition.is_empty() || value.meets(condition)))?;
        if condition.is_empty() {
            return Some(());
        }
    }
}

impl Value<'_> {
    fn meets(self, condition: &str) -> bool {
        match self {
            Self::Text(text) => text == condition,
            Self::Number(number) => {
                let rule = condition.strip_prefix("not ");
                let holds = |all: &str| all.split(" and ").all(|it| relates(number, it));
                rule.unwrap_or(condition).split(" or ").any(holds) != rule.is_some()
            }
        }
    }
}

/// Such as `n = 1`, or `n % 100 != 0,12..14`.
fn relates(number: u64, relation: &str) -> bool {
    let mut parts = relation.rsplit(' ');
    let [list, sign, divisor] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let number = divisor.parse().ok().and_then(|it| number.checked_rem(it)).unwrap_or(number);
    let is_within = |range: &str| {
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        low.parse().is_ok_and(|it| number >= it) && high.parse().is_ok_and(|it| number <= it)
    };
    list.split(',').any(is_within) == (sign == "=")
}
