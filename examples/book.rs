//! Makes `resources/book.bin`. Tournament games choose the positions, and our own search gives every value.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Parser;
use reversi::internals::engine::{Cancel, Computer, Effort, Level};
use reversi::internals::formats;
use reversi::internals::game::play::{Book, OpeningName, canonical_form};
use reversi::rules::{Move, Position};

/// A position is taken if so many games reach it, up to and including each ply.
const LEAST_GAMES: [(usize, usize); 2] = [(10, 2), (20, 10)];

type Key = [u64; 2];
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
enum Command {
    /// Values those of the games' common positions that the journal lacks. It can be killed, and run again
    Grow {
        /// A line for each position: the moves that reach it, and then each move's value in hundredths
        journal: PathBuf,
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 12)]
        depth: u8,
    },
    /// Writes the book of a journal's positions to standard output
    Pack { journal: PathBuf },
    /// Says how many of the games are still in the program's book after so many moves
    Cover { games: Vec<PathBuf> },
}

fn main() -> Outcome {
    match Command::parse() {
        Command::Grow { journal, games, depth } => grow(&journal, &read_games(&games)?, depth),
        Command::Pack { journal } => Ok(io::stdout().write_all(&Journal::read(&journal)?.pack())?),
        Command::Cover { games } => {
            let (book, games) = (Book::standard().ok_or("the book is damaged")?, read_games(&games)?);
            for plies in [8, 10, 12, 16, 20] {
                let reached = games.iter().filter_map(|moves| replay(moves.get(..plies)?));
                let share =
                    100.0 * reached.filter(|at| book.contains(at)).count() as f64 / games.len() as f64;
                println!("{share:.1}% of {} games after {plies} moves", games.len());
            }
            Ok(())
        }
    }
}

/// The moves of each game that has the usual start.
fn read_games(files: &[PathBuf]) -> Outcome<Vec<Vec<Move>>> {
    let mut games = Vec::new();
    for file in files {
        let found =
            formats::read(&fs::read(file)?).map_err(|error| format!("{}: {error:?}", file.display()))?;
        let usual = found.iter().filter_map(|entry| entry.record().ok()).map(|record| &record.game);
        games.extend(
            usual.filter(|game| *game.start() == Position::default()).map(|game| game.moves().to_vec()),
        );
    }
    Ok(games)
}

fn replay(moves: &[Move]) -> Option<Position> {
    moves.iter().try_fold(Position::default(), |position, &played| position.play(played).ok())
}

/// A way to each position that enough games reach without leaving the book, or that a named opening passes
/// through. The shortest come first.
fn common_lines(games: &[Vec<Move>]) -> Vec<(String, Position)> {
    let named: Vec<_> = OpeningName::all().map(|name| name.game().moves().to_vec()).collect();
    let weighted = games.iter().map(|moves| (moves, 1)).chain(named.iter().map(|moves| (moves, games.len())));
    let mut followed: Vec<_> = weighted.map(|(moves, weight)| (moves, weight, Position::default())).collect();
    let mut lines = vec![(String::new(), Position::default())];
    for ply in 1.. {
        let Some(&(_, least)) = LEAST_GAMES.iter().find(|&&(last, _)| ply <= last) else { break };
        let mut groups: HashMap<Key, Vec<_>> = HashMap::new();
        for (moves, weight, position) in followed.drain(..) {
            let next = moves.get(ply - 1).and_then(|&played| position.play(played).ok());
            if let Some(next) = next.filter(|next| !next.legal_squares().is_empty()) {
                groups.entry(canonical_form(&next)).or_default().push((moves, weight, next));
            }
        }
        let mut found = BTreeMap::new();
        for group in
            groups.into_values().filter(|group| group.iter().map(|game| game.1).sum::<usize>() >= least)
        {
            let ways =
                group.iter().map(|(moves, _, at)| (moves[..ply].iter().map(Move::to_string).collect(), *at));
            found.extend(ways.min_by(|a: &(String, _), b| a.0.cmp(&b.0)));
            followed.extend(group);
        }
        lines.extend(found);
    }
    lines
}

fn grow(path: &Path, games: &[Vec<Move>], depth: u8) -> Outcome {
    let mut file = File::options().create(true).append(true).open(path)?;
    // A kill may have left half a line.
    file.set_len(fs::read_to_string(path)?.rfind('\n').map_or(0, |end| end as u64 + 1))?;
    let (journal, mut computer) = (Journal::read(path)?, Computer::default());
    let effort = Effort { depth: Some(depth), ..Level::Master.into() };
    let mut lines = common_lines(games);
    lines.retain(|(_, position)| !journal.positions.contains(&canonical_form(position)));
    eprintln!("{} positions are valued, and {} are to come", journal.positions.len(), lines.len());
    for (line, position) in lines {
        let found =
            computer.assess(&position, effort, &Cancel::default()).ok_or("the search gave nothing")?;
        let values: String =
            found.moves.iter().map(|one| format!(" {}:{}", one.played, one.score.0)).collect();
        file.write_all(format!("{line}{values}\n").as_bytes())?;
    }
    Ok(())
}

#[derive(Default)]
struct Journal {
    positions: HashSet<Key>,
    /// What each position that a move leads to is worth to the player who made it.
    values: HashMap<Key, i16>,
}

impl Journal {
    fn read(path: &Path) -> Outcome<Journal> {
        let mut journal = Journal::default();
        for (number, line) in (1..).zip(fs::read_to_string(path)?.lines()) {
            journal.add(line).ok_or_else(|| format!("{}: line {number} is damaged", path.display()))?;
        }
        Ok(journal)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let (squares, values) = line.split_once(' ')?;
        let square = |at: usize| squares.get(at..at + 2)?.parse().ok().map(Move::Place);
        let position = replay(&(0..squares.len()).step_by(2).map(square).collect::<Option<Vec<_>>>()?)?;
        for (square, value) in values.split(' ').filter_map(|word| word.split_once(':')) {
            let next = position.play(Move::Place(square.parse().ok()?)).ok()?;
            self.values.entry(canonical_form(&next)).or_insert(value.parse().ok()?);
        }
        self.positions.insert(canonical_form(&position));
        children(&position).all(|next| self.values.contains_key(&canonical_form(&next))).then_some(())
    }

    /// The walk that [`Book::read`] takes.
    fn pack(&self) -> Vec<u8> {
        let (mut bytes, mut met, mut backed_up) = (Vec::new(), HashSet::new(), HashMap::new());
        let mut waiting = vec![Position::default()];
        while let Some(position) = waiting.pop() {
            for next in children(&position) {
                let is_new =
                    self.positions.contains(&canonical_form(&next)) && met.insert(canonical_form(&next));
                waiting.extend(is_new.then_some(next));
                bytes.extend((2 * self.value(&next, &mut backed_up) + i16::from(is_new)).to_le_bytes());
            }
        }
        bytes
    }

    /// What it is worth to have moved to `position`, by minimax from the ends of the book's lines.
    fn value(&self, position: &Position, backed_up: &mut HashMap<Key, i16>) -> i16 {
        let key = canonical_form(position);
        if !self.positions.contains(&key) {
            return self.values.get(&key).copied().unwrap_or_default();
        } else if let Some(&value) = backed_up.get(&key) {
            return value;
        }
        let value = -children(position).map(|next| self.value(&next, backed_up)).max().unwrap_or_default();
        backed_up.insert(key, value);
        value
    }
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_squares().iter().filter_map(|square| position.play(Move::Place(square)).ok())
}
