//! The computer, in a worker. The page cancels a search by ending the worker.

use std::num::NonZeroUsize;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::engine::kernel::Vectors;
use crate::engine::{self, Cancel, Computer, Solver};
use crate::formats::{Decoded, decode_by_tables};
use crate::game::play::Question;
use crate::rules::{BySide, Position, Side, Squares};

/// For the page itself: a file's text, the name of its encoding, and whether that is a guess.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], label: Option<Vec<u8>>) -> Vec<String> {
    let Decoded { text, encoding, is_guess } = decode_by_tables(bytes, label.as_deref());
    vec![text.into(), encoding.into(), is_guess.to_string()]
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    computer: Computer,
    solver: Option<Solver>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Takes the file of weights. False if it is not one.
    #[wasm_bindgen(js_name = supplyWeights)]
    pub fn supply_weights(bytes: &[u8]) -> bool {
        engine::supply_weights(bytes)
    }

    /// Both are JSON. There is no answer yet to a question that needs the weights.
    pub fn answer(&mut self, question: &str) -> Result<Option<String>, JsError> {
        let question: Question = serde_json::from_str(question)?;
        let answer = question.answer(&mut self.computer, &Cancel::default());
        Ok(answer.as_ref().map(serde_json::to_string).transpose()?)
    }

    /// The mover's final lead under perfect play, for `scripts/bench-web`. Each side has a bit for a square.
    pub fn solve(&mut self, mover: u64, opponent: u64) -> Option<i32> {
        let counters = BySide { black: Squares::from_bits(mover), white: Squares::from_bits(opponent) };
        let solver = self.solver.get_or_insert_with(|| Solver::new(Vectors::default(), NonZeroUsize::MIN));
        Some(solver.solve(&Position::new(counters, Side::Black)?)?.lead)
    }
}
