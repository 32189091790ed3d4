//! A folder's window, in each of the three displays, and the drives on the icon bar.

use std::collections::HashSet;
use std::rc::Rc;

use super::action::{FilerAction, FilerMenu};
use super::folder::{Appearance, Folder, Object, Place};
use super::options::Arrangement;
use crate::desktop::shell::Context;
use crate::game::folder::FileInfo;
use crate::messages::{Language, Token};
use crate::wimp::layout::{Arrange, Column, Element, Line, Plan, Shown, control, grid, line, lines, text};
use crate::wimp::{
    Align, Cargo, Control, ControlId, Kind, Receiver, Rect, Scrolling, Shape, Size, Spot, Style, View, sprite,
};

const LARGE: Size = Size::new(94, 62);
const SMALL_SPRITE: i32 = 14;
/// A longer name loses its middle.
const WIDEST_NAME: i32 = 260;
/// The widest that each column of full info gets: access, size, type, date, and the players and result.
const DETAILS: [(&str, Align); 5] = [
    ("WR/r", Align::Left),
    ("9999K", Align::Right),
    ("Application", Align::Left),
    ("00:00:00 00 Sept 0000", Align::Left),
    ("Christopher 00-00 Marguerite (unfinished)", Align::Left),
];

fn receiver(place: Place) -> Receiver {
    Rc::new(move |cargo, moves| FilerAction::Receive(place.clone(), cargo, moves).into())
}

pub fn drives(style: Style) -> Vec<Control> {
    let drive = |sprite, label: &str, place: Place| {
        let icon = control(Kind::Icon(sprite), label).menu(FilerMenu::Drive);
        icon.receives(receiver(place.clone())).action(FilerAction::OpenFolder(place))
    };
    vec![
        drive(sprite!("hard_disc"), "Games", Place::GAMES)
            .named("hard disc")
            .help(Token::HelpGamesFolder)
            .spoken(style.text(Token::HardDiscName).into()),
        drive(sprite!("drive"), ":0", Place::Floppy)
            .named("floppy")
            .help(Token::HelpDrive)
            .spoken(style.text(Token::DriveName).into()),
    ]
}

fn size_in_words(info: &FileInfo, language: Language) -> String {
    match info.bytes {
        _ if info.is_directory => String::new(),
        ..4096 => info.bytes.to_string(),
        4096..0x40_0000 => language.fill(Token::Kilobytes, &[&info.bytes.div_ceil(1 << 10)]),
        _ => language.fill(Token::Megabytes, &[&info.bytes.div_ceil(1 << 20)]),
    }
}

/// In the order of [`DETAILS`].
pub fn details(folder: Option<&Folder>, object: &Object, style: Style) -> [String; 5] {
    let info = object.info();
    [
        if info.is_none_or(|info| info.is_locked) { "LR/r" } else { "WR/r" }.into(),
        info.map(|info| size_in_words(info, style.language)).unwrap_or_default(),
        style.text(object.kind()).into(),
        info.and_then(|info| Some(info.modified?.written(style.text(Token::MonthNames)))).unwrap_or_default(),
        info.and_then(|info| folder?.summaries.get(&info.name).cloned()).unwrap_or_default(),
    ]
}

/// All that a folder's window shows.
#[derive(Clone, Copy)]
pub struct FolderView<'a> {
    pub place: &'a Place,
    pub folder: Option<&'a Folder>,
    pub selected: Option<&'a HashSet<ControlId>>,
    pub arrangement: Arrangement,
    pub context: &'a Context,
}

impl<'a> FolderView<'a> {
    pub fn plan(self) -> Plan<'a> {
        let view = View {
            menu: Some(FilerMenu::Folder(self.place.clone()).into()),
            blank_click: Some(FilerAction::ClearSelection.into()),
            receiver: Some(receiver(self.place.clone())),
            shuns_caret: true,
            ..View::titled(self.place.title(), Token::HelpFiler)
        };
        let scrolling =
            if self.arrangement == Arrangement::FullInfo { Scrolling::Both } else { Scrolling::Vertical };
        let plan = Plan::document(view, scrolling, self.content().at_least(3 * LARGE.width - 30, 0));
        let cells = |across: i32, down: i32| Size::new(across * LARGE.width, down * LARGE.height + 4);
        match self.place.directory().map(|directory| directory.names().len() as i32 % 4) {
            None => plan.at(Spot(3, 7)).opens_at(move |_| cells(3, 2)),
            // It may hold many files, so it opens larger where there is room.
            Some(depth) => plan.at(Spot(3 + depth * 4, 50 + depth * 14)).opens_at(move |room| {
                cells(
                    (room.width / 4 / LARGE.width).clamp(3, 6),
                    (room.height / 3 / LARGE.height).clamp(2, 6),
                )
            }),
        }
    }

    fn content(self) -> Element<'a> {
        let style = self.context.style;
        let Some(Folder { objects, longest, .. }) = self.folder.filter(|folder| !folder.objects.is_empty())
        else {
            let words = if *self.place == Place::GAMES { Token::NoGames } else { Token::EmptyDirectory };
            return text(Align::Centre, style.text(words)).readable().padded(8, 8).wide(0);
        };
        let names = longest.iter().map(|object| object.appearance(self.context).name);
        let name = style.look.font.widest(names).min(WIDEST_NAME);
        let line = move |index: usize| self.line(&objects[index], name);
        let members = match self.arrangement {
            Arrangement::LargeIcons => {
                grid(objects.len(), LARGE.max(Size::new(name + 12, 0)), Shown::All, move |index| {
                    let Appearance { name, sprites: [large, _], .. } =
                        objects[index].appearance(self.context);
                    self.equip(control(Kind::Icon(large), &name).spoken(name), &objects[index])
                })
            }
            Arrangement::SmallIcons => {
                let cell = Size::new((SMALL_SPRITE + name + 24).max(116), style.row_height());
                grid(objects.len(), cell, Shown::All, line)
            }
            Arrangement::FullInfo => lines(objects.len(), line),
        };
        members.padded(0, 2).inside(control(Kind::List, ""))
    }

    /// A small icon, with the object's details if it is for full info.
    fn line(self, object: &Object, name_width: i32) -> Line<'a> {
        let (Appearance { name, sprites: [_, small], .. }, style) =
            (object.appearance(self.context), self.context.style);
        let icon = line("").art(Column::new(SMALL_SPRITE, Align::Left), move |cell: Rect| {
            vec![Shape::sprite(cell.centred(small.size()).origin(), small)]
        });
        let names = Column::new(name_width, Align::Left).abridges();
        let (line, spoken) = if self.arrangement == Arrangement::FullInfo {
            let details = details(self.folder, object, style);
            let said = details[1..].iter().filter(|detail| !detail.is_empty());
            let spoken = said.fold(name.clone(), |all, detail| all + ", " + detail);
            let columns = DETAILS.map(|(widest, align)| Column::fitting(style, align, &[widest]).abridges());
            (icon.text(names, name).texts(columns, details), spoken)
        } else {
            (icon.text(names.shrinks_to(0), &name), name)
        };
        line.control(|line| self.equip(line.spoken(spoken), object))
    }

    /// Gives an object's control what it does.
    fn equip(self, icon: Control, object: &Object) -> Control {
        let (place, id) = (self.place, object.id());
        let icon = match (object.info(), place.directory()) {
            (Some(info), Some(here)) if info.is_directory => icon
                .draggable(Cargo::File)
                .receives(receiver(Place::HardDisc(here.child(&info.name))))
                .adjust_twice(FilerAction::OpenInstead(place.clone(), id)),
            (Some(_), _) => icon.draggable(Cargo::File),
            (None, _) => icon,
        };
        icon.id(id)
            .help(object.appearance(self.context).help)
            .on(self.selected.is_some_and(|selected| selected.contains(&id)))
            .select(FilerAction::Select(place.clone(), id))
            .adjust(FilerAction::Toggle(place.clone(), id))
            .action(FilerAction::Open(place.clone(), id))
    }
}
