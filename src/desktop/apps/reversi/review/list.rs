//! The review's list: the summary, the key moves, the side lines and every move. The selected move opens
//! out, to say what is known of it.

use super::symbols::grade_mark;
use crate::desktop::apps::Message;
use crate::game::analysis::{Comparison, Idea, Origin, ReviewedMove, counters, signed_counters};
use crate::game::play::{Command, Finding, Review, ReviewCommand, Selection, Session};
use crate::messages::Token;
use crate::rules::{Move, Side};
use crate::settings::choices::Named;
use crate::wimp::layout::{
    Arrange, Column, Element, Line, button, column, control, flow, line, text, underlined,
};
use crate::wimp::{Align, Colour, ControlId, Kind, Shape, Size, Style};

const GRADE_MARK: Size = Size::new(13, 13);
/// A file can hold any number, and the rest are still kept and saved.
const SIDE_LINES_LISTED: usize = 200;
const SUMMARY: ControlId = ControlId::new("summary");
const KEY_MOVE: ControlId = ControlId::new("key move");
const SIDE_LINE: ControlId = ControlId::new("side line");
const MOVE: ControlId = ControlId::new("line");

/// The line that stands for what is on the board.
pub fn selected_line(review: &Review) -> ControlId {
    let ply = review.selected_ply();
    match review.selection() {
        Selection::Overview => SUMMARY,
        Selection::KeyMove if review.key_moves().iter().any(|entry| entry.ply == ply) => KEY_MOVE.nth(ply),
        _ => MOVE.nth(ply),
    }
}

/// `tools` go under the selected move, or at the top if none is.
pub fn list(
    session: &Session,
    review: &Review,
    tools: Option<Element<'static>>,
    style: Style,
) -> Element<'static> {
    let better = style.language.fill(Token::BetterMove, &[&"g7"]);
    // A zoomed page may have no room for these. The selected move's details say the same.
    let is_zoomed = style.is_tiny() || style.is_narrow() && !style.is_for_fingers();
    let spare = |column: Column| if is_zoomed { column.optional() } else { column };
    let cost = format!("({})", style.language.fill(Token::MoveCost, &[&64]));
    let columns = [
        Column::fitting(style, Align::Right, &["60"]),
        Column::fitting(style, Align::Left, &Side::BOTH.map(|side| style.text(side.token()))).optional(),
        Column::fitting(style, Align::Left, &["g7??"]),
        spare(Column::fitting(style, Align::Right, &[&cost])),
        spare(Column::fitting(style, Align::Right, &[&better, style.text(Token::GivenMove)]).grows()),
    ];
    let mut list = List { review, style, columns, selected: selected_line(review), tools, lines: Vec::new() };
    if review.fork().is_none() {
        list.add_summary();
        list.add_side_lines(session);
    }
    list.add_heading(Token::AllMovesHeading);
    list.add_selectable(MOVE.nth(0), list.paragraph(&Finding::Start), ReviewCommand::GoTo(0));
    for entry in review.on_show().moves() {
        list.add_selectable(MOVE.nth(entry.ply), list.move_line(&entry), ReviewCommand::Select(entry.ply));
    }
    // Named, so that it is the same list in the game and in a side line.
    column()
        .gap(0)
        .with_all(list.tools)
        .with_all(list.lines)
        .inside(control(Kind::List, style.text(Token::MoveList)).named("moves"))
}

struct List<'a> {
    review: &'a Review,
    style: Style,
    /// For a move's number, side, square, value and remark.
    columns: [Column; 5],
    selected: ControlId,
    tools: Option<Element<'static>>,
    lines: Vec<Element<'static>>,
}

impl List<'_> {
    fn add_summary(&mut self) {
        self.add_finding(SUMMARY, &self.review.losses());
        let progress = self.review.analysis().progress();
        if progress.valued < progress.total {
            return;
        }
        for (index, entry) in self.review.key_moves().iter().enumerate() {
            if index == 0 {
                self.add_heading(Token::KeyMovesHeading);
            }
            let spoken = Finding::KeyMove(index + 1, entry.clone()).sentence(self.style.language);
            let line = self.move_line(entry).control(|line| line.spoken(spoken));
            self.add_selectable(KEY_MOVE.nth(entry.ply), line, ReviewCommand::KeyMove(Some(index)));
        }
        self.add_finding(SUMMARY.nth(1), &self.review.conclusion());
        if let Some(habit) = self.review.habit() {
            self.add_finding(SUMMARY.nth(4), &Finding::Habit(habit));
            self.lines.push(self.links(SUMMARY, &[habit.idea]).padded(8, 3));
        }
        self.add_finding(SUMMARY.nth(2), &self.review.certainty());
        for (index, finding) in self.review.opening().iter().enumerate() {
            self.add_finding(ControlId::new("opening").nth(index), finding);
        }
    }

    fn add_side_lines(&mut self, session: &Session) {
        for (index, side_line) in session.side_lines().take(SIDE_LINES_LISTED).enumerate() {
            if index == 0 {
                self.add_heading(Token::SideLinesHeading);
            }
            let line = self.paragraph(&Finding::SideLine(index + 1, side_line)).control(|line| {
                let line = line.id(SIDE_LINE.nth(index)).colour(Colour::DarkBlue).help(Token::HelpSideLine);
                line.action(Command::Review(ReviewCommand::SideLine(index)))
            });
            self.lines.push(line.tight());
        }
    }

    fn add_heading(&mut self, token: Token) {
        let heading = text(Align::Left, self.style.text(token)).id(ControlId::new("heading").keyed(token));
        self.lines.push(underlined(heading.colour(Colour::DarkBlue).padded(8, 1)));
    }

    fn add_finding(&mut self, id: ControlId, finding: &Finding) {
        self.lines.push(
            self.paragraph(finding).control(|line| line.id(id).help(Token::HelpSummary).readable()).tight(),
        );
    }

    fn add_selectable(&mut self, id: ControlId, line: Line<'static>, command: ReviewCommand) {
        let is_selected = id == self.selected;
        let line = line
            .control(|line| {
                line.id(id).help(Token::HelpReviewMove).on(is_selected).select(Command::Review(command))
            })
            .tight();
        self.lines.push(if is_selected {
            column().gap(0).with(line).with_all(self.details()).followed()
        } else {
            line
        });
        self.lines.extend(self.tools.take_if(|_| is_selected));
    }

    /// Its words have no focus of their own, since selecting the move says the same.
    fn details(&self) -> Option<Element<'static>> {
        let findings = self.review.details();
        let sentences: Vec<_> =
            findings.iter().map(|finding| finding.sentence(self.style.language)).collect();
        let words = text(Align::Left, sentences.join(" ")).named("details").tight();
        let ideas = self.review.ideas();
        let details = column()
            .gap(3)
            .with(words)
            .with_all((!ideas.is_empty()).then(|| self.links(self.selected, &ideas)));
        (!sentences.is_empty())
            .then(|| details.padded(8, 3).painted(|rect| vec![Shape::Fill(rect, Colour::Cream)]))
    }

    /// A button for each idea, which opens its chapter. `under` tells them from the same ideas under another line.
    fn links(&self, under: ControlId, ideas: &[Idea]) -> Element<'static> {
        let link = |&idea: &Idea| {
            let link = button(self.style.text(idea.name())).id(ControlId::new("idea").keyed((under, idea)));
            link.help(idea.meaning()).action(Message::Teach(idea))
        };
        flow().with_all(ideas.iter().map(link)).into()
    }

    fn paragraph(&self, finding: &Finding) -> Line<'static> {
        let words = finding.sentence(self.style.language);
        line(&words).text(Column::prose(), words)
    }

    fn move_line(&self, entry: &ReviewedMove) -> Line<'static> {
        let (style, grade) = (self.style, entry.grade());
        let (number, played) = match entry.played {
            Move::Place(square) => {
                (entry.number.to_string(), format!("{square}{}", grade.map_or("", |it| it.symbol())))
            }
            Move::Pass => (String::new(), "--".into()),
        };
        let value =
            entry.comparison.as_ref().map_or_else(String::new, |pair @ Comparison { played, .. }| {
                let (value, is_exact) = match grade {
                    Some(_) => {
                        (style.language.fill(Token::MoveCost, &[&counters(pair.loss())]), pair.is_exact())
                    }
                    None => (signed_counters(played.score), played.exact),
                };
                if is_exact { value } else { format!("({value})") }
            });
        let remark = match entry.mistake() {
            Some(mistake) => style.language.fill(Token::BetterMove, &[&mistake.best.first()]),
            None if entry.origin == Origin::Given => style.text(Token::GivenMove).into(),
            None => String::new(),
        };
        let is_aside = self.review.fork().is_some_and(|fork| entry.ply > fork);
        let [first, second, third, fourth, fifth] = self.columns;
        line(Finding::Move(entry.clone()).sentence(style.language))
            .texts([first, second, third], [&number, style.text(entry.side.token()), &played])
            .art(Column::new(GRADE_MARK.width, Align::Left), move |cell| {
                grade.map(|grade| grade_mark(grade, cell.centred(GRADE_MARK))).unwrap_or_default()
            })
            .texts([fourth, fifth], [value, remark])
            .control(|line| line.colour(if is_aside { Colour::DarkBlue } else { Colour::Black }))
    }
}
