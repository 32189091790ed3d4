//! The players of a match, and their clocks.

use std::fs;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use reversi::internals::engine::eval::Network;
use reversi::internals::engine::{Cancel, Computer, Effort, Level, Seed};
use reversi::rules::{Game, Move};

use crate::Outcome;
use crate::peer::Peer;

/// The time that a player has spent, and on how many moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub spent: Duration,
    pub moves: u32,
}

impl Clock {
    pub fn mean(self) -> Duration {
        self.spent / self.moves.max(1)
    }

    /// A time for the next move that keeps this clock a little behind `other`.
    fn allowance_beside(self, other: Clock) -> Duration {
        const MOVES_TO_CATCH_UP: u32 = 60;
        other.spent.mul_f64(0.98).saturating_sub(self.spent) / MOVES_TO_CATCH_UP
    }
}

enum Mind {
    Random,
    Own { computer: Box<Computer>, effort: Effort, keeps_pace: bool },
    Peer(Peer),
}

pub struct Player {
    mind: Mind,
    pub clock: Clock,
}

impl Player {
    pub fn new(description: &str) -> Outcome<Player> {
        let mind = match description.strip_prefix("nboard,depth=").and_then(|rest| rest.split_once(',')) {
            Some((depth, command)) => Mind::Peer(Peer::start(command, depth.parse()?)?),
            None if description == "random" => Mind::Random,
            None => own(description)?,
        };
        Ok(Player { mind, clock: Clock::default() })
    }

    /// A move in a position that has one. `opponent` is the other player's clock.
    pub fn choose(&mut self, game: &Game, opponent: Clock, random: &mut StdRng) -> Outcome<Move> {
        if let Mind::Peer(peer) = &mut self.mind {
            peer.show(game)?;
        }
        let (position, start) = (game.position(), Instant::now());
        let chosen = match &mut self.mind {
            Mind::Random => position.legal_squares().iter().choose(random).map(Move::Place),
            Mind::Own { computer, effort, keeps_pace } => {
                if *keeps_pace {
                    effort.time = Some(self.clock.allowance_beside(opponent));
                }
                let found = computer.choose(position, *effort, Seed(random.random()), &Cancel::default());
                found.map(|found| found.moves[0].played)
            }
            Mind::Peer(peer) => Some(peer.choose()?),
        };
        self.clock = Clock { spent: self.clock.spent + start.elapsed(), moves: self.clock.moves + 1 };
        Ok(chosen.ok_or("no move was chosen")?)
    }
}

fn own(description: &str) -> Outcome<Mind> {
    let mut words = description.split(',');
    let name = words.next().unwrap_or_default();
    let level: Level = name.parse().map_err(|_| format!("{name} is not a player: see --help"))?;
    let mut effort = Effort::from(level);
    let (mut computer, mut keeps_pace) = (Computer::default(), false);
    for word in words {
        match word.split_once('=') {
            Some(("ms", "opponent")) => keeps_pace = true,
            Some(("ms", time)) => effort.time = Some(Duration::from_millis(time.parse()?)),
            Some(("depth", depth)) => effort.depth = Some(depth.parse()?),
            Some(("threads", threads)) => effort.threads = threads.parse()?,
            Some(("weights", path)) => {
                let bytes = fs::read(path).map_err(|error| format!("{path}: {error}"))?;
                computer =
                    Network::unpack(&bytes).ok_or_else(|| format!("{path} does not hold weights"))?.into();
            }
            _ => return Err(format!("{word} is not a setting: see --help").into()),
        }
    }
    Ok(Mind::Own { computer: Box::new(computer), effort, keeps_pace })
}
