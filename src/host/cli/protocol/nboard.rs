//! One thread listens, so that `ping` is heard while the other thinks.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use rand::Rng;
use rand::rngs::StdRng;

use super::lines::Refusal;
use super::lines::nboard::{self, Command, spell};
use super::pipes::{cancel_when_unheard, read_line, send};
use crate::engine::{Assessment, Cancel, Computer, Effort, Score, Seed};
use crate::formats::{play_written, tournament_counts};
use crate::host::cli::options::language;
use crate::rules::{Game, Move, Position, Side};

/// How many lines may wait their turn, so that endless input cannot fill the memory.
const QUEUE_LENGTH: usize = 1_024;
/// A `quit` that follows the line before it this closely is part of a script, which wants its answers.
const SCRIPT_GAP: Duration = Duration::from_millis(100);
/// The depth of the glance that stands in for a search that was stopped.
const GLANCE_DEPTH: u8 = 4;

/// A line, with the signal that a later line may give to stop work on it.
struct Order {
    line: String,
    command: Result<Command, Refusal>,
    cancel: Cancel,
}

/// Obeys commands until `quit` or the end of the input.
pub fn serve(effort: Effort, seeds: StdRng) -> io::Result<()> {
    let (sender, orders) = mpsc::sync_channel(QUEUE_LENGTH);
    let listener = thread::Builder::new().spawn(move || listen(&sender))?;
    let mut session = Session { computer: Computer::default(), effort, seeds, game: Game::default() };
    for Order { line, command, cancel } in orders {
        let refusal = match command {
            Ok(Command::Quit) => return Ok(()),
            Ok(command) => session.obey(command, &cancel)?.err(),
            Err(refusal) => Some(refusal),
        };
        if let Some(refusal) = refusal {
            let sentence = refusal.sentence(&line, language());
            let _ = writeln!(io::stderr(), "reversi: {sentence}");
            // The protocol wants unknown commands ignored, and has no reply for errors but the status line.
            if refusal != Refusal::Unknown {
                say(&format!("status {sentence}"))?;
            }
        }
    }
    listener.join().unwrap_or(Ok(()))
}

fn listen(orders: &SyncSender<Order>) -> io::Result<()> {
    let mut cancel = Cancel::default();
    let mut heard = Instant::now();
    while let Some(line) = read_line()? {
        let Some(command) = nboard::parse(&line) else { continue };
        let is_quit = command == Ok(Command::Quit);
        if matches!(command, Ok(Command::Ping(_))) || is_quit && heard.elapsed() > SCRIPT_GAP {
            std::mem::take(&mut cancel).cancel();
        }
        if orders.send(Order { line, command, cancel: cancel.clone() }).is_err() || is_quit {
            break;
        }
        heard = Instant::now();
    }
    cancel_when_unheard(cancel)
}

fn say(line: &str) -> io::Result<()> {
    send(&format!("{line}\n"))
}

struct Session {
    computer: Computer,
    effort: Effort,
    seeds: StdRng,
    game: Game,
}

impl Session {
    fn obey(&mut self, command: Command, cancel: &Cancel) -> io::Result<Result<(), Refusal>> {
        match command {
            Command::Move(played) => {
                return Ok(play_written(&mut self.game, None, played).map_err(Refusal::BadMove));
            }
            Command::SetDepth(depth) => self.effort.depth = Some(depth),
            Command::SetGame(game) => self.game = game,
            // NBoard shows "Loading" until a status, a move or `learned` replaces it.
            Command::Hello => say("set myname Reversi\nstatus")?,
            Command::Go => self.go(cancel)?,
            Command::Hint(count) => self.hint(count, cancel)?,
            Command::Analyze => self.analyze(cancel)?,
            Command::Ping(number) => say(&format!("pong {number}"))?,
            // There is no book, either to learn or to value draws in.
            Command::Learn => say("learned")?,
            Command::SetContempt | Command::Quit => {}
        }
        Ok(Ok(()))
    }

    fn go(&mut self, cancel: &Cancel) -> io::Result<()> {
        let (position, seed) = (*self.game.position(), Seed(self.seeds.next_u64()));
        let started = Instant::now();
        let found = or_glance(self.effort, cancel, |effort, cancel| {
            self.computer.choose(&position, effort, seed, cancel)
        });
        let seconds = started.elapsed().as_secs_f64();
        match found.as_ref().and_then(|found| Some((found.nodes, found.moves.first()?))) {
            Some((nodes, best)) => {
                say(&format!("nodestats {nodes} {seconds:.3}"))?;
                say(&format!("=== {}/{}/{seconds:.3}", spell(best.played), counters(best.score)))
            }
            None => say(&format!("=== {}", spell(Move::Pass))),
        }
    }

    fn hint(&mut self, count: usize, cancel: &Cancel) -> io::Result<()> {
        let position = *self.game.position();
        let found =
            or_glance(self.effort, cancel, |effort, cancel| self.computer.assess(&position, effort, cancel));
        let Some(found) = found else { return Ok(()) };
        let depth = if found.exact { "100%".into() } else { found.depth.to_string() };
        for valued in found.moves.iter().take(count) {
            say(&format!("search {} {} 0 {depth}", spell(valued.played), counters(valued.score)))?;
        }
        Ok(())
    }

    /// Unlike a hint's, the values are Black's. Works back from the end, where what one search stores helps the next.
    fn analyze(&mut self, cancel: &Cancel) -> io::Result<()> {
        let positions: Vec<Position> =
            self.game.turns().map(|turn| turn.before).chain([*self.game.position()]).collect();
        for (moves_made, position) in positions.iter().enumerate().rev() {
            let searched = || Some(self.computer.assess(position, self.effort, cancel)?.moves.first()?.score);
            let Some(score) = final_score(position).or_else(searched) else { break };
            let for_black = if position.mover() == Side::Black { score } else { Score(-score.0) };
            say(&format!("analysis {moves_made} {}", counters(for_black)))?;
        }
        Ok(())
    }
}

/// Searches, and if that is stopped takes a glance instead, so that every question gets an answer.
fn or_glance(
    effort: Effort,
    cancel: &Cancel,
    mut search: impl FnMut(Effort, &Cancel) -> Option<Assessment>,
) -> Option<Assessment> {
    let glance = Effort { depth: Some(GLANCE_DEPTH), time: Some(Duration::from_millis(5)), ..effort };
    search(effort, cancel).or_else(|| search(glance, &Cancel::default()))
}

fn final_score(position: &Position) -> Option<Score> {
    let (counts, mover) = (tournament_counts(position)?, position.mover());
    Some(Score(100 * (i16::from(counts[mover]) - i16::from(counts[mover.opponent()]))))
}

fn counters(score: Score) -> String {
    format!("{:.2}", f32::from(score.0) / 100.0)
}
