//! The lesson and the puzzles, in words. The match waits meanwhile.

use std::io;

use super::request::{self, Request, means};
use super::text_game::TextGame;
use super::{board, console, files, openings, reviewing};
use crate::desktop::board::Board;
use crate::game::commands::Intent;
use crate::game::play::{Command, Query, Review, ReviewCommand};
use crate::game::training::{Exercise, SetName, Standing, TrainerCommand};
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

/// Opens the set or the file that is named, and stays until the player leaves.
pub(super) fn practise(game: &mut TextGame, name: &str) -> io::Result<()> {
    game.say(Token::TermPuzzlesWelcome, &[])?;
    open_set(game, name)?;
    if game.trainer().exercise().is_none() {
        game.train(TrainerCommand::Resume)?;
    }
    stay(game)
}

pub(super) fn drill(game: &mut TextGame, words: &str) -> io::Result<()> {
    openings::drill(game, words)?.map_or(Ok(()), |command| begin(game, command))
}

pub(super) fn key_moves(game: &mut TextGame) -> io::Result<()> {
    let was_reviewing = game.session().review().is_some();
    reviewing::finish_review(game)?;
    let moves = game.session().review().map_or(Vec::new(), Review::key_moves);
    if !was_reviewing {
        game.apply(Command::Review(ReviewCommand::Close))?;
    }
    match moves {
        moves if moves.is_empty() => game.say(Token::FindingNoKeyMoves, &[]),
        moves => begin(game, TrainerCommand::Practise(moves.into())),
    }
}

fn begin(game: &mut TextGame, command: TrainerCommand) -> io::Result<()> {
    game.say(Token::TermPuzzlesWelcome, &[])?;
    game.train(command)?;
    stay(game)
}

fn stay(game: &mut TextGame) -> io::Result<()> {
    let mut offered = None;
    while let Some(line) = game.read_reply()?
        && !line.eq_ignore_ascii_case("x")
    {
        offered = obey_learner(game, &line, offered)?;
    }
    game.resume()
}

/// Says what each term in the reason on show means, and how to reach the main one's chapter.
pub(super) fn explain(game: &mut TextGame) -> io::Result<()> {
    let (ideas, language) = (game.session().ideas(), game.language());
    let Some(main) = ideas.first() else { return game.say(Token::NothingToExplain, &[]) };
    ideas.iter().try_for_each(|idea| game.say(idea.meaning(), &[]))?;
    game.say(
        Token::TermChapter,
        &[&language.text(Token::TermWordLesson), &language.text(main.name()).to_lowercase()],
    )
}

fn open_set(game: &mut TextGame, name: &str) -> io::Result<()> {
    let command = match SetName::all().find(|set| means(name, set.token())) {
        Some(set) => TrainerCommand::Open(set),
        None if name.is_empty() => TrainerCommand::Resume,
        None => match files::read_named(game, name)? {
            Some(games) => TrainerCommand::OpenFile { source: console::excerpt(name), games: games.into() },
            None => return list_sets(game),
        },
    };
    game.train(command)
}

/// `offered` is the square that J has stepped to. Returns what it is afterwards.
fn obey_learner(game: &mut TextGame, line: &str, offered: Option<Square>) -> io::Result<Option<Square>> {
    let Some(exercise) = game.trainer().exercise().cloned() else { return Ok(None) };
    let key = KEYS.into_iter().find(|key| line.eq_ignore_ascii_case(key.0) || means(line, key.1));
    if let Some((_, _, command, _)) = key {
        return game.train(command).map(|()| None);
    }
    let played = exercise.game();
    let last_move = played.moves().iter().rev().find_map(|played| played.square());
    let cursor = offered.or(last_move).unwrap_or(Board::default().cursor());
    let play = |square| TrainerCommand::Play(Move::Place(square));
    match request::parse(line).as_deref().unwrap_or_default() {
        &[Request::Do(Intent::Apply(Command::Play(square)), _)] => game.train(play(square)),
        [Request::Do(Intent::Apply(Command::MissTurn), _)] => game.train(TrainerCommand::Play(Move::Pass)),
        [Request::Do(Intent::Apply(Command::Undo), _)] => game.train(TrainerCommand::Retry),
        [Request::Do(Intent::NextLegalMove, _)] => return offer_square(game, &exercise, offered),
        [Request::Return] => game.train(offered.map_or(obvious(&exercise), play)),
        [Request::Do(Intent::ListKeys, _)] => list_puzzle_keys(game),
        [Request::Do(Intent::Lesson, "")] => game.train(TrainerCommand::Open(SetName::Lesson)),
        [Request::Do(Intent::Lesson | Intent::Puzzles, name)] => open_set(game, name),
        [Request::Do(Intent::Drill, words)] => {
            openings::drill(game, words)?.map_or(Ok(()), |drill| game.train(drill))
        }
        [Request::Do(Intent::DrawBoard, _)] => {
            board::draw(played.position(), !exercise.ringed().is_empty(), game.language())
        }
        [Request::Do(intent, _)] if let queries @ [_, ..] = &request::queries(intent, cursor)[..] => {
            let events = queries.iter().filter_map(|query| query.about(played.position(), played.turns()));
            game.tell(&events.collect::<Vec<_>>())
        }
        _ => game.say_unknown(line),
    }?;
    Ok(None)
}

fn offer_square(
    game: &mut TextGame,
    exercise: &Exercise,
    last: Option<Square>,
) -> io::Result<Option<Square>> {
    let position = exercise.game().position();
    let next = position.legal_squares().next_after(last).filter(|_| exercise.standing() == Standing::ToMove);
    match (next, exercise.standing()) {
        (Some(square), _) => game.tell(Query::Square(square).about(position, []).as_slice()),
        (None, Standing::Astray) => game.say(Token::PuzzleRetryButton, &[]),
        (None, Standing::MustMiss) => game.say(Token::PuzzleMissButton, &[]),
        (None, _) => game.say(Token::PuzzleNextButton, &[]),
    }?;
    Ok(next)
}

fn list_puzzle_keys(game: &mut TextGame) -> io::Result<()> {
    let language = game.language();
    game.say(Token::TermPuzzlesWelcome, &[])?;
    for (letter, _, _, help) in KEYS {
        game.say(Token::TermKey, &[&letter, &language.text(help)])?;
    }
    game.say(Token::TermAsideHelp, &[&language.text(Token::TermWordBoard)])?;
    list_sets(game)
}

fn list_sets(game: &mut TextGame) -> io::Result<()> {
    let language = game.language();
    let sets: Vec<_> = SetName::all().map(|set| language.text(set.token())).collect();
    game.say(Token::TermPuzzleSets, &[&language.text(Token::TermWordPuzzles), &sets.join(", ")])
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
