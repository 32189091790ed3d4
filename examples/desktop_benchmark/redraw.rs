//! Drawing the whole desktop from nothing, with no window.

use std::hint::black_box;
use std::time::{Duration, Instant};

use reversi::internals::desktop::apps;
use reversi::internals::desktop::apps::reversi::{Launch, Reversi};
use reversi::internals::desktop::shell::{Desktop, Layout, Start};
use reversi::internals::engine::Seed;
use reversi::internals::game::play::{Command, Session};
use reversi::internals::settings::choices::{Backdrop, Choices};
use reversi::internals::wimp::{Canvas, Input, Key, Scale, Size, Viewport, WindowStatus};

use crate::times::Times;

const REDRAWS: usize = 1000;
/// Leaves 48 counters on the board.
const MOVES: &str = "e6 f6 g6 g7 f5 g5 h8 c5 h6 f4 c3 d3 e3 c2 c1 e7 c4 b2 d8 d2 b5 e2 \
                     d1 a5 d6 h5 f3 f2 c6 c7 b1 h7 b3 g8 b6 f8 f1 a6 h4 b4 a4 g2 d7 a2";

/// Times a screen that holds the Filer, the scoresheet and a game late in its course.
pub fn measure(window: Size, scale: Scale, backdrop: Backdrop) -> Times {
    let mut session = Session::new(None, Choices::default(), Seed(0));
    for square in MOVES.split_whitespace() {
        session.apply(Command::Play(square.parse().expect("a square")));
    }
    assert_eq!(session.position().empty_squares().len(), 16);
    let (screen, layout) = (Viewport { window, scale }.desktop(), Layout::default());
    let tasks = apps::all(Reversi::new(session, Vec::new(), Launch::Game));
    let mut desktop = Desktop::new(Start {
        today: Default::default(),
        finger: false,
        tasks,
        choices: Choices { backdrop, ..Choices::default() },
        chosen: Vec::new(),
        keymap: Default::default(),
        screen,
        layout,
    });
    desktop.follow_window(WindowStatus { scale, ..WindowStatus::default() });
    desktop.input(Input::Key(Key::Char('s').into()));
    desktop.tick(Duration::from_secs(10));
    let mut canvas = Canvas::default();
    let redraw = |_| {
        let started = Instant::now();
        desktop.draw_afresh(black_box(&mut canvas));
        started.elapsed()
    };
    (0..REDRAWS).map(redraw).collect()
}
