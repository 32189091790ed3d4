//! The Filer's windows and menus.

use super::{Filer, FilerAction, FilerMenu, FilerWindow, Folder, Object};
use crate::desktop::Context;
use crate::messages::{Phrase, Token};
use crate::wimp::{
    Align, Area, Cargo, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Item, Kind, Menu, Rect,
    Scrolling, Size, Spot, Sprite, Style, Template, View, sprite,
};

const CELL: Size = Size::new(94, 62);
/// Cells widen to suit the longest name, up to this, which leaves two columns in a new window.
const WIDEST_CELL: i32 = 3 * CELL.width / 2;
const LONGEST_NAME_IN_MENU: usize = 20;

pub const GAMES_NAME: &str = "Games";

impl Object {
    /// Its name, its sprite and its help.
    fn appearance(&self, context: &Context) -> (String, Sprite, Phrase) {
        match self {
            Object::Entry(name)
                if let Some(entry) = context.disc.iter().find(|entry| entry.name == *name) =>
            {
                (context.style.text(entry.label).into(), entry.sprite, entry.help)
            }
            Object::File(name) => {
                let sprite =
                    if name.has_ending("png") { sprite!("picture_file") } else { sprite!("game_file") };
                (name.to_string(), sprite, Token::HelpFile.into())
            }
            Object::Entry(_) | Object::Games => {
                (GAMES_NAME.into(), sprite!("directory"), Token::HelpGamesFolder.into())
            }
        }
    }

    fn name(&self, context: &Context) -> String {
        self.appearance(context).0
    }
}

pub fn drive(style: Style) -> Control<Filer> {
    Control::new(Kind::Icon(sprite!("drive")), Rect::default(), style.text(Token::DriveLabel))
        .named("floppy")
        .help(Token::HelpDrive)
        .spoken(style.text(Token::DriveName).into())
        .action(FilerAction::OpenFolder(Folder::Disc))
        .menu(FilerMenu::Drive)
        .accepts(Cargo::Save)
}

pub fn drive_menu(style: Style) -> Menu<Filer> {
    let item = |label, help, folder| Item::action(style.text(label), help, FilerAction::OpenFolder(folder));
    let items = vec![
        item(Token::DriveOpen, Token::HelpDrive, Folder::Disc),
        item(Token::DriveGames, Token::HelpGamesFolder, Folder::Games),
    ];
    Menu { title: "ADFS".into(), items }
}

impl Filer {
    pub fn folder_template(folder: Folder, room: Size) -> Template {
        // The Games folder may hold many files, so it opens larger where there is room.
        let (spot, columns, rows) = match folder {
            Folder::Disc => (Spot(3, 7), 3, 2),
            Folder::Games => (
                Spot(3, 50),
                (room.width / 4 / CELL.width).clamp(3, 6),
                (room.height / 3 / CELL.height).clamp(2, 6),
            ),
        };
        Template {
            class: Class::Ordinary(Scrolling::Vertical),
            spot,
            size: Size::new(columns * CELL.width, rows * CELL.height + 4),
            smallest: Size::new(3 * CELL.width - 30, CELL.height + 4),
            largest: Size::new(8 * CELL.width, 8 * CELL.height + 4),
        }
    }

    pub fn folder_view(&self, folder: Folder, context: &Context, area: Area) -> View<Filer> {
        let style = context.style;
        let objects = self.objects(folder);
        // Measuring a sample keeps a folder of thousands of files as quick as a small one.
        let widest = style.look.font.widest(objects.iter().take(200).map(|object| object.name(context)));
        let width = (widest + 12).clamp(CELL.width, WIDEST_CELL);
        let columns = (area.size.width / width).max(1) as usize;
        let row_count = objects.len().div_ceil(columns);
        let rows = area.rows(row_count, CELL.height);
        let icons = (rows.start * columns..objects.len().min(rows.end * columns)).map(|index| {
            let cell = Rect::new(
                (index % columns) as i32 * width,
                (index / columns) as i32 * CELL.height + 2,
                width,
                CELL.height,
            );
            self.icon(&objects[index], cell.inset(4), context)
        });
        let extent = Size::new(0, row_count as i32 * CELL.height + 4);
        let mut controls = vec![
            Control::new(Kind::List, Rect::new(0, 0, area.size.width, extent.height), "").children(icons),
        ];
        if objects.is_empty() {
            let rect = Rect::new(8, 8, area.size.width - 16, 50);
            controls.push(Control::text(rect, Align::Centre, style.text(Token::NoGames)).readable());
        }
        let title = if folder == Folder::Disc { "ADFS::RISCUser.$" } else { "ADFS::RISCUser.$.Games" };
        View {
            extent,
            menu: Some(FilerMenu::Folder(folder)),
            accepts: Some(Cargo::Save),
            blank_click: Some(FilerAction::ClearSelection),
            ..View::new(title, Token::HelpFiler, controls)
        }
    }

    fn icon(&self, object: &Object, rect: Rect, context: &Context) -> Control<Filer> {
        let (name, sprite, help) = object.appearance(context);
        let icon = Control::new(Kind::Icon(sprite), rect, name);
        if object.file().is_some() { icon.draggable(Cargo::Load) } else { icon }
            .id(object.id())
            .help(help)
            .on(self.selection.contains(object))
            .select(FilerAction::Select(object.clone()))
            .adjust(FilerAction::Toggle(object.clone()))
            .action(FilerAction::Open(object.clone()))
    }

    pub fn folder_menu(&self, folder: Folder, context: &Context) -> Menu<Filer> {
        let style = context.style;
        let selected = self.selection.first().is_some_and(|object| object.folder() == folder);
        let selection = match self.only_selected().filter(|_| selected) {
            Some(object) => {
                let name: String = object.name(context).chars().take(LONGEST_NAME_IN_MENU).collect();
                let kind = match object {
                    Object::Entry(name) if name.starts_with('!') => Token::FilerApplication,
                    Object::Games => Token::FilerDirectory,
                    Object::Entry(_) | Object::File(_) => Token::FilerFile,
                };
                style.language.fill(kind, &[&name])
            }
            None => style.text(Token::FilerSelection).into(),
        };
        let item = |label, help, action: FilerAction| Item::action(style.text(label), help, action);
        let items = vec![
            Item::submenu(selection, Token::HelpSelection, FilerMenu::Selection).enabled(selected),
            item(Token::FilerSelectAll, Token::HelpSelectAll, FilerAction::SelectAll(folder)),
            item(Token::FilerClear, Token::HelpClearSelection, FilerAction::ClearSelection).enabled(selected),
            item(Token::FilerParent, Token::HelpParent, FilerAction::OpenFolder(Folder::Disc))
                .enabled(folder == Folder::Games),
        ];
        Menu { title: style.text(Token::FilerTitle).into(), items }
    }

    pub fn selection_menu(&self, style: Style) -> Menu<Filer> {
        let only = self.only_selected();
        let open = only.cloned().map_or(FilerAction::ClearSelection, FilerAction::Open);
        let items = vec![
            Item::action(style.text(Token::FilerOpen), Token::HelpOpen, open).enabled(only.is_some()),
            Item::dialogue(style.text(Token::Rename), Token::HelpRename, FilerWindow::Rename)
                .enabled(only.and_then(Object::file).is_some()),
            Item::action(style.text(Token::Delete), Token::KeyDelete, FilerAction::Delete)
                .enabled(self.selection.iter().any(|object| object.file().is_some())),
        ];
        Menu { title: style.text(Token::FilerSelection).into(), items }
    }

    pub fn rename_template() -> Template {
        Template::fixed(Class::Transient, Size::new(240, 42))
    }

    pub fn rename_view(&self, context: &Context) -> View<Filer> {
        let style = context.style;
        let present = || self.only_selected().map(|object| object.name(context)).unwrap_or_default();
        let text = self.new_name.clone().unwrap_or_else(present);
        let field = Kind::field(text, 120, FilerAction::EditName);
        let controls = vec![
            Control::new(field, Rect::new(5, 8, 184, FIELD_HEIGHT), style.text(Token::FileNameField))
                .named("name")
                .help(Token::HelpFileName),
            Control::new(
                Kind::DefaultButton,
                Rect::new(194, 4, 42, DEFAULT_BUTTON_HEIGHT),
                style.text(Token::Ok),
            )
            .named("ok")
            .action(FilerAction::Rename),
        ];
        View::new(style.text(Token::Rename), Token::HelpRename, controls)
    }
}
