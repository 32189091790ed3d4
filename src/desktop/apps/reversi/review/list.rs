//! The review's list: the summary, the key moves, the side lines and every move. The selected move opens
//! out, to say what is known of it.

use super::command;
use super::symbols::grade_mark;
use crate::game::analysis::{Comparison, Origin, ReviewedMove, signed_counters};
use crate::game::play::{Finding, Review, ReviewCommand, Selection, Session};
use crate::messages::Token;
use crate::rules::Move;
use crate::settings::preferences::Setting;
use crate::wimp::table::{self, ROW};
use crate::wimp::{Align, Colour, Control, ControlId, Kind, Point, Rect, Shape, Style, TextColumn};

/// The left edge, the width and the alignment of the number, side, square, value and remark.
const COLUMNS: [(i32, i32, Align); 5] = [
    (8, 20, Align::Right),
    (34, 44, Align::Left),
    (82, 48, Align::Left),
    (146, 42, Align::Right),
    (192, 80, Align::Right),
];
const GRADE_MARK: Rect = Rect::new(130, 5, 13, 13);
const INDENT: i32 = 8;
/// A file can hold any number, and the rest are still kept and saved.
const SIDE_LINES_LISTED: usize = 200;
const SUMMARY: ControlId = ControlId::new("summary");
const KEY_MOVE: ControlId = ControlId::new("key move");
const SIDE_LINE: ControlId = ControlId::new("side line");

/// The line that stands for what is on the board.
pub fn selected_line(review: &Review) -> ControlId {
    let ply = review.selected_ply();
    match review.selection() {
        Selection::Overview => SUMMARY,
        Selection::KeyMove if review.key_moves().iter().any(|entry| entry.ply == ply) => KEY_MOVE.nth(ply),
        _ => table::LINE.nth(ply),
    }
}

pub struct List<'a> {
    review: &'a Review,
    style: Style,
    width: i32,
    selected_line: ControlId,
    lines: Vec<Control>,
    pub height: i32,
    /// The selected move, with what is said of it.
    pub selected: Option<Rect>,
}

impl<'a> List<'a> {
    pub fn new(session: &Session, review: &'a Review, style: Style, width: i32) -> List<'a> {
        let selected_line = selected_line(review);
        let mut list =
            List { review, style, width, selected_line, lines: Vec::new(), height: 0, selected: None };
        if review.fork().is_none() {
            list.add_summary();
            list.add_side_lines(session);
        }
        list.add_heading(Token::AllMovesHeading);
        let start = Finding::Start.sentence(style.language);
        let start = list.paragraph(start, ROW).select(command(ReviewCommand::GoTo(0)));
        list.add_selectable(table::LINE.nth(0), start);
        for entry in review.on_show().moves() {
            let line = list.move_line(&entry).select(command(ReviewCommand::Select(entry.ply)));
            list.add_selectable(table::LINE.nth(entry.ply), line);
        }
        list
    }

    pub fn into_control(self) -> Control {
        let whole = Rect::new(0, 0, self.width, self.height);
        // Named, so that it is the same list in the game and in a side line.
        Control::new(Kind::List, whole, self.style.text(Token::MoveList)).named("moves").children(self.lines)
    }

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
            let line =
                self.move_line(entry).spoken(spoken).select(command(ReviewCommand::KeyMove(Some(index))));
            self.add_selectable(KEY_MOVE.nth(entry.ply), line);
        }
        self.add_finding(SUMMARY.nth(1), &self.review.conclusion());
        self.add_finding(SUMMARY.nth(2), &self.review.certainty());
        if let Some(opening) = self.review.opening() {
            self.add_finding(SUMMARY.nth(3), &opening);
        }
    }

    fn add_side_lines(&mut self, session: &Session) {
        for (index, line) in session.side_lines().take(SIDE_LINES_LISTED).enumerate() {
            if index == 0 {
                self.add_heading(Token::SideLinesHeading);
            }
            let text = Finding::SideLine(index + 1, line).sentence(self.style.language);
            let height = self.height_of(&text);
            let line = self.paragraph(text, height).id(SIDE_LINE.nth(index)).colour(Colour::DarkBlue);
            self.add(line.help(Token::HelpSideLine).action(command(ReviewCommand::SideLine(index))), height);
        }
    }

    fn add(&mut self, control: Control, height: i32) {
        self.lines.push(control);
        self.height += height;
    }

    fn add_heading(&mut self, token: Token) {
        let rule = Shape::rule(Rect::new(0, ROW - 2, self.width - 2 * INDENT, 1), Colour::DarkBlue);
        let rect = Rect::new(INDENT, self.height, self.width - 2 * INDENT, ROW);
        let heading = Control::text(rect, Align::Left, self.style.text(token));
        self.add(
            heading.id(ControlId::new("heading").keyed(token)).colour(Colour::DarkBlue).art(vec![rule]),
            ROW,
        );
    }

    fn add_finding(&mut self, id: ControlId, finding: &Finding) {
        let text = finding.sentence(self.style.language);
        let height = self.height_of(&text);
        self.add(self.paragraph(text, height).id(id).help(Token::HelpSummary).readable(), height);
    }

    fn add_selectable(&mut self, id: ControlId, line: Control) {
        let (top, is_selected) = (self.height, id == self.selected_line);
        self.add(line.id(id).help(Token::HelpReviewMove).on(is_selected), ROW);
        if is_selected {
            self.add_details();
            self.selected = Some(Rect::new(0, top, self.width, self.height - top));
        }
    }

    /// It has no focus of its own, since selecting the move says the same.
    fn add_details(&mut self) {
        let details = self.review.details();
        let text =
            details.iter().map(|finding| finding.sentence(self.style.language)).collect::<Vec<_>>().join(" ");
        if !text.is_empty() {
            let rect = Rect::new(0, self.height, self.width, self.height_of(&text));
            let ground = Shape::Fill(Rect::at(Point::ORIGIN, rect.size()), Colour::Cream);
            self.lines.push(Control::picture(rect, vec![ground]).named("ground"));
            let words = Rect { x: INDENT, width: self.width - 2 * INDENT, ..rect };
            self.add(Control::text(words, Align::Left, text).named("details"), rect.height);
        }
    }

    fn height_of(&self, text: &str) -> i32 {
        let font = self.style.look.font;
        (font.wrap(text, self.width - 2 * INDENT).len() as i32 * font.height() + 6).max(ROW)
    }

    /// A line of the list that is all one text, to come next.
    fn paragraph(&self, text: String, height: i32) -> Control {
        let column = TextColumn {
            left: INDENT,
            width: self.width - 2 * INDENT,
            align: Align::Left,
            text: text.clone(),
        };
        Control::new(Kind::Line(vec![column]), Rect::new(0, self.height, self.width, height), text)
    }

    /// The line for a move, to come next.
    fn move_line(&self, entry: &ReviewedMove) -> Control {
        let (style, grade) = (self.style, entry.grade());
        let (number, played) = match entry.played {
            Move::Place(square) => {
                (entry.number.to_string(), format!("{square}{}", grade.map_or("", |it| it.symbol())))
            }
            Move::Pass => (String::new(), "--".into()),
        };
        let value = entry.comparison.as_ref().map_or_else(String::new, |Comparison { played, .. }| {
            let value = signed_counters(played.score);
            if played.exact { value } else { format!("({value})") }
        });
        let remark = match entry.mistake() {
            Some(mistake) => style.language.fill(Token::BetterMove, &[&mistake.best.first()]),
            None if entry.origin == Origin::Given => style.text(Token::GivenMove).into(),
            None => String::new(),
        };
        let cells = [number, style.text(entry.side.token()).into(), played, value, remark];
        let columns = COLUMNS.into_iter().zip(cells).map(|((left, width, align), text)| TextColumn {
            left,
            width,
            align,
            text,
        });
        let rect = Rect::new(0, self.height, self.width, ROW);
        let is_aside = self.review.fork().is_some_and(|fork| entry.ply > fork);
        Control::new(
            Kind::Line(columns.collect()),
            rect,
            Finding::Move(entry.clone()).sentence(style.language),
        )
        .colour(if is_aside { Colour::DarkBlue } else { Colour::Black })
        .art(grade.map(|grade| grade_mark(grade, GRADE_MARK)).unwrap_or_default())
    }
}
