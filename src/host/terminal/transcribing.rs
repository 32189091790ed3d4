//! Copying a paper transcript in.

use std::io;

use super::request::{self, Request};
use super::text_game::TextGame;
use crate::game::commands::Intent;
use crate::game::play::Command;
use crate::game::transcription::{Detail, Transcription};
use crate::messages::Token;

/// Takes squares until the game ends or a line is empty, and then the details.
pub(super) fn transcribe(game: &mut TextGame) -> io::Result<()> {
    let (language, mut transcription) = (game.language(), Transcription::default());
    game.say(Token::TermTranscribe, &[])?;
    while !transcription.game().position().is_over() {
        let Some(line) = game.read_reply()? else { return game.say(Token::TermCancelled, &[]) };
        if line.is_empty() {
            break;
        }
        let Some(requests) = request::parse(&line) else {
            game.say(Token::TermTranscribe, &[])?;
            continue;
        };
        for request in requests {
            let said = match request {
                Request::Do(Intent::Apply(Command::Play(square)), _) => transcription.place(square, language),
                Request::Do(Intent::Apply(Command::Undo), _) => Ok(transcription.take_back(language)),
                _ => Err(transcription.prompt(language)),
            };
            game.say_line(said.as_ref().unwrap_or_else(|why| why))?;
            // What follows a refused square was meant for another position.
            if said.is_err() {
                break;
            }
        }
    }
    if transcription.game().moves().is_empty() {
        return game.say(Token::TermCancelled, &[]);
    }
    // Only the result can be refused, and then it is asked for again.
    for detail in Detail::ALL.into_iter().chain(std::iter::repeat(Detail::Result)) {
        game.say(Token::TermTranscribeDetail, &[&language.text(detail.label())])?;
        let Some(typed) = game.read_reply()? else { break };
        transcription.set(detail, typed);
        match (detail == Detail::Result).then(|| transcription.finish(language)) {
            Some(Ok(record)) => return game.command(Command::Transcribe(record)),
            Some(Err(why)) => game.say_line(&why)?,
            None => {}
        }
    }
    game.say(Token::TermCancelled, &[])
}
