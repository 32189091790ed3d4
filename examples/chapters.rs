//! Makes the positions of the course's chapters, from games between the computer's simple levels:
//!
//! ```sh
//! cargo run --example chapters > resources/chapters
//! ```

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use reversi::internals::engine::{Analyst, Cancel, Computer, Level, Line, Reach, Score, Seed};
use reversi::internals::game::analysis::{Comparison, Explanation, Idea, counters};
use reversi::internals::game::training::CHAPTER_LENGTH;
use reversi::internals::messages::Language;
use reversi::rules::{Game, Move, Position, Side, Square};

const LEVELS: [Level; 2] = [Level::Maximum, Level::Medium];
/// Few enough that every move can be solved at once.
const EMPTIES: RangeInclusive<u8> = 4..=20;
const CHOICES: RangeInclusive<u8> = 3..=8;
/// The answer is better than every other move by this much.
const MARGIN: Score = Score(600);
/// Picks out the positions that are worth solving.
const GUESS: Reach = Reach { depth: 3, exact_empties: 11, milliseconds: None };
const SOLVE: Reach = Reach { exact_empties: 64, ..GUESS };

fn play_game(computer: &mut Computer, seed: u64) -> Vec<Position> {
    let mut game = Game::default();
    loop {
        let level = LEVELS[usize::from(game.moves().len() < 10 || seed.is_multiple_of(3))];
        let chosen = computer.choose(game.position(), level.into(), Seed(seed), &Cancel::default());
        if chosen.is_none_or(|chosen| game.play(chosen.moves[0].played).is_err()) {
            return game.turns().map(|turn| turn.before).collect();
        }
    }
}

/// Where the idea is at its plainest: counting with few squares, and the midgame's ideas with many.
fn suits(idea: Idea, empties: u8) -> bool {
    match idea {
        Idea::Counting => empties <= 5,
        Idea::Parity => empties <= 10,
        Idea::StableCounters | Idea::Wedges | Idea::Diagonals => empties >= 8,
        _ => empties >= 15,
    }
}

/// The answer beside another move, if one of the `wanted` ideas explains the next best move or half of them all.
fn theme(
    position: Position,
    wanted: &[Idea],
    reach: Reach,
    analyst: &mut Analyst,
) -> Option<(Idea, Comparison)> {
    let line =
        |square| analyst.best_line(&position, |it| it == Move::Place(square), reach, &Cancel::default());
    let mut lines: Vec<Line> = position.legal_squares().iter().map(line).collect::<Option<_>>()?;
    lines.sort_by_key(|line| -line.score.0);
    let (best, others) = lines.split_first()?;
    let ideas: Vec<_> =
        others.iter().map(|other| Explanation::of_mistake(&position, best, other).idea()).collect();
    let (index, idea) = ideas.iter().enumerate().find_map(|(index, &idea)| {
        let is_theme = index == 0 || 2 * ideas.iter().filter(|&&other| other == idea).count() >= ideas.len();
        let is_wanted = |idea: &Idea| wanted.contains(idea) && suits(*idea, position.empty_squares().len());
        Some((index, idea.filter(is_wanted).filter(|_| is_theme)?))
    })?;
    let is_clear = best.score.0 > 0 && best.score.0 - others[0].score.0 >= MARGIN.0;
    is_clear.then(|| (idea, Comparison { position, best: best.clone(), played: others[index].clone() }))
}

fn print(Comparison { position, best, played }: &Comparison) {
    let symbol = |side| if side == Side::Black { 'X' } else { 'O' };
    let board: String = Square::all().map(|square| position.at(square).map_or('-', symbol)).collect();
    let [best, played] = [best, played].map(|line| {
        let moves: Vec<_> = line.moves.iter().map(Move::to_string).collect();
        format!("{}:{:+}", moves.join(" "), counters(line.score))
    });
    println!("{board} {}; {best}; {played}", symbol(position.mover()));
}

fn main() {
    let (mut computer, mut analyst) = (Computer::default(), Analyst::new(NonZeroUsize::MIN));
    let mut chapters: BTreeMap<Idea, Vec<Comparison>> = Idea::all().map(|idea| (idea, Vec::new())).collect();
    for seed in 0.. {
        let wanted: Vec<Idea> = Idea::all().filter(|idea| chapters[idea].len() < CHAPTER_LENGTH).collect();
        if wanted.is_empty() {
            break;
        }
        if seed % 500 == 0 {
            eprintln!("Game {seed}: still looking for {wanted:?}");
        }
        let is_fit = |position: &Position| {
            let empties = position.empty_squares().len();
            EMPTIES.contains(&empties)
                && CHOICES.contains(&position.legal_squares().len())
                && wanted.iter().any(|&idea| suits(idea, empties))
        };
        // One position from a game, so that none gives away another.
        let found = play_game(&mut computer, seed).into_iter().filter(is_fit).find_map(|position| {
            let mut look = |reach| theme(position, &wanted, reach, &mut analyst);
            look(GUESS).and_then(|_| look(SOLVE))
        });
        found.into_iter().for_each(|(idea, pair)| chapters.entry(idea).or_default().push(pair));
    }
    for pairs in chapters.values_mut() {
        // Those with a reason for each move come first, and of them the quickest to explain.
        pairs.sort_by_cached_key(|pair| {
            let lacks = |line: &Line| pair.explanation().about(line.first()).reasons().is_empty();
            (lacks(&pair.best) || lacks(&pair.played), pair.why_not(Language::English).len(), -pair.loss().0)
        });
        pairs.iter().for_each(print);
    }
}
