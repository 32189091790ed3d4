use std::io;
use std::time::{Duration, Instant};

use rand::Rng;
use rand::rngs::StdRng;

use super::lines::Refusal;
use super::lines::gtp::{self, Clock, Command};
use super::pipes::{cancel_when_unheard, read_line, send};
use crate::engine::{Cancel, Computer, Effort, Seed};
use crate::formats::{Problem, play_written};
use crate::host::cli::options::language;
use crate::rules::{BySide, Game, Move, Position, Side};

/// No level takes longer by itself, so a clock that allows more changes nothing.
const LONGEST_MOVE: Duration = Duration::from_secs(1);

/// Answers requests until `quit` or the end of the input.
pub fn serve(effort: Effort, seeds: StdRng) -> io::Result<()> {
    let mut session = Session {
        computer: Computer::default(),
        effort,
        seeds,
        cancel: Cancel::default(),
        game: Game::default(),
        lengths: Vec::new(),
        full_clock: None,
        clocks: BySide::default(),
    };
    cancel_when_unheard(session.cancel.clone())?;
    while let Some(line) = read_line()? {
        let Some(request) = gtp::parse(&line) else { continue };
        let outcome = request.command.clone().and_then(|command| session.obey(command));
        send(&request.reply(outcome, &line, language()))?;
        if request.command == Ok(Command::Quit) {
            break;
        }
    }
    Ok(())
}

struct Session {
    computer: Computer,
    effort: Effort,
    seeds: StdRng,
    cancel: Cancel,
    game: Game,
    /// The game's length before each move that was sent or asked for. One may bring a missed turn with it.
    lengths: Vec<usize>,
    full_clock: Option<Clock>,
    clocks: BySide<Option<Clock>>,
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<String, Refusal> {
        match command {
            Command::Answer(text) => return Ok(text),
            Command::ShowBoard => return Ok(gtp::draw(self.game.position())),
            Command::FinalScore => return gtp::final_score(self.game.position()),
            Command::Suggest(side) => return self.choose(side).map(gtp::spell),
            Command::Generate(side) => {
                let chosen = self.choose(side)?;
                return self.play(side, chosen).map(|()| gtp::spell(chosen));
            }
            Command::Play(side, played) => self.play(side, played)?,
            Command::Undo => {
                let length = self.lengths.pop().ok_or(Refusal::NothingToUndo)?;
                while self.game.moves().len() > length {
                    self.game.undo();
                }
            }
            Command::ClearBoard => {
                (self.game, self.lengths) = Default::default();
                self.wind_clocks(self.full_clock);
            }
            Command::TimeSettings(clock) => self.wind_clocks(clock),
            Command::TimeLeft(side, clock) => self.clocks[side] = Some(clock),
            Command::Quit => {}
        }
        Ok(String::new())
    }

    fn wind_clocks(&mut self, clock: Option<Clock>) {
        (self.full_clock, self.clocks) = (clock, BySide::from_fn(|_| clock));
    }

    fn play(&mut self, side: Side, played: Move) -> Result<(), Refusal> {
        let length = self.game.moves().len();
        play_written(&mut self.game, Some(side), played).map_err(Refusal::BadMove)?;
        self.lengths.push(length);
        Ok(())
    }

    /// The move for `side`, whose opponent may have missed a turn without saying so. After the end, a pass.
    fn choose(&mut self, side: Side) -> Result<Move, Refusal> {
        let mut position = *self.game.position();
        if side != position.mover() && !position.is_over() {
            position =
                position.play(Move::Pass).map_err(|_| Refusal::BadMove(Problem::TurnOf(side.opponent())))?;
        }
        let share = self.clocks[side].map(|clock| share_of(clock, &position));
        let hurried = share.filter(|&share| share < self.effort.time.unwrap_or(LONGEST_MOVE));
        let effort = Effort { time: hurried.or(self.effort.time), ..self.effort };
        let started = Instant::now();
        let found = self.computer.choose(&position, effort, Seed(self.seeds.next_u64()), &self.cancel);
        if let Some(Clock { left, moves: 0 }) = &mut self.clocks[side] {
            *left = left.saturating_sub(started.elapsed());
        }
        Ok(found.and_then(|found| found.moves.first().map(|best| best.played)).unwrap_or(Move::Pass))
    }
}

/// An even share of the clock, with some kept back for the time that messages take.
fn share_of(clock: Clock, position: &Position) -> Duration {
    let to_come = u32::from(position.empty_squares().len()) / 2 + 1;
    let moves = if clock.moves == 0 { to_come } else { clock.moves };
    (clock.left / moves / 5 * 4).max(Duration::from_millis(1))
}
