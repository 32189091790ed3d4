//! How programs reach each other. Every program gets each message, and acts on those that concern it.

use std::rc::Rc;

use crate::formats::{Collection, Record};
use crate::game::analysis::{Habit, Idea, OwnMove, ReviewedMove};
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Backup, OpeningName};
use crate::messages::Token;
use crate::rules::{Position, Side};
use crate::wimp::ProgramAction;

#[derive(Clone, Debug)]
pub enum Message {
    /// Run, or open, the entry of the disc that has this name.
    Run(&'static str),
    /// Put the focus on the entry of the disc that has this name.
    PointOut(&'static str),
    /// Open this file of the Games folder, if it is of your kind.
    OpenFile(Directory, FileName),
    /// The icon of your Save box has been dropped on this directory.
    SaveIn(Directory),
    /// Take these games, from a file or the clipboard of this name.
    TakeGames {
        source: String,
        games: Rc<Collection>,
    },
    /// Take this game, which has come as a link from another player.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    TakeLink(crate::formats::link::Link),
    /// Open the folder of saved games. `by_key` also takes the focus there.
    ShowGames {
        by_key: bool,
    },
    /// The selected file has been dropped on the program of this name, which wants it for itself.
    DroppedOn(&'static str),
    /// The answer to that.
    LoadInto(&'static str, Directory, FileName),
    /// Take the positions of these games as puzzles.
    TakePuzzles {
        source: String,
        games: Rc<Collection>,
    },
    /// Play from this position, or review it.
    TakePosition {
        position: Position,
        review: bool,
    },
    /// Let the player set up a position, starting from this one.
    EditPosition(Position),
    /// A review has judged a person's moves in one game. Answer with `Habit`.
    Reviewed(Rc<[OwnMove]>),
    /// This is the player's costliest habit, if they have one.
    Habit(Option<Habit>),
    /// Make puzzles of these key moves, whoever made them.
    Practise(Rc<[ReviewedMove]>),
    /// Open the chapter on this idea.
    Teach(Idea),
    /// Let the player copy in a paper transcript.
    Transcribe,
    /// Keep this game, which has been copied in.
    TakeTranscript(Rc<Record>),
    /// Merge your part of this with what you have.
    Restore(Rc<Backup>),
    /// Open the tree of openings, at this one.
    ShowOpenings(Option<OpeningName>),
    /// Play on from this opening.
    TakeOpening(OpeningName),
    /// Let the player practise this opening, as this side.
    Drill(OpeningName, Side),
    /// The page is about to go, so keep whatever is half done.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    Leaving,
    ListKeys,
    /// Open this dialogue of choices.
    Choose(ChoicesWindow),
    /// Open the dialogue that changes keys.
    ChooseKeys,
    /// List the Games folder, and answer with `Listed`.
    ListGames,
    /// These are the files of the Games folder.
    Listed(Rc<[FileName]>),
}

impl ProgramAction for Message {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ChoicesWindow {
    Game,
    Display,
    Switches,
    Speech,
}

/// Any program's control or menu can lead to one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ChoiceMenu {
    Display,
    /// The values of the choice that has this label.
    Values(Token),
}
