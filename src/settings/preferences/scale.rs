use std::iter;

use super::Value;
use crate::messages::{Language, Token};
use crate::wimp::Scale;

impl Value for Option<Scale> {
    fn every() -> Vec<Option<Scale>> {
        iter::once(None).chain(Scale::steps().map(Some)).collect()
    }

    fn name(self, language: Language) -> String {
        match self {
            Some(scale) => scale.to_string().replace('.', language.text(Token::DecimalMark)),
            None => language.text(Token::ValueAutomatic).into(),
        }
    }
}
