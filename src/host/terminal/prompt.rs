//! The game's own prompt: what each typed command does.

use std::io;
use std::ops::ControlFlow;

use super::request::{self, Request};
use super::text_game::TextGame;
use super::{board, choosing, editing, files, games, listing, openings, puzzles, reviewing, transcribing};
use crate::desktop::board::Board;
use crate::formats::Collection;
use crate::game::commands::{COMMANDS, Intent};
use crate::game::play::{Command, Event, Offer, Query, ReviewCommand, Session, SquareEntry, Typed};
use crate::game::training::Trainer;
use crate::host::native::store::Store;
use crate::messages::Token;
use crate::rules::{BySide, Side, Square};

/// Plays until the player quits. `events` is what the session said as it started, and `file` what it was given.
pub fn run(
    (session, events): (Session, Vec<Event>),
    trainer: Trainer,
    store: Store,
    file: Option<Collection>,
) -> io::Result<()> {
    let mut game = TextGame::new(session, trainer, store)?;
    game.tell_notices()?;
    game.say(Token::TermWelcome, &[])?;
    game.tell(&events)?;
    if let Some(games) = file {
        files::tell_notes(&mut game, games.notes())?;
        if games.len() > 1 {
            listing::choose_game(&mut game, &games)?;
        }
    }
    if !game.session().has_names() {
        ask_names(&mut game)?;
    }
    game.settle()?;
    let mut prompt = Prompt { game, entry: SquareEntry::default(), offered: None };
    while let Some(line) = prompt.game.read_command()?
        && prompt.obey_line(&line)?.is_continue()
    {}
    prompt.game.finish()
}

struct Prompt {
    game: TextGame,
    entry: SquareEntry,
    /// What J has stepped to, which an empty line does.
    offered: Option<Command>,
}

impl Prompt {
    fn obey_line(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        self.game.run_clock()?;
        let Some(requests) = request::parse(line) else {
            self.entry.cancel();
            return self.game.say_unknown(line).map(ControlFlow::Continue);
        };
        for request in requests {
            let position = *self.game.session().position();
            if !matches!(request, Request::Half(_)) {
                self.entry.cancel();
            }
            match request {
                Request::Do(Intent::Quit, _) => return Ok(ControlFlow::Break(())),
                // What follows a refused move was meant for another position.
                Request::Do(Intent::Apply(command), _) => {
                    if !self.game.try_command(command)? {
                        break;
                    }
                }
                Request::Do(intent, rest) => self.obey(intent, rest)?,
                Request::Half(symbol) => match self.entry.push(symbol) {
                    Typed::Whole(square) => self.game.command(Command::Play(square))?,
                    Typed::Half | Typed::Other => self.game.say(Token::TermHalf, &[&self.entry])?,
                },
                Request::Return => {
                    self.game.command(self.offered.clone().unwrap_or(Command::Ask(Query::Turn)))?
                }
            }
            self.offered.take_if(|_| *self.game.session().position() != position);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// `rest` is what followed the command's word.
    fn obey(&mut self, intent: Intent, rest: &str) -> io::Result<()> {
        let (offered, game) = (self.offered_square(), &mut self.game);
        let (session, language) = (game.session(), game.language());
        match intent {
            Intent::Choose(choice) => game.command(Command::Choose(choice)),
            Intent::NewMatch => ask_names(game),
            Intent::ShowScoresheet => game.command(Command::Ask(Query::Scoresheet)),
            Intent::ShowStrength => game.command(Command::Ask(Query::Strength)),
            Intent::NextLegalMove => self.offer_next(),
            Intent::SayRow | Intent::SayColumn | Intent::Survey(_) => {
                // There is no cursor, so the square is the one stepped to, or last played.
                let cursor = offered.or(session.last_move()).unwrap_or(Board::default().cursor());
                request::queries(&intent, cursor)
                    .into_iter()
                    .try_for_each(|query| game.command(Command::Ask(query)))
            }
            Intent::ListKeys => list_commands(game),
            Intent::DrawBoard => {
                board::draw(session.position(), session.choices().legal_move_marks, language)
            }
            Intent::Transcribe => transcribing::transcribe(game),
            Intent::EditPosition => editing::edit(game),
            Intent::Explain => puzzles::explain(game),
            Intent::Lesson if rest.is_empty() => puzzles::practise(game, language.text(Token::SetLesson)),
            Intent::Lesson => puzzles::practise(game, rest),
            Intent::Puzzles => puzzles::practise(game, rest),
            Intent::Openings => openings::show(game, rest),
            Intent::Practise => puzzles::key_moves(game),
            Intent::Drill => puzzles::drill(game, rest),
            Intent::SetMode => choosing::set_mode(game, rest),
            Intent::SetLevel => {
                choosing::set_choice(game, &format!("{} {rest}", language.text(Token::ChoiceLevel)))
            }
            Intent::Choices => choosing::set_choice(game, rest),
            Intent::Review => reviewing::review(game),
            Intent::ListMoves => reviewing::list_moves(game),
            Intent::GoToMove => reviewing::go_to_move(game, rest),
            Intent::InReview(ReviewCommand::LookDeeper) => reviewing::look_deeper(game),
            Intent::InReview(command) => reviewing::in_review(game, command),
            Intent::SideLines => reviewing::side_lines(game, rest),
            Intent::YourGames => games::list(game, rest),
            Intent::Results => games::results(game),
            Intent::DeleteGame => games::delete(game, rest),
            Intent::Note => games::note(game, rest),
            Intent::BackUp => games::back_up(game, rest),
            Intent::Restore => games::restore(game, rest),
            Intent::Load => files::load(game, rest),
            Intent::Save => files::save(game, rest),
            Intent::Paste => files::paste(game, rest),
            Intent::Copy => files::copy(game, rest),
            // The others need a window.
            _ => game.command(Command::Ask(Query::Turn)),
        }
    }

    fn offered_square(&self) -> Option<Square> {
        if let Some(Command::Play(square)) = self.offered { Some(square) } else { None }
    }

    /// Offers the next thing worth doing, so that this key and Return play a whole match.
    fn offer_next(&mut self) -> io::Result<()> {
        let (command, name) = match self.game.session().next_to_offer(self.offered_square()) {
            Offer::Square(square) => {
                self.offered = Some(Command::Play(square));
                return self.game.command(Command::Ask(Query::Square(square)));
            }
            Offer::NextGame => (Command::NextGame, Token::NextButton),
            Offer::MissTurn => (Command::MissTurn, Token::MissButton),
        };
        self.offered = Some(command);
        self.game.say(name, &[])
    }
}

fn ask_names(game: &mut TextGame) -> io::Result<()> {
    let mut names = BySide::<String>::default();
    for (side, question) in [(Side::Black, Token::TermAskBlack), (Side::White, Token::TermAskWhite)] {
        let Some(name) = ask_name(game, question)? else { return game.say(Token::TermCancelled, &[]) };
        // Someone who starts by typing a move does not want to be called f5.
        if let (false, Side::Black, Ok(square)) = (game.session().has_names(), side, name.parse()) {
            return game.command(Command::Play(square));
        }
        names[side] = name;
    }
    game.command(Command::NewMatch(names))
}

/// The welcome offers help, so asking for it is not giving a name.
fn ask_name(game: &mut TextGame, question: Token) -> io::Result<Option<String>> {
    loop {
        game.say(question, &[])?;
        match game.read_reply()? {
            Some(reply) if reply == "?" || request::means(&reply, Token::TermWordHelp) => {
                list_commands(game)?
            }
            reply => return Ok(reply),
        }
    }
}

fn list_commands(game: &mut TextGame) -> io::Result<()> {
    let language = game.language();
    game.say(Token::TermHelpMoves, &[])?;
    for entry in COMMANDS.iter().filter(|entry| entry.intent != Intent::HideScoresheet) {
        if let (Some(symbol), Some(help)) = (entry.symbol(), entry.key_help) {
            game.say(Token::TermKey, &[&symbol.to_ascii_uppercase(), &language.text(help)])?;
        }
    }
    game.say(Token::TermHelpLetters, &[])?;
    let mut words = COMMANDS.iter().filter_map(|entry| entry.word_help.zip(entry.words.first()));
    words.try_for_each(|(help, &word)| game.say(help, &[&language.text(word)]))
}
