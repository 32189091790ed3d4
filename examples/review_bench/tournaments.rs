//! The review of tournament games.

use std::error::Error;
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use reversi::internals::engine::kernel::Vectors;
use reversi::internals::engine::{Analyst, Solver};
use reversi::internals::formats;
use reversi::internals::game::analysis::{Analysis, counters};
use reversi::rules::Side;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
/// In the header: the empty squares from which the theoretical scores hold.
const DEPTH_AT: usize = 14;
/// In a game: Black's count under perfect play.
const THEORETICAL_AT: usize = 7;

pub fn check(file: &Path, wanted: NonZeroUsize, threads: NonZeroUsize) -> Result<(), Box<dyn Error>> {
    let bytes = fs::read(file)?;
    let games = formats::read(&bytes).map_err(|error| format!("{error:?}"))?;
    let (mut reviewing, mut solving) = (Duration::ZERO, Duration::ZERO);
    let (mut losses, mut checked, mut wrong) = (Vec::new(), 0, 0);
    let step = (games.len() / wanted).max(1);
    for (index, entry) in games.iter().enumerate().step_by(step).take(wanted.get()) {
        let game = &entry.record().map_err(|error| format!("{error:?}"))?.game;
        let (mut analysis, start) = (Analysis::new(game), Instant::now());
        analysis.complete(&mut Analyst::new(threads));
        reviewing += start.elapsed();

        let is_at_depth = |&ply: &usize| analysis.position(ply).empty_squares().len() <= bytes[DEPTH_AT];
        let ply = (0..analysis.last_ply()).find(is_at_depth).unwrap_or(analysis.last_ply());
        let start = Instant::now();
        Solver::new(Vectors::default(), threads).solve(analysis.position(ply));
        solving += start.elapsed();

        let theoretical = 2 * i32::from(bytes[HEADER_BYTES + index * GAME_BYTES + THEORETICAL_AT]) - 64;
        let lead = analysis.lead(ply).filter(|lead| lead.exact).map(|lead| counters(lead.black));
        if lead != Some(theoretical) {
            println!("game {}: {lead:?}, but the file has {theoretical}", index + 1);
            wrong += 1;
        }
        losses.extend(Side::BOTH.map(|side| analysis.total_loss(side).counters));
        checked += 1;
    }
    losses.sort_unstable();
    let [review, solve] = [reviewing, solving].map(|time| time.as_secs_f64() / f64::from(checked));
    println!("{} of {checked} games agree at {} empty squares", checked - wrong, bytes[DEPTH_AT]);
    println!("review {review:.2} s a game, solve {solve:.2} s, ratio {:.2}", review / solve);
    println!("a player's total loss, quartiles: {:?}", [1, 2, 3].map(|part| losses[losses.len() * part / 4]));
    if wrong == 0 { Ok(()) } else { Err("the review disagrees with the file".into()) }
}
