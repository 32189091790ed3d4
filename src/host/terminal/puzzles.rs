//! The lesson and the puzzles, in words. The match waits meanwhile.

use std::io;

use super::request::{self, Request, Word, means};
use super::{Terminal, console};
use crate::engine::Cancel;
use crate::game::play::{Command, KeyAction, Query};
use crate::game::training::{Exercise, SetName, Standing, TrainerCommand};
use crate::host::turn::today;
use crate::messages::Token;
use crate::rules::{Move, Square};

/// The letters and words that mean something else in a game, or nothing.
const KEYS: [(&str, Token, TrainerCommand, Token); 6] = [
    ("N", Token::PuzzleNextButton, TrainerCommand::Next, Token::KeyPuzzleNext),
    ("P", Token::PuzzlePreviousButton, TrainerCommand::Previous, Token::KeyPuzzlePrevious),
    ("U", Token::PuzzleRetryButton, TrainerCommand::Retry, Token::KeyPuzzleRetry),
    ("I", Token::TermWordHint, TrainerCommand::Hint, Token::LetterHint),
    ("M", Token::PuzzleMissButton, TrainerCommand::Play(Move::Pass), Token::LetterMiss),
    ("W", Token::TermWordTask, TrainerCommand::Resume, Token::KeyPuzzleTask),
];

impl Terminal {
    /// Opens the set or the file that is named, and stays until the player leaves.
    pub(super) fn puzzles(&mut self, name: &str) -> io::Result<()> {
        self.say(Token::TermPuzzlesWelcome, &[])?;
        self.open_set(name)?;
        if self.trainer.exercise().is_none() {
            self.train(TrainerCommand::Resume)?;
        }
        let mut offered = None;
        while let Some(line) = self.read_reply()?
            && !line.eq_ignore_ascii_case("x")
        {
            offered = self.obey_learner(&line, offered)?;
        }
        self.back_to_game()
    }

    pub(super) fn back_to_game(&mut self) -> io::Result<()> {
        self.say(Token::TermBackToGame, &[])?;
        self.command(Command::Ask(Query::Turn))
    }

    fn open_set(&mut self, name: &str) -> io::Result<()> {
        let command = match SetName::all().find(|set| means(name, set.token())) {
            Some(set) => Some(TrainerCommand::Open(set)),
            None if name.is_empty() => Some(TrainerCommand::Resume),
            None => self.read_named(name)?.map(|games| TrainerCommand::OpenFile {
                source: console::excerpt(name),
                games: games.into(),
            }),
        };
        command.map_or(Ok(()), |command| self.train(command))
    }

    /// `offered` is the square that J has stepped to. Returns what it is afterwards.
    fn obey_learner(&mut self, line: &str, offered: Option<Square>) -> io::Result<Option<Square>> {
        let Some(exercise) = self.trainer.exercise().cloned() else { return Ok(None) };
        let key = KEYS.into_iter().find(|key| line.eq_ignore_ascii_case(key.0) || means(line, key.1));
        if let Some((_, _, command, _)) = key {
            return self.train(command).map(|()| None);
        }
        let game = exercise.game();
        let play = |square| TrainerCommand::Play(Move::Place(square));
        match request::parse(line).as_deref().unwrap_or_default() {
            &[Request::Apply(Command::Play(square))] => self.train(play(square)),
            [Request::Key(KeyAction::Apply(Command::MissTurn))] => {
                self.train(TrainerCommand::Play(Move::Pass))
            }
            [Request::Key(KeyAction::Apply(Command::Undo))] => self.train(TrainerCommand::Retry),
            [Request::Key(KeyAction::NextLegalMove)] => return self.offer_square(&exercise, offered),
            [Request::Return] => self.train(offered.map_or(obvious(&exercise), play)),
            [Request::Key(KeyAction::ListKeys)] => self.list_puzzle_keys(),
            [Request::Word(Word::Puzzles, name)] => self.open_set(name),
            [Request::Word(Word::Lesson, _)] => self.train(TrainerCommand::Open(SetName::Lesson)),
            [Request::Word(Word::Board, _)] => self.draw(game.position(), !exercise.ringed().is_empty()),
            [request] if let queries @ [_, ..] = &request.queries()[..] => {
                let events = queries.iter().filter_map(|query| query.about(game.position(), game.turns()));
                self.tell(&events.collect::<Vec<_>>())
            }
            _ => self.say(Token::TermUnknown, &[&console::excerpt(line)]),
        }?;
        Ok(None)
    }

    fn offer_square(&mut self, exercise: &Exercise, last: Option<Square>) -> io::Result<Option<Square>> {
        let position = exercise.game().position();
        let next =
            position.legal_squares().next_after(last).filter(|_| exercise.standing() == Standing::ToMove);
        match (next, exercise.standing()) {
            (Some(square), _) => self.tell(Query::Square(square).about(position, []).as_slice()),
            (None, Standing::Astray) => self.say(Token::PuzzleRetryButton, &[]),
            (None, Standing::MustMiss) => self.say(Token::PuzzleMissButton, &[]),
            (None, _) => self.say(Token::PuzzleNextButton, &[]),
        }?;
        Ok(next)
    }

    fn list_puzzle_keys(&mut self) -> io::Result<()> {
        let language = self.language();
        self.say(Token::TermPuzzlesWelcome, &[])?;
        for (letter, _, _, help) in KEYS {
            self.say(Token::TermKey, &[&letter, &language.text(help)])?;
        }
        self.say(Token::TermAsideHelp, &[&language.text(Token::TermWordBoard)])?;
        let sets: Vec<_> = SetName::all().map(|set| language.text(set.token())).collect();
        self.say(Token::TermPuzzleSets, &[&language.text(Token::TermWordPuzzles), &sets.join(", ")])
    }

    /// Applies a command and all that follows from it.
    fn train(&mut self, command: TrainerCommand) -> io::Result<()> {
        let mut next = Some(command);
        while let Some(command) = next {
            let remarks = self.trainer.apply(command, today());
            self.store_training();
            remarks.iter().try_for_each(|remark| self.say_line(&remark.sentence(self.language())))?;
            next = match self.trainer.request() {
                Some(request) => {
                    request.answer(&mut self.computer.analyst, &Cancel::default()).map(TrainerCommand::Learn)
                }
                None => self.trainer.has_reply().then_some(TrainerCommand::Reply),
            };
        }
        Ok(())
    }

    /// Makes puzzles of the mistakes that the open review has found.
    pub(super) fn keep_mistakes(&mut self) {
        let mistakes = self.session.review().map(|review| review.persons_mistakes());
        self.trainer.add_mistakes(&mistakes.unwrap_or_default(), today());
        self.store_training();
    }

    fn store_training(&mut self) {
        self.trainer.take_update().into_iter().for_each(|update| self.store.save(update));
    }
}

/// What an empty line does when no square is on offer.
fn obvious(exercise: &Exercise) -> TrainerCommand {
    match exercise.standing() {
        Standing::Astray => TrainerCommand::Retry,
        Standing::Finished => TrainerCommand::Next,
        Standing::MustMiss => TrainerCommand::Play(Move::Pass),
        Standing::ToMove | Standing::Waiting => TrainerCommand::Resume,
    }
}
