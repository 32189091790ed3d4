//! How the rules' values travel to a worker and back. It is here so that `rules` needs no dependency.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{BySide, Move, Position, Side, Square, Squares};

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            "pass" => Ok(Move::Pass),
            square => square.parse().map(Move::Place).map_err(D::Error::custom),
        }
    }
}

/// The bitboards are hexadecimal text, since neither JSON nor TOML holds every 64-bit number.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [black, white] = Side::BOTH.map(|side| format!("{:x}", self.counters(side).bits()));
        (black, white, self.mover() == Side::Black).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let (black, white, is_blacks_turn) = <(String, String, bool)>::deserialize(deserializer)?;
        let squares = |hex| u64::from_str_radix(hex, 16).map(Squares::from_bits).map_err(D::Error::custom);
        let counters = BySide { black: squares(&black)?, white: squares(&white)? };
        Position::new(counters, if is_blacks_turn { Side::Black } else { Side::White })
            .ok_or_else(|| D::Error::custom("a square has two counters"))
    }
}
