//! ProbCut: a shallow search predicts a deep one, so a result far enough from the window can stand for it.
//!
//! A depth of as many plies as there are empty squares, or more, reaches the end of the game. Each ply of
//! surplus then asks for more confidence, up to [`EXACT_SURPLUS`], at which nothing is left out.

pub const EXACT_SURPLUS: i32 = 4;

// Confidences are in hundredths of a standard deviation.
const FUTILITY_CONFIDENCE: i32 = 100;
const FUTILITY_CONFIDENCE_A_PLY: i32 = 12;
const MIDGAME_CONFIDENCE: i32 = 100;
const ENDGAME_CONFIDENCE: i32 = 70;
const ENDGAME_CONFIDENCE_STEP: i32 = 55;

/// The standard deviation between the scores of searches to two depths, fitted to boards from self-play.
/// It grows as the board fills, and shrinks as the shallow search deepens.
#[inline(always)]
fn deviation(shallow: i32, depth: i32, empties: i32) -> f32 {
    let unseen = |depth: i32| 6.0 / (4 + depth) as f32;
    let (left, empties) = if depth >= empties { (0.0, empties.min(23)) } else { (unseen(depth), empties) };
    11_300.0 / empties.max(18) as f32 * (unseen(shallow) - left + 0.08).sqrt()
}

/// How far from the window an evaluation must fall to stand for a midgame search to `depth`.
#[inline(always)]
pub fn futility_margin(depth: i32, empties: i32) -> i32 {
    let confidence = FUTILITY_CONFIDENCE + FUTILITY_CONFIDENCE_A_PLY * depth;
    (deviation(0, depth, empties) * confidence as f32 * 0.01) as i32
}

/// The depth of the search that predicts one to `depth`, and how far from the window it must fall.
#[inline(always)]
pub fn probcut_test(depth: i32, empties: i32) -> (i32, i32) {
    let (shallow, confidence) = if depth >= empties {
        ((empties - 10).max(0) / 2, ENDGAME_CONFIDENCE + ENDGAME_CONFIDENCE_STEP * (depth - empties))
    } else {
        // Odd and even depths disagree, since the last player to move gets the benefit of any error.
        (depth / 4 * 2 + depth % 2, MIDGAME_CONFIDENCE)
    };
    (shallow, (deviation(shallow, depth, empties) * confidence as f32 * 0.01) as i32)
}
