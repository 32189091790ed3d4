//! The Filer's windows and menus.

use super::{Filer, FilerAction, Folder, Object};
use crate::apps::WindowId;
use crate::apps::action::{Action, MenuId};
use crate::apps::programs::Apps;
use crate::apps::reversi::ICON;
use crate::apps::system::REVERSI_ICON;
use crate::messages::Token;
use crate::wimp::{
    Align, Area, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Item, Kind, Menu, Rect, Scrolling,
    Size, Spot, Sprite, Style, Template, View, sprite,
};

const CELL: Size = Size::new(94, 62);
/// Cells widen to suit the longest name, up to this, which leaves two columns in a new window.
const WIDEST_CELL: i32 = 3 * CELL.width / 2;
const LONGEST_NAME_IN_MENU: usize = 20;

impl Object {
    fn name(&self, style: Style) -> String {
        match self {
            Object::Help => "!Help".into(),
            Object::Menu => "!Menu".into(),
            Object::Reversi => "!Reversi".into(),
            Object::Games => "Games".into(),
            Object::ReadMe => style.text(Token::ReadMeName).into(),
            Object::File(name) => name.to_string(),
        }
    }

    fn sprite_and_help(&self) -> (Sprite, Token) {
        match self {
            Object::Help => (sprite!("help"), Token::HelpHelpApp),
            Object::Menu => (sprite!("disc_menu"), Token::HelpMenuApp),
            Object::Reversi => (ICON, Token::HelpReversiApp),
            Object::Games => (sprite!("directory"), Token::HelpGamesFolder),
            Object::ReadMe => (sprite!("text_file"), Token::HelpReadMe),
            Object::File(name) if name.has_ending("png") => (sprite!("picture_file"), Token::HelpFile),
            Object::File(_) => (sprite!("game_file"), Token::HelpFile),
        }
    }
}

impl Filer {
    pub fn template(folder: Folder, room: Size) -> Template {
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

    pub fn view(&self, folder: Folder, style: Style, area: Area) -> View<Apps> {
        let objects = self.objects(folder);
        // Measuring a sample keeps a folder of thousands of files as quick as a small one.
        let widest = style.look.font.widest(objects.iter().take(200).map(|object| object.name(style)));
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
            self.icon(&objects[index], cell.inset(4), style, index)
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
            menu: Some(MenuId::Filer(folder)),
            blank_click: Some(FilerAction::ClearSelection.into()),
            ..View::new(title, Token::HelpFiler, controls)
        }
    }

    fn icon(&self, object: &Object, rect: Rect, style: Style, index: usize) -> Control<Apps> {
        let (sprite, help) = object.sprite_and_help();
        let targets =
            object.file().map(|_| vec![(WindowId::Game, None), (WindowId::IconBar, Some(REVERSI_ICON))]);
        Control::new(Kind::Icon(sprite), rect, object.name(style))
            .help(help)
            .numbered(index)
            .on(self.selection.contains(object))
            .select(FilerAction::Select(object.clone()))
            .adjust(FilerAction::Toggle(object.clone()))
            .action(FilerAction::Open(object.clone()))
            .draggable(targets.unwrap_or_default())
    }

    pub fn menu(&self, folder: Folder, style: Style) -> Menu<Apps> {
        let selected = self.selection.first().is_some_and(|object| object.folder() == folder);
        let selection = match self.only_selected().filter(|_| selected) {
            Some(object) => {
                let name: String = object.name(style).chars().take(LONGEST_NAME_IN_MENU).collect();
                let kind = match object {
                    Object::Help | Object::Menu | Object::Reversi => Token::FilerApplication,
                    Object::Games => Token::FilerDirectory,
                    Object::ReadMe | Object::File(_) => Token::FilerFile,
                };
                style.language.fill(kind, &[&name])
            }
            None => style.text(Token::FilerSelection).into(),
        };
        let item = |label, help, action: Action| Item::action(style.text(label), help, action);
        let items = vec![
            Item::submenu(selection, Token::HelpSelection, MenuId::Selection).enabled(selected),
            item(Token::FilerSelectAll, Token::HelpSelectAll, FilerAction::SelectAll(folder).into()),
            item(Token::FilerClear, Token::HelpClearSelection, FilerAction::ClearSelection.into())
                .enabled(selected),
            item(Token::FilerParent, Token::HelpParent, Action::Open(WindowId::Filer(Folder::Disc)))
                .enabled(folder == Folder::Games),
        ];
        Menu { title: style.text(Token::FilerTitle).into(), items }
    }

    pub fn selection_menu(&self, style: Style) -> Menu<Apps> {
        let only = self.only_selected();
        let open = only.cloned().map_or(FilerAction::ClearSelection, FilerAction::Open);
        let items = vec![
            Item::action(style.text(Token::FilerOpen), Token::HelpOpen, open).enabled(only.is_some()),
            Item::dialogue(style.text(Token::Rename), Token::HelpRename, WindowId::Rename)
                .enabled(only.and_then(Object::file).is_some()),
            Item::action(style.text(Token::Delete), Token::KeyDelete, FilerAction::Delete)
                .enabled(self.selection.iter().any(|object| object.file().is_some())),
        ];
        Menu { title: style.text(Token::FilerSelection).into(), items }
    }

    pub fn rename_template() -> Template {
        Template::fixed(Class::Transient, Size::new(240, 42))
    }

    pub fn rename_view(&self, style: Style) -> View<Apps> {
        let present = || self.only_selected().map(|object| object.name(style)).unwrap_or_default();
        let text = self.new_name.clone().unwrap_or_else(present);
        let field = Kind::Field { text, limit: 120, edit: |name| FilerAction::EditName(name).into() };
        let controls = vec![
            Control::new(field, Rect::new(5, 8, 184, FIELD_HEIGHT), style.text(Token::FileNameField))
                .help(Token::HelpFileName),
            Control::new(
                Kind::DefaultButton,
                Rect::new(194, 4, 42, DEFAULT_BUTTON_HEIGHT),
                style.text(Token::Ok),
            )
            .action(FilerAction::Rename),
        ];
        View::new(style.text(Token::Rename), Token::HelpRename, controls)
    }
}
