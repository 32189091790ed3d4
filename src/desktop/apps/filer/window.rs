//! A folder's window, in each of the three displays, and the drives on the icon bar.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::folder::{Appearance, Object, Place};
use super::{Filer, FilerAction, FilerMenu};
use crate::desktop::shell::Context;
use crate::game::folder::FileInfo;
use crate::messages::{Language, Token};
use crate::wimp::{
    Align, Area, Cargo, Class, Control, Kind, Point, Receiver, Rect, Scrolling, Shape, Size, Spot, Style,
    Template, TextColumn, View, sprite,
};

const LARGE: Size = Size::new(94, 62);
const SMALL: Size = Size::new(116, 22);
/// What a small sprite takes, before the name.
const INDENT: i32 = 24;
/// A longer name loses its middle.
const WIDEST_NAME: i32 = 260;
/// The widest that each column of full info gets: access, size, type, date, and the players and result.
const DETAILS: [&str; 5] =
    ["WR/r", "9999K", "Application", "00:00:00 00 Sept 0000", "Christopher 00-00 Marguerite (unfinished)"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    #[default]
    LargeIcons,
    SmallIcons,
    FullInfo,
}

fn receiver(place: Place) -> Receiver {
    Rc::new(move |cargo, moves| FilerAction::Receive(place.clone(), cargo, moves).into())
}

pub fn drives(style: Style) -> Vec<Control> {
    let drive = |sprite, label: &str, place: Place| {
        let icon = Control::new(Kind::Icon(sprite), Rect::default(), label).menu(FilerMenu::Drive);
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

impl Filer {
    /// In the order of [`DETAILS`].
    pub(super) fn details(&self, place: &Place, object: &Object, style: Style) -> [String; 5] {
        let (info, summaries) = (object.info(), self.folders.get(place).map(|folder| &folder.summaries));
        [
            if info.is_none_or(|info| info.is_locked) { "LR/r" } else { "WR/r" }.into(),
            info.map(|info| size_in_words(info, style.language)).unwrap_or_default(),
            style.text(object.kind()).into(),
            info.and_then(|info| Some(info.modified?.written(style.text(Token::MonthNames))))
                .unwrap_or_default(),
            info.and_then(|info| summaries?.get(&info.name).cloned()).unwrap_or_default(),
        ]
    }

    /// The width that the names need, and the size of a cell.
    fn cell(&self, place: &Place, context: &Context) -> (i32, Size) {
        let font = context.style.look.font;
        let longest = self.folders.get(place).into_iter().flat_map(|folder| &folder.longest);
        let name = font.widest(longest.map(|object| object.appearance(context).name)).min(WIDEST_NAME);
        let details: i32 = DETAILS.iter().map(|sample| font.width(sample) + 12).sum();
        let size = match self.options.display {
            Arrangement::LargeIcons => LARGE.max(Size::new(name + 12, 0)),
            Arrangement::SmallIcons => SMALL.max(Size::new(INDENT + name + 8, 0)),
            Arrangement::FullInfo => Size::new(INDENT + name + 8 + details, SMALL.height),
        };
        (name, size)
    }

    /// At full size it just fits what it holds.
    pub(super) fn folder_template(&self, place: &Place, room: Size, context: &Context) -> Template {
        let (spot, columns, rows) = match place.directory().map(|directory| directory.names().len() as i32) {
            None => (Spot(3, 7), 3, 2),
            // It may hold many files, so it opens larger where there is room.
            Some(depth) => (
                Spot(3 + depth % 4 * 4, 50 + depth % 4 * 14),
                (room.width / 4 / LARGE.width).clamp(3, 6),
                (room.height / 3 / LARGE.height).clamp(2, 6),
            ),
        };
        let size = Size::new(columns * LARGE.width, rows * LARGE.height + 4);
        let (cell, count, is_full) = (
            self.cell(place, context).1,
            self.objects(place).len() as i32,
            self.options.display == Arrangement::FullInfo,
        );
        let across = if is_full { 1 } else { ((room.width - 20) / cell.width).min(count).clamp(1, 6) };
        let contents = Size::new(across * cell.width, (count + across - 1) / across * cell.height + 4);
        Template {
            class: Class::Ordinary(if is_full { Scrolling::Both } else { Scrolling::Vertical }),
            spot,
            size,
            smallest: Size::new(3 * LARGE.width - 30, LARGE.height + 4),
            largest: contents.max(size),
        }
    }

    pub(super) fn folder_view(&self, place: &Place, area: Area, context: &Context) -> View {
        let (objects, style, (name, mut cell)) =
            (self.objects(place), context.style, self.cell(place, context));
        let is_full = self.options.display == Arrangement::FullInfo;
        cell.width = if is_full { cell.width } else { cell.width.min(area.size.width) };
        let columns = if is_full { 1 } else { (area.size.width / cell.width).max(1) as usize };
        let row_count = objects.len().div_ceil(columns);
        let rows = area.rows(row_count, cell.height);
        let icons = (rows.start * columns..objects.len().min(rows.end * columns)).map(|index| {
            let corner =
                Point::new((index % columns) as i32 * cell.width, (index / columns) as i32 * cell.height + 2);
            self.icon(place, &objects[index], Rect::at(corner, cell), name, context)
        });
        let extent = Size::new(if is_full { cell.width } else { 0 }, row_count as i32 * cell.height + 4);
        let mut controls = vec![
            Control::new(Kind::List, Rect::new(0, 0, area.size.width, extent.height), "").children(icons),
        ];
        if objects.is_empty() {
            let words =
                style.text(if *place == Place::GAMES { Token::NoGames } else { Token::EmptyDirectory });
            controls.push(
                Control::text(Rect::new(8, 8, area.size.width - 16, 50), Align::Centre, words).readable(),
            );
        }
        View {
            extent,
            menu: Some(FilerMenu::Folder(place.clone()).into()),
            blank_click: Some(FilerAction::ClearSelection.into()),
            receiver: Some(receiver(place.clone())),
            shuns_caret: true,
            ..View::new(place.title(), Token::HelpFiler, controls)
        }
    }

    fn icon(
        &self,
        place: &Place,
        object: &Object,
        cell: Rect,
        name_width: i32,
        context: &Context,
    ) -> Control {
        let (Appearance { name, sprites: [large, small], help, .. }, font) =
            (object.appearance(context), context.style.look.font);
        let icon = if self.options.display == Arrangement::LargeIcons {
            let label = font.abridged(&name, cell.width - 8);
            // The space beside a short name is not the icon, so that a selecting box can start there.
            let rect =
                cell.centred(Size::new((font.width(&label) + 4).clamp(54, cell.width - 8), cell.height - 8));
            Control::new(Kind::Icon(large), rect, label).spoken(name)
        } else {
            let width = name_width.min(cell.width - INDENT - 8);
            let mut columns = vec![TextColumn {
                left: INDENT,
                width,
                align: Align::Left,
                text: font.abridged(&name, width),
            }];
            let details = self
                .details(place, object, context.style)
                .into_iter()
                .filter(|_| self.options.display == Arrangement::FullInfo);
            let (mut left, mut spoken) = (INDENT + width + 12, vec![name]);
            for (text, sample) in details.zip(DETAILS) {
                let align = if sample == DETAILS[1] { Align::Right } else { Align::Left };
                columns.push(TextColumn {
                    left,
                    width: font.width(sample),
                    align,
                    text: font.abridged(&text, font.width(sample)),
                });
                left += font.width(sample) + 12;
                spoken.extend((!text.is_empty() && sample != DETAILS[0]).then_some(text));
            }
            let rect = Rect { width: cell.width - 4, ..cell };
            Control::new(Kind::Line(columns), rect, spoken.join(", "))
                .art(vec![Shape::sprite(Point::new(3, 2), small)])
        };
        let icon = match (object.info(), place.directory()) {
            (Some(info), Some(here)) if info.is_directory => {
                let opened = FilerAction::OpenInstead(place.clone(), object.id());
                icon.draggable(Cargo::File)
                    .receives(receiver(Place::HardDisc(here.child(&info.name))))
                    .adjust_twice(opened)
            }
            (Some(_), _) => icon.draggable(Cargo::File),
            (None, _) => icon,
        };
        icon.id(object.id())
            .help(help)
            .on(self.is_selected(place, object.id()))
            .select(FilerAction::Select(place.clone(), object.id()))
            .adjust(FilerAction::Toggle(place.clone(), object.id()))
            .action(FilerAction::Open(place.clone(), object.id()))
    }
}
