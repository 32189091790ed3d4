//! Learns the evaluation by self-play. `docs/engine.md` gives the method and a schedule.

mod folder;
mod games;
mod model;

use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Instant;

use clap::Parser;
use folder::Folder;
use games::Player;
use indicatif::ProgressBar;
use model::Model;
use rand::SeedableRng;
use rand::rngs::StdRng;
use reversi::internals::engine::eval::Network;
use reversi::internals::engine::search::Limits;

/// Games are seeded in sets of this many, so that the number of threads does not change them.
const SET: u64 = 500;

/// Plays games, learns from them and repeats. Run it again on the same folder to carry on.
#[derive(Parser)]
struct Arguments {
    /// Holds the games, the model and weights.bin
    folder: PathBuf,
    /// Stop when the folder has this many rounds
    #[arg(long)]
    rounds: u32,
    /// Start a new folder from this file of weights, and not from random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// Games in a round
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// Plies searched for each move
    #[arg(long, default_value_t = 2)]
    depth: u8,
    /// Empty squares from which the games are solved
    #[arg(long, default_value_t = 10)]
    exact: u8,
    /// Learn from this many of the latest rounds
    #[arg(long, default_value_t = 20)]
    window: u32,
    /// Boards to learn from in a round
    #[arg(long, default_value_t = 2_000_000)]
    lessons: usize,
    /// Scales the steps of gradient descent
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// Shrink the steps to nothing in the course of each round, as the last round should
    #[arg(long)]
    settle: bool,
    /// The share of a board's label that comes from later in its game
    #[arg(long, default_value_t = 0.55)]
    trace: f32,
    /// Threads for self-play
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Arguments {
    fn first_model(&self) -> Result<Model, String> {
        let Some(path) = &self.from else { return Ok(Model::random(&mut StdRng::seed_from_u64(self.seed))) };
        let bytes = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let network =
            Network::unpack(&bytes).ok_or_else(|| format!("{} does not hold weights", path.display()))?;
        Ok(Model::import(&network))
    }

    /// Stream 0 of a round is for learning, and the rest for its sets of games.
    fn generator(&self, round: u32, stream: u64) -> StdRng {
        StdRng::from_seed(bytemuck::cast([self.seed, round.into(), stream, 0].map(u64::to_le_bytes)))
    }

    fn self_play(&self, network: &Network, round: u32) -> Vec<u8> {
        let bar = ProgressBar::new(self.games);
        let play_set = |set: u64, record: &mut Vec<u8>| {
            let limits = Limits::fixed(self.depth, self.exact);
            let mut player = Player::new(network, limits, self.generator(round, set + 1));
            for _ in set * SET..self.games.min((set + 1) * SET) {
                player.play(record);
            }
            bar.inc(SET);
        };
        let mut sets: Vec<_> = (0..self.games.div_ceil(SET)).map(|set| (set, Vec::new())).collect();
        let share = sets.len().div_ceil(self.threads.get()).max(1);
        thread::scope(|scope| {
            for share in sets.chunks_mut(share) {
                scope.spawn(|| share.iter_mut().for_each(|(set, record)| play_set(*set, record)));
            }
        });
        bar.finish_and_clear();
        sets.into_iter().flat_map(|(_, record)| record).collect()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let folder = Folder::open(arguments.folder.clone())?;
    let mut model = arguments.first_model()?;
    let done = folder.resume(&mut model)?;
    let mut window = VecDeque::new();
    for round in done.saturating_sub(arguments.window)..done {
        window.extend(folder.games(round)?.map(|record| games::label(&record, arguments.trace)));
    }
    for round in done..arguments.rounds {
        let start = Instant::now();
        let record = match folder.games(round)? {
            Some(record) => record,
            None => {
                let network =
                    Network::unpack(&model.export()).ok_or("the model's weights have grown too large")?;
                let record = arguments.self_play(&network, round);
                folder.save_games(round, &record)?;
                record
            }
        };
        window.push_back(games::label(&record, arguments.trace));
        window.drain(..window.len().saturating_sub(arguments.window as usize));
        let played = start.elapsed();

        let rounds: Vec<&[_]> =
            window.iter().map(Vec::as_slice).filter(|samples| !samples.is_empty()).collect();
        let newest = rounds.last().ok_or("there are no games to learn from")?;
        let mut random = arguments.generator(round, 0);
        let unseen = model.learn(&[newest], 100_000, [0.0; 2], &mut random);
        if round == 0 && arguments.from.is_some() {
            // A file of weights does not say how often each row is used, which sets the size of its steps.
            model.learn(&rounds, arguments.lessons, [0.0; 2], &mut random);
        }
        let rates = [arguments.rate, if arguments.settle { 0.0 } else { arguments.rate }];
        let seen = model.learn(&rounds, arguments.lessons, rates, &mut random);
        folder.save(&mut model, round + 1)?;
        let (number, learned) = (round + 1, start.elapsed() - played);
        let errors = format!("error {unseen:.3} on the newest games, {seen:.3} while learning");
        writeln!(io::stdout(), "Round {number}: played in {played:.1?}, learned in {learned:.1?}; {errors}")?;
    }
    Ok(())
}
