//! The delays that a player can feel, over the positions of one game.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use reversi::internals::engine::{Cancel, Computer, Effort, Level, Seed};
use reversi::rules::Position;

use crate::Outcome;

const MOVE_TIME: Duration = Duration::from_millis(100);

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn report(what: &str, times: impl Iterator<Item = Duration>) -> io::Result<()> {
    let times: Vec<Duration> = times.collect();
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    writeln!(io::stdout(), "{what}: mean {mean:.2?}, longest {:.2?}", times.iter().max().unwrap_or(&mean))
}

/// How long the search goes on after it is cancelled.
fn time_to_stop(computer: &mut Computer, position: &Position, effort: Effort) -> Duration {
    let cancel = Cancel::default();
    let cancelled = thread::scope(|scope| {
        scope.spawn(|| computer.choose(position, effort, Seed(1), &cancel));
        thread::sleep(MOVE_TIME / 2);
        cancel.cancel();
        Instant::now()
    });
    cancelled.elapsed()
}

pub fn measure() -> Outcome<()> {
    let (mut computer, never) = (Computer::default(), Cancel::default());
    let mut position = Position::default();
    let (_, first) = timed(|| computer.choose(&position, Level::Club.into(), Seed(1), &never));
    writeln!(io::stdout(), "The first move, which loads the weights: {first:.2?}")?;

    let (mut game, mut times) = (Vec::new(), Vec::new());
    while let (Some(found), time) =
        timed(|| computer.choose(&position, Level::Master.into(), Seed(1), &never))
    {
        game.push(position);
        times.push(time);
        position = position.play(found.moves[0].played)?;
    }
    report("A move at Master", times.into_iter())?;

    let champion = Effort { threads: thread::available_parallelism()?, ..Level::Champion.into() };
    let hurried = Effort { time: Some(MOVE_TIME), ..champion };
    let moves = game[..30].iter().map(|at| timed(|| computer.choose(at, hurried, Seed(1), &never)).1);
    report(&format!("A move at Champion in {MOVE_TIME:?}"), moves)?;
    Ok(report("Stopping Champion", game[..40].iter().map(|at| time_to_stop(&mut computer, at, champion)))?)
}
