//! The game window: buttons along the top, the board, the players' panel and the status line.

use super::action::{GameAction, GameMenu, GameWindow};
use super::by_link;
use crate::desktop::apps::{ChoiceMenu, Message};
use crate::desktop::board::{self, Board, Marks};
use crate::desktop::shell::Context;
use crate::engine::Level;
use crate::formats::GameResult;
use crate::formats::numbered_moves;
use crate::game::play::{Command, Event, Mode, Name, OpeningNews, Session};
use crate::messages::Token;
use crate::rules::{BySide, Move, Outcome, Side, Squares};
use crate::settings::choices::{LevelChoice, Named, Value};
use crate::wimp::layout::{
    Arrange, Element, Plan, Shown, Stack, at_right, button, buttons, caption, column, control, corner,
    default_button, display, first_that_fits, flow, grid, option, picture, row, sized_as, space, text,
};
use crate::wimp::{Align, Cargo, Colour, Control, ControlId, Kind, Rect, Shape, Size, Spot, Style, View};

pub const MISS_BUTTON: ControlId = ControlId::new("miss");
pub const NEXT_BUTTON: ControlId = ControlId::new("next");

const SMALLEST_PITCH: i32 = 34;
const TINY_PITCH: i32 = 16;
/// On a large screen the window opens with squares no larger than this, which leaves room for others.
const LARGEST_FIRST_PITCH: i32 = 50;
/// Everything else grows too, once the squares are one and a half times this.
const ZOOMING_PITCH: i32 = 42;
const NARROWEST_PANEL: i32 = 258;
const WIDEST_PANEL: i32 = 312;
/// Two lines of the status hold this, at the least.
const STATUS_SAMPLE: &str = "The quick brown fox jumps over the lazy dog, then goes home to bed now.";

pub fn name_field(side: Side) -> ControlId {
    ControlId::new("name").nth(side as usize)
}

/// Whether the game waits for a person to miss their turn.
pub fn must_miss(session: &Session) -> bool {
    session.position().must_pass()
        && !session.is_over()
        && session.review().is_none()
        && session.due().is_none()
}

/// The window that holds a board with squares of `pitch`, and the narrowest panel.
fn size_for(pitch: i32) -> Size {
    Size::new(board::side(pitch) + NARROWEST_PANEL + 16, board::side(pitch) + 86)
}

/// Where it can, the window leaves room for the scoresheet under it and the review beside it.
fn first_size(room: Size) -> Size {
    let (scoresheet, review) = (210, 334);
    let height = Some(room.height - scoresheet).filter(|&height| height >= 440);
    let (height, bare) = (height.unwrap_or((room.height * 9 / 10).max(392)), size_for(0));
    let size = size_for(((height - bare.height).min(room.width - bare.width) / 8).min(LARGEST_FIRST_PITCH));
    // With no room for the review beside the window, the panel must be wide enough to lie under it.
    let extra = if room.width - size.width > review { 24 } else { WIDEST_PANEL - NARROWEST_PANEL };
    Size::new((size.width + extra).min(room.width - 24), size.height)
}

/// All that the game window shows.
pub struct GameView<'a> {
    pub session: &'a Session,
    pub board: &'a Board,
    pub context: &'a Context,
    /// What is in each name field.
    pub names: BySide<String>,
    /// Whether a new match is waiting for its names.
    pub is_naming: bool,
    /// The mode that agrees with the names.
    pub mode: Mode,
    /// In a game by link.
    pub sends_name: bool,
    /// Whether the legal moves are marked for the moment, whatever the player has chosen.
    pub points_out_moves: bool,
    pub status: &'a [String],
}

impl<'a> GameView<'a> {
    pub fn plan(&self) -> Plan<'a> {
        let (style, position) = (self.style(), *self.session.position());
        let board = self.board.element(position, self.marks(), Command::Play);
        let content = if style.is_tiny() && self.session.review().is_some() {
            // The review would cover the panel anyway, and the board shrinks to leave it room.
            board::beside(board.at_least(board::side(TINY_PITCH), 0), space().at_least(160, 110)).padded(1, 2)
        } else if style.is_narrow() {
            board::beside(board, self.phone_panel()).padded(1, 2)
        } else {
            let [mode, level, miss, next] = self.game_buttons();
            let toolbar = row().with(mode).with(level).with(space().grows()).with(miss).with(next);
            let toolbar = self.link_buttons().unwrap_or(toolbar.into());
            let panel = self.panel().padded(0, 2).at_least(NARROWEST_PANEL, 0).wide(WIDEST_PANEL);
            let both = board::beside(board.at_least(board::side(SMALLEST_PITCH), 0), panel);
            let status =
                sized_as(space(), self.status_line()).at_least(style.look.font.width(STATUS_SAMPLE) + 12, 40);
            let status = row().with(status.grows().kept_clear()).with(corner());
            column().with(toolbar.kept_clear()).with(both.grows()).with(status).padded(6, 6)
        };
        let view = View {
            menu: Some(GameMenu::MAIN.into()),
            escape: Some(GameAction::Escape.into()),
            accepts: Some(Cargo::Load),
            stays_put: true,
            // The players' fields have the focus at a first start, when a paste is still a game.
            claims_paste: true,
            ..View::titled(style.text(Token::AppName), Token::HelpGameWindow)
        };
        Plan::stretching(view, content)
            .at(Spot(96, 11))
            .opens_at(first_size)
            .zooms_from(size_for(ZOOMING_PITCH))
    }

    fn style(&self) -> Style {
        self.context.style
    }

    fn button(&self, label: Token, help: Token) -> Control {
        button(self.style().text(label)).help(help)
    }

    fn marks(&self) -> Marks<'a> {
        let (session, choices) = (self.session, self.session.choices());
        let for_a_person =
            session.review().is_some() || !session.mode().computer_plays(session.position().mover());
        let marks_legal = (choices.legal_move_marks || self.points_out_moves) && for_a_person;
        Marks {
            last_move: session.last_move().filter(|_| choices.last_move_mark),
            hint: session.hint(),
            legal: if marks_legal { session.position().legal_squares() } else { Squares::NONE },
            values: session.move_values(),
            mistake: session.mistaken_square(),
            reason: session.reason_squares(),
            numbers: if choices.move_numbers {
                numbered_moves(&session.game_on_show()).collect()
            } else {
                Vec::new()
            },
            is_whites_view: choices.whites_view
                && session.link_side().or(session.mode().lone_person()) != Some(Side::Black),
        }
    }

    /// Mode, level, miss a turn and next game. Each is as wide as its widest label, so that none moves.
    fn game_buttons(&self) -> [Element<'a>; 4] {
        let (style, chosen) = (self.style(), self.session.choices().level);
        let steady = |button: Element<'a>, label: i32| button.at_least_on_desktop(label + 16, 0);
        let spoken = |name, value: &str| format!("{}, {value}", style.text(name));

        let mode = style.text(self.mode.token());
        let mode =
            button(mode).spoken(spoken(Token::ModeMenu, mode)).named("mode").help(Token::HelpModeButton);
        let modes = style.widest(Mode::VALUES.iter().map(|mode| mode.token()));
        let mode = steady(mode.menu(GameMenu::Mode).into(), modes);

        let label = |level: Level, is_automatic| {
            let words = if is_automatic { Token::AutomaticButton } else { Token::LevelButton };
            style.language.fill(words, &[&level.number(), &Level::ALL.len()])
        };
        let levels =
            style.look.font.widest([false, true].map(|is_automatic| label(Level::Champion, is_automatic)));
        let label = label(self.session.level(), chosen == LevelChoice::Automatic);
        let level = button(&label)
            .spoken(spoken(Token::ChoiceLevel, &format!("{}, {label}", chosen.name(style.language))))
            .named("level")
            .help(Token::HelpLevelButton)
            .menu(ChoiceMenu::Values(Token::ChoiceLevel));

        let miss =
            |label| self.button(label, Token::HelpMissButton).id(MISS_BUTTON).action(Command::MissTurn);
        let miss = match must_miss(self.session) {
            true => miss(if style.is_narrow() { Token::MissButton } else { Token::MustMissButton })
                .spoken(spoken(Token::MissButton, style.text(Token::NoMove)))
                .marked(|rect| Shape::outline(rect, 3, Colour::Red).into()),
            false => miss(Token::MissButton).into(),
        };
        let next =
            self.button(Token::NextButton, Token::HelpNextButton).id(NEXT_BUTTON).action(Command::NextGame);
        [
            mode,
            steady(level.into(), levels),
            steady(miss, style.widest([Token::MissButton, Token::MustMissButton])),
            next.into(),
        ]
    }

    /// In a game by link they take the place of those, which mean nothing there.
    fn link_buttons(&self) -> Option<Element<'a>> {
        let is_shown = self.session.link_side().is_some() && self.context.page.is_some() && !self.is_naming;
        is_shown.then(|| by_link::buttons(self.session, self.sends_name, self.style()))
    }

    /// If the sentences do not all fit, the earliest give way; in a review, which starts with the move, the latest.
    fn status_line(&self) -> Element<'a> {
        let (status, keeps_first) = (self.status, self.session.review().is_some() || self.is_naming);
        first_that_fits((0..status.len().max(1)).map(|dropped| {
            let kept = if keeps_first { &status[..status.len() - dropped] } else { &status[dropped..] };
            display(Align::Left, "", kept.join(" "))
                .spoken(status.join(" "))
                .named("status")
                .help(Token::HelpStatus)
        }))
    }

    fn is_over(&self) -> bool {
        self.session.is_over() && self.session.review().is_none()
    }

    /// The players, the buttons, the match score, and the moves or the result.
    fn panel(&self) -> Stack<'a> {
        // They lie side by side under the board of a tablet.
        let players = flow()
            .gap(3)
            .with_all(Side::BOTH.map(|side| self.player_box(side).wide(NARROWEST_PANEL).grows()));
        let panel = column().gap(3).with(players);
        if self.is_naming {
            return panel.with(self.start_row()).with_all(self.chief_keys());
        }
        self.with_extras(panel.with(self.tools()).with_all(self.is_over().then(|| self.result())))
    }

    /// On a phone everything but the board is in one column. It is as high in each state, so the board stays still.
    fn phone_panel(&self) -> Element<'a> {
        let halves = |halves: [Element<'a>; 2]| flow().with_all(halves.map(|half| half.wide(150).grows()));
        let players = halves(Side::BOTH.map(|side| self.player_strip(side)));
        let computers = halves(Side::BOTH.map(|side| {
            let disc = picture(Size::new(18, 18), move |rect| {
                board::counter(rect.centred(Size::new(18, 18)), side, 1.0)
            });
            row().gap(4).with(disc).with(self.computer_option(side).grows()).into()
        }));
        let panel = column().gap(3).with(self.status_line().at_least(0, 40).tall(54).kept_clear());
        let panel = if self.is_naming {
            panel.with(players).with(computers).with(self.start_row())
        } else if self.is_over() {
            self.with_extras(
                panel
                    .with(self.result())
                    .with(self.link_buttons().unwrap_or(players.optional()))
                    .with(self.tools()),
            )
        } else {
            // The Computer options and the menu do for the mode.
            let [_, level, miss, next] = self.game_buttons();
            let game = flow().with_all([level, miss, next].map(|button| button.wide(0).grows()));
            let panel = panel.with(players).with(self.tools());
            self.with_extras(match self.link_buttons() {
                Some(buttons) => panel.with(buttons),
                None => panel.with(game).with(computers.optional()),
            })
        };
        panel.padded(3, 0).at_least(230, 63 + 3 * self.style().button_height())
    }

    /// What fills any room that is left.
    fn with_extras(&self, panel: Stack<'a>) -> Stack<'a> {
        let panel = panel.with(self.score_row().optional()).with_all(self.chief_keys());
        panel.with_all(self.opening_name()).with(self.move_list().optional().grows())
    }

    fn menu_button(&self) -> Control {
        self.button(Token::NameMenu, Token::HelpMenuButton).named("menu").menu(GameMenu::MAIN)
    }

    fn start_row(&self) -> Stack<'a> {
        let start = default_button(self.style().text(Token::StartButton)).named("start");
        let start = start.help(Token::HelpStartButton).action(GameAction::AcceptNames);
        row().with(self.menu_button().wide(72)).with(space().grows()).with(start.wide(130))
    }

    fn tools(&self) -> Stack<'a> {
        let review = self.button(Token::ReviewTitle, Token::KeyReview).named("review");
        buttons([
            self.button(Token::UndoButton, Token::HelpUndo).named("undo").action(Command::Undo),
            self.button(Token::HintItem, Token::LetterHint).named("hint").action(Command::Hint),
            review.action(GameAction::Open(GameWindow::Review)),
            self.menu_button(),
        ])
    }

    /// A player in one row. The one to play, or the winner, lies on cream in a red frame.
    fn player_strip(&self, side: Side) -> Element<'a> {
        let (style, count) = (self.style(), self.session.position().count(side).to_string());
        let standing = self.standing(side).map(|token| style.text(token));
        let spoken: Vec<&str> = [style.text(side.token()), &count].into_iter().chain(standing).collect();
        let count = text(Align::Centre, &count).spoken(spoken.join(", ")).help(Token::HelpCount);
        let figures = column().gap(0).with(count.at_least(20, 0).grows()).with_all(self.clock(side));
        let disc = picture(Size::new(30, 30), move |rect| board::counter(rect, side, 1.0));
        let badge = row().gap(0).with(disc).with(figures).padded(4, 0).painted(move |rect| match standing {
            Some(_) => vec![Shape::Fill(rect, Colour::Red), Shape::Fill(rect.inset(2), Colour::Cream)],
            None => Vec::new(),
        });
        row().gap(2).with(badge).with(self.name_field(side).grows()).into()
    }

    fn player_box(&self, side: Side) -> Element<'a> {
        let (style, colour) = (self.style(), self.style().text(side.token()));
        let disc = picture(Size::new(34, 34), move |rect| board::counter(rect, side, 1.0));
        let count = self.session.position().count(side).to_string();
        let standing = self.standing(side).map(|token| style.text(token));
        let (name, computer) = (self.name_field(side), self.computer_option(side));
        // The clock sits on the top edge of the box, so that it needs no room of its own.
        let rows = column().gap(1).with(at_right().with_all(self.clock(side)).at_least(0, 18));

        let count = control(Kind::Heading(Align::Right), count).help(Token::HelpCount).at_least(34, 0);
        let standing = standing.map(|standing| {
            let words = text(Align::Left, standing).help(Token::HelpTurn).tight().grows();
            row().gap(6).with(picture(Size::new(8, 15), turn_arrow)).with(words).padded(8, 0).grows()
        });
        let upper = row().gap(6).with(name.grows()).with(computer);
        let rows = rows.with(upper).with(row().with(disc).with(count).with_all(standing));
        rows.with(space().at_least(0, 3)).padded(9, 0).inside(control(Kind::GroupBox, colour))
    }

    fn name_field(&self, side: Side) -> Control {
        let language = self.style().language;
        let field = Kind::field(self.names[side].clone(), Name::LONGEST, move |name| {
            GameAction::EditName(side, name)
        });
        let label = language.fill(Token::NameLabel, &[&language.text(side.token())]);
        let field = control(field, label).id(name_field(side)).help(Token::HelpNameField);
        if self.is_naming { field } else { field.action(GameAction::AcceptNames) }
    }

    fn computer_option(&self, side: Side) -> Control {
        let (style, is_computers) = (self.style(), self.mode.computer_plays(side));
        option(style.text(Token::NameComputer), is_computers)
            .spoken(style.language.fill(Token::ComputerOption, &[&style.text(side.token())]))
            .id(ControlId::new("computer").nth(side as usize))
            .help(Token::HelpComputerOption)
            .action(Command::SetMode(self.mode.with(side, !is_computers)))
    }

    fn clock(&self, side: Side) -> Option<Element<'a>> {
        let left = self.session.time_left()?[side];
        let (paper, ink) = match self.session.running_clock() == Some(side) {
            _ if left.is_short() => (Colour::Red, Colour::White),
            true => (Colour::Black, Colour::White),
            false => (Colour::White, Colour::Black),
        };
        let time = text(Align::Centre, left.to_string()).colour(ink).help(Token::HelpTimeLeft);
        let time = time.spoken(left.in_words(self.style().language)).tight();
        let face =
            move |rect: Rect| vec![Shape::Fill(rect, Colour::Black), Shape::Fill(rect.inset(1), paper)];
        Some(time.at_least(self.style().look.font.width("00:00") + 12, 0).painted(face))
    }

    fn standing(&self, side: Side) -> Option<Token> {
        let (session, position) = (self.session, self.session.position());
        let ending = session.result().filter(|_| session.review().is_none()).and_then(|line| line.ending);
        match ending.map(GameResult::outcome).or(position.outcome()) {
            _ if self.is_naming => None,
            None if position.mover() != side => None,
            None => Some(if must_miss(session) { Token::NoMove } else { Token::ToPlay }),
            Some(Outcome::Win(winner)) => (winner == side).then_some(Token::Winner),
            Some(Outcome::Draw) => Some(Token::Drawn),
        }
    }

    /// The end of a game, which nobody should be able to miss.
    fn result(&self) -> Element<'a> {
        let words =
            self.session.result().map(|line| line.headline(self.style().language)).unwrap_or_default();
        let words = text(Align::Centre, words).help(Token::HelpTurn).tight().at_least(0, 32);
        let review = self.button(Token::SeeReviewButton, Token::KeyReview).named("see review");
        let next = buttons([
            self.button(Token::PlayAgainButton, Token::HelpNextButton)
                .id(if self.style().is_narrow() { NEXT_BUTTON } else { ControlId::new("again") })
                .likely(true)
                .action(Command::NextGame),
            review.action(GameAction::Open(GameWindow::Review)),
        ]);
        let rings = [(0, Colour::Black), (1, Colour::Red), (3, Colour::Cream)];
        let ground = move |rect: Rect| rings.map(|(by, colour)| Shape::Fill(rect.inset(by), colour)).into();
        column().gap(0).with(words).with(next).padded(5, 5).painted(ground)
    }

    /// The games that each has won, Black's first, and the square being typed.
    fn score_row(&self) -> Element<'a> {
        let (style, players, [black, white]) = (self.style(), self.session.players(), self.session.wins());
        let names = Side::BOTH.map(|side| players[side].name(style.language));
        let score = text(Align::Left, style.language.fill(Token::MatchScore, &[&black, &white]))
            .spoken(style.language.fill(Token::MatchScoreSpoken, &[&names[0], &black, &names[1], &white]))
            .help(Token::HelpMatchScore);
        let label = match self.context.choices.sound {
            true => caption(Align::Right, style.text(Token::TypedLabel)),
            false => text(Align::Right, style.text(Token::SoundIsOff)),
        };
        let entry = self.board.entry();
        if style.is_for_fingers() && entry.is_empty() && self.context.choices.sound {
            return score.tight();
        }
        let typed = if entry.is_empty() { String::new() } else { format!("{entry}_").to_uppercase() };
        let typed = display(Align::Centre, style.text(Token::TypedLabel), typed).help(Token::HelpTyped);
        row().gap(6).with(score.grows()).with(label).with(typed.at_least(40, 0)).tight()
    }

    fn chief_keys(&self) -> impl Iterator<Item = Element<'a>> {
        let first = if self.is_naming { Token::ChiefKeysName } else { Token::ChiefKeysMove };
        let second = if self.context.page.is_some() { Token::ChiefKeysPage } else { Token::ChiefKeysMenu };
        let all =
            self.button(Token::AllKeysButton, Token::HelpKeysItem).named("keys").action(Message::ListKeys);
        let [first, second] = [first, second].map(|keys| text(Align::Left, self.style().text(keys)));
        let rows = self.context.choices.keyboard.then_some([first, second, all]);
        rows.into_iter().flatten().map(|row| row.tight().optional())
    }

    fn opening_name(&self) -> Option<Element<'a>> {
        let (language, name) = (self.style().language, self.session.opening_name()?);
        let (spoken, name) =
            (Event::Opening(OpeningNews::Named(Some(name))).sentence(language), name.text(language));
        // A long name loses its label, and then its variation.
        let texts = [spoken.trim_end_matches('.'), name, name.split(" (").next()?];
        let texts =
            texts.map(|words| text(Align::Left, words).spoken(spoken.clone()).help(Token::HelpOpeningName));
        Some(first_that_fits(texts).tight().at_least(0, 17).optional())
    }

    /// As many of the latest moves as fit, numbered as the review numbers them.
    fn move_list(&self) -> Element<'a> {
        let style = self.style();
        let squares = self.session.game().moves().iter().filter(|&&played| played != Move::Pass);
        let entries: Vec<String> =
            (1..).zip(squares).map(|(number, square)| format!("{number} {square}")).collect();
        let spoken =
            entries.iter().fold(style.text(Token::MovesSoFar).to_owned(), |all, entry| all + ", " + entry);
        let cell = Size::new(style.look.font.width("60 d8  "), 17);
        let moves = match entries.len() {
            0 => column().with(caption(Align::Centre, style.text(Token::NoMovesYet)).tight()).into(),
            count => grid(count, cell, Shown::Last, move |index| caption(Align::Left, &entries[index])),
        };
        let sheet = display(Align::Left, "", "").spoken(spoken).named("moves").help(Token::HelpMovesSoFar);
        moves.tight().padded(6, 2).inside(sheet).painted(|rect| vec![Shape::Fill(rect, Colour::White)])
    }
}

/// A triangle that points at the board, drawn a column at a time.
fn turn_arrow(rect: Rect) -> Vec<Shape> {
    (0..rect.width)
        .map(|x| Shape::Fill(Rect::new(x, rect.width - 1 - x, 1, 2 * x + 1), Colour::Red))
        .collect()
}
