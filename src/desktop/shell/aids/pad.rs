//! The pad: a few keys drawn over the desktop, for what a switch or a pointer could not otherwise do.
//! It is not a window, since it must leave the focus and any menu as they are.

use crate::messages::{Language, Token};
use crate::settings::choices::{Named, Switches};
use crate::wimp::layout::{Arrange, button, buttons, column, text};
use crate::wimp::{Align, Chord, Colour, Key, Point, Rect, Shape, Sketch, Spot, Style};

const NOTE_WIDTH: i32 = 300;
/// Best first. The icon bar has more icons on its right than on its left.
const SPOTS: [Spot; 4] = [Spot(38, 100), Spot(38, 0), Spot(0, 100), Spot(100, 100)];
const LETTERS: [&str; 5] = ["abcdefghi", "jklmnopqr", "stuvwxyz-", "éèêëàçïô'.", "1234567890"];

/// What a rest of the pointer does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gesture {
    #[default]
    Select,
    Menu,
    Adjust,
    Double,
    Drag,
    Drop,
    /// Nothing, except on the pad.
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    Letter(char),
    Capitals,
    /// Stands for a key of the keyboard.
    Key(Token, Chord),
    /// Activates what has the focus.
    Open,
    Done,
    Use(Switches),
    StartDwelling,
    Gesture(Gesture),
}

impl PadKey {
    pub const MENU: PadKey = PadKey::Key(Token::NameMenu, Chord::function(10));
    pub const BACK: PadKey = PadKey::plain(Token::PadBack, Key::Escape);
    pub const NEXT_WINDOW: PadKey = PadKey::Key(Token::WindowNext, Chord::function(6));
    pub const NEXT_PAGE: PadKey = PadKey::plain(Token::PadNextPage, Key::PageDown);

    pub const fn plain(label: Token, key: Key) -> PadKey {
        PadKey::Key(label, Chord::plain(key))
    }

    pub fn label(self, language: Language) -> String {
        let token = match self {
            PadKey::Letter(letter) => return letter.into(),
            PadKey::Capitals => Token::PadCapitals,
            PadKey::Key(label, _) => label,
            PadKey::Open => Token::PadOpen,
            PadKey::Done => Token::PadDone,
            PadKey::Use(switches) => switches.token(),
            PadKey::StartDwelling => Token::PadStartDwelling,
            PadKey::Gesture(Gesture::Select) => Token::GestureSelect,
            PadKey::Gesture(Gesture::Menu) => Token::NameMenu,
            PadKey::Gesture(Gesture::Adjust) => Token::GestureAdjust,
            PadKey::Gesture(Gesture::Double) => Token::GestureDouble,
            PadKey::Gesture(Gesture::Drag | Gesture::Drop) => Token::GestureDrag,
            PadKey::Gesture(Gesture::Pause) => Token::GesturePause,
        };
        language.text(token).into()
    }
}

#[derive(Clone, Debug)]
pub struct Pad {
    note: Option<Token>,
    rows: Vec<Vec<PadKey>>,
    on: Option<PadKey>,
}

impl Pad {
    pub fn of(rows: &[&[PadKey]]) -> Pad {
        Pad { note: None, rows: rows.iter().map(|row| row.to_vec()).collect(), on: None }
    }

    /// With a sentence above its keys.
    pub fn noting(self, note: Token) -> Pad {
        Pad { note: Some(note), ..self }
    }

    /// With this key shown as being in force.
    pub fn with_on(self, on: Option<PadKey>) -> Pad {
        Pad { on, ..self }
    }

    pub fn into_rows(self) -> Vec<Vec<PadKey>> {
        self.rows
    }

    pub fn letters(capitals: bool) -> Pad {
        let case = |letter: char| letter.to_uppercase().next().filter(|_| capitals).unwrap_or(letter);
        let mut pad =
            Pad::of(&[&[PadKey::Done, PadKey::plain(Token::NameReturn, Key::Return), PadKey::Capitals]]);
        pad.rows.extend(LETTERS.map(|row| row.chars().map(case).map(PadKey::Letter).collect()));
        pad.rows.push(vec![
            PadKey::plain(Token::NameSpace, Key::Char(' ')),
            PadKey::plain(Token::PadRubOut, Key::Backspace),
            PadKey::Key(Token::PadClear, Chord::ctrl(Key::Char('u'))),
        ]);
        pad.with_on(capitals.then_some(PadKey::Capitals))
    }

    /// On the icon bar, or at the top or a side of the screen if that covers less of `clear_of`.
    pub fn place(self, style: Style, screen: Rect, clear_of: Rect) -> PlacedPad {
        let sketch = |spot| {
            let key = |&key: &PadKey| button(key.label(style.language)).on(self.on == Some(key));
            let note = self.note.map(|note| text(Align::Centre, style.text(note)).wide(NOTE_WIDTH));
            let keys = self.rows.iter().map(|row| buttons(row.iter().map(key)));
            let ground = |rect: Rect| {
                vec![Shape::Fill(rect, Colour::Black), Shape::Fill(rect.inset(1), Colour::Grey2)]
            };
            Sketch::new(
                column().with_all(note).with_all(keys).padded(4, 4).painted(ground),
                style,
                screen,
                spot,
            )
        };
        let covered = |sketch: &Sketch| sketch.bounds.intersection(clear_of).area();
        let sketch = SPOTS.map(sketch).into_iter().min_by_key(covered).expect("there are spots");
        PlacedPad { rows: self.rows, sketch }
    }
}

#[derive(Clone, Debug)]
pub struct PlacedPad {
    rows: Vec<Vec<PadKey>>,
    sketch: Sketch,
}

impl PlacedPad {
    pub fn covers(&self, at: Point) -> bool {
        self.sketch.bounds.contains(at)
    }

    pub fn keys(&self) -> impl Iterator<Item = (PadKey, Rect)> {
        self.rows.iter().flatten().copied().zip(self.sketch.buttons.iter().copied())
    }

    pub fn key_at(&self, at: Point) -> Option<PadKey> {
        self.keys().find(|(_, rect)| rect.contains(at)).map(|(key, _)| key)
    }

    pub fn rect_of(&self, wanted: PadKey) -> Option<Rect> {
        self.keys().find(|(key, _)| *key == wanted).map(|(_, rect)| rect)
    }

    pub fn row_rect(&self, row: usize) -> Option<Rect> {
        self.rows.get(row)?.iter().filter_map(|&key| self.rect_of(key)).reduce(Rect::union)
    }

    pub fn art(&self) -> Vec<Shape> {
        self.sketch.shapes.clone()
    }
}
