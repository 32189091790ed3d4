//! ProbCut: a shallow search predicts a deep one, so a result far enough from the window can stand for it.
//!
//! A depth of as many plies as there are empty squares, or more, reaches the end of the game. Each ply of
//! surplus then asks for more confidence, up to [`EXACT_SURPLUS`], at which nothing is left out.

pub const EXACT_SURPLUS: i32 = 4;

const MID_CONFIDENCE: i32 = 120;
const END_CONFIDENCE: i32 = 70;
const END_CONFIDENCE_STEP: i32 = 50;
const ERROR_BASE: i32 = 200;
const ERROR_SLOPE: i32 = 30;
const ERROR_CAP: i32 = 450;
const ERROR_FALL: i32 = 14;
const END_ERROR: i32 = 560;
const OPENING_FALL: i32 = 20;
const SHALLOW_SHARE: i32 = 8;
const END_SHALLOW_SHARE: i32 = 8;

/// The depth of the search that predicts one to `depth`.
#[inline(always)]
pub fn shallow_depth(depth: i32, empties: i32) -> i32 {
    if depth >= empties {
        (empties - 10).max(0) * END_SHALLOW_SHARE / 16
    } else {
        depth * SHALLOW_SHARE / 32 * 2 + depth % 2
    }
}

/// How far from the window a search to `shallow` must fall to stand for one to `depth`.
#[inline(always)]
pub fn margin(shallow: i32, depth: i32, empties: i32) -> i32 {
    let (error, confidence) = if depth >= empties {
        (END_ERROR, END_CONFIDENCE + END_CONFIDENCE_STEP * (depth - empties))
    } else {
        ((ERROR_BASE + ERROR_SLOPE * (depth - shallow)).min(ERROR_CAP), MID_CONFIDENCE)
    };
    let opening = 1000 - OPENING_FALL * (empties - 28).max(0);
    error * ERROR_FALL / (ERROR_FALL + shallow) * confidence / 100 * opening / 1000
}
