//! A match: a [`Command`] goes in and [`Event`]s come out. Knows no pixels, no clock and no threads.
//!
//! A front end keeps one [`Session`] and does five things with it:
//!
//! 1. It turns input into commands for [`Session::apply`], with the help of [`SquareEntry`] and
//!    [`COMMANDS`](super::commands::COMMANDS). It says each event's [`sentence`](Event::sentence), and plays its
//!    [`sound`](Event::sound). A command may change what is on show and
//!    give no event, as an answer for the review does.
//! 2. It applies [`Session::due`], which is what happens by itself with no thinking.
//! 3. It has [`Session::question`] answered, on any thread, and applies the answer. When the question
//!    changes it cancels the old one. Applying a stale answer or due command does nothing, so both can
//!    be held back for the [`Pace`].
//! 4. It stores whatever [`Session::take_updates`] gives.
//! 5. While [`Session::running_clock`] names a side, it says how much time has passed, by [`Command::Elapse`].

mod adviser;
mod archive;
mod backup;
mod by_link;
mod clock;
mod command;
mod correspondence;
mod entry;
mod event;
mod export;
mod findings;
mod games;
mod history;
mod kept_game;
mod ladder;
mod lines;
mod matchplay;
mod migration;
mod openings;
mod players;
mod question;
mod rating;
mod referee;
mod review;
mod saved;
mod scoresheet;
mod session;
mod strength;
mod survey;
mod wording;
mod your_games;

pub use backup::Backup;
pub use by_link::{LinkNews, Mismatch};
pub use clock::{ClockNews, TimeLeft};
pub use command::{Command, Query, ReviewCommand};
pub use entry::{SquareEntry, Typed};
pub use event::{Event, Importance, Refusal, Sound};
pub use export::{Export, USUAL_FORMAT};
pub use findings::{Finding, value_in_words};
pub use games::Revision;
pub use history::History;
pub use kept_game::KeptGame;
pub use lines::SideLine;
pub use openings::{Book, BookMove, BookNews, Branch, OpeningName, OpeningNews, canonical_form, handicap};
pub use players::{Mode, Name, Player};
pub use question::{Answer, Purpose, Question};
pub use referee::Referee;
pub use review::{Review, Selection};
pub use saved::{GameId, MatchId, Origin};
pub use scoresheet::{ScoreLine, Scoresheet, Total};
pub use session::{LONGEST_NOTE, MatchFlags, Offer, Session};
pub use strength::{PersonsResult, RatedGame, StrengthNews, Strengths};
pub use survey::{Sight, Survey};
pub use wording::{describe_square, name_square};
pub use your_games::{Results, YourGames};
