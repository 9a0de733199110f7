//! An English sentence that comes ready-made from the rules, a server or a save, and how it is
//! recognised. Those know no language: their words also go to terminals, files and other players.

use fluent_syntax::ast::{Expression, InlineExpression, Message, PatternElement};

/// A message of `messages/en/from-english`.
pub(crate) struct Original {
    pub id: String,
    start: String,
    /// Each variable's name, and the text after it.
    rest: Vec<(String, String)>,
}

impl Original {
    /// `None` unless it is made of text and plain variables.
    pub(crate) fn new(message: &Message<&str>) -> Option<Self> {
        let (mut start, mut rest) = (String::new(), Vec::<(String, String)>::new());
        for element in &message.value.as_ref()?.elements {
            match element {
                PatternElement::TextElement { value } => {
                    rest.last_mut().map_or(&mut start, |(_, text)| text).push_str(value);
                }
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => rest.push((id.name.to_owned(), String::new())),
                PatternElement::Placeable { .. } => return None,
            }
        }
        Some(Self { id: message.id.name.to_owned(), start, rest })
    }

    /// How much of it is fixed. Of two that fit a sentence, the one with more is meant.
    pub(crate) fn fixed_length(&self) -> usize {
        self.start.len() + self.rest.iter().map(|(_, text)| text.len()).sum::<usize>()
    }

    /// What stands for each variable, if this is that sentence.
    pub(crate) fn values_in<'a>(&self, sentence: &'a str) -> Option<Vec<(&str, &'a str)>> {
        let mut left = sentence.strip_prefix(&self.start)?;
        let Some(((last, end), middle)) = self.rest.split_last() else {
            return left.is_empty().then(Vec::new);
        };
        left = left.strip_suffix(end)?;
        let mut values = Vec::new();
        for (name, text) in middle {
            let value;
            (value, left) = left.split_once(text)?;
            values.push((name.as_str(), value));
        }
        values.push((last, left));
        let is_number = |value: &str| value.starts_with(|letter: char| letter.is_ascii_digit());
        let fits = |&(name, value): &(&str, &str)| !name.ends_with("count") || is_number(value);
        values.iter().all(fits).then_some(values)
    }
}
