use std::iter;

use serde::{Deserialize, Serialize};

use super::Value;
use crate::messages::{Language, Token};

/// How many of the screen's pixels make one of the desktop's, each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Scale(u8);

impl Scale {
    const LARGEST: u8 = 8;

    /// `None` unless `factor` is from 1 to 8.
    pub fn new(factor: u8) -> Option<Scale> {
        (1..=Scale::LARGEST).contains(&factor).then_some(Scale(factor))
    }

    pub fn all() -> impl Iterator<Item = Scale> {
        (1..=Scale::LARGEST).map(Scale)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Scale {
    type Error = String;

    fn try_from(factor: u8) -> Result<Scale, String> {
        Scale::new(factor).ok_or_else(|| format!("scale {factor} is not from 1 to {}", Scale::LARGEST))
    }
}

impl Value for Option<Scale> {
    fn every() -> Vec<Option<Scale>> {
        iter::once(None).chain(Scale::all().map(Some)).collect()
    }

    fn name(self, language: Language) -> String {
        self.map_or_else(|| language.text(Token::ValueAutomatic).into(), |scale| scale.get().to_string())
    }
}
