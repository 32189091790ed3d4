//! What is in one open window, in its order.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::options::Order;
use crate::desktop::shell::Context;
use crate::game::folder::{Directory, FileInfo, FileName, Stamp};
use crate::messages::{Phrase, Token};
use crate::wimp::{ControlId, Sprite, sprite};

/// A larger file is a base of games, which would be slow to read for the sake of one line.
const LARGEST_SUMMARISED: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The magazine's disc, which holds the programs and cannot be written to.
    Floppy,
    HardDisc(Directory),
}

impl Place {
    pub const GAMES: Place = Place::HardDisc(Directory::ROOT);

    pub fn title(&self) -> String {
        match self {
            Place::Floppy => "ADFS::RISCUser.$".into(),
            Place::HardDisc(directory) => format!("ADFS::Games.{directory}"),
        }
    }

    pub fn directory(&self) -> Option<&Directory> {
        if let Place::HardDisc(directory) = self { Some(directory) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Object {
    /// A program's entry on the floppy.
    Entry(&'static str),
    Saved(FileInfo),
}

/// How an object is shown.
pub struct Appearance {
    pub name: String,
    pub sprites: [Sprite; 2],
    pub help: Phrase,
}

impl Object {
    pub fn id(&self) -> ControlId {
        match self {
            Object::Entry(name) => ControlId::new("object").keyed(name),
            Object::Saved(info) => ControlId::new("object").keyed(&info.name),
        }
    }

    pub fn info(&self) -> Option<&FileInfo> {
        if let Object::Saved(info) = self { Some(info) } else { None }
    }

    pub fn kind(&self) -> Token {
        match self {
            Object::Entry(name) if name.starts_with('!') => Token::TypeApplication,
            Object::Entry(_) => Token::TypeText,
            Object::Saved(info) if info.is_directory => Token::TypeDirectory,
            Object::Saved(info) if info.name.has_ending("png") => Token::TypePicture,
            Object::Saved(_) => Token::TypeGame,
        }
    }

    /// The large sprite comes first.
    pub fn appearance(&self, context: &Context) -> Appearance {
        let kind = self.kind();
        let (large, small, help) = match kind {
            Token::TypeDirectory => (sprite!("directory"), sprite!("small/directory"), Token::HelpDirectory),
            Token::TypePicture => {
                (sprite!("picture_file"), sprite!("small/picture_file"), Token::HelpPictureFile)
            }
            Token::TypeGame => (sprite!("game_file"), sprite!("small/game_file"), Token::HelpFile),
            Token::TypeText => (sprite!("text_file"), sprite!("small/text_file"), Token::HelpFile),
            _ => (sprite!("directory"), sprite!("small/application"), Token::HelpFile),
        };
        match self {
            Object::Entry(name)
                if let Some(entry) = context.disc.iter().find(|entry| entry.name == *name) =>
            {
                Appearance {
                    name: context.style.text(entry.label).into(),
                    sprites: [entry.sprite, small],
                    help: entry.help,
                }
            }
            _ => {
                let name = self.info().map(|info| info.name.to_string()).unwrap_or_default();
                Appearance { name, sprites: [large, small], help: help.into() }
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Folder {
    pub objects: Vec<Object>,
    pub stamp: Option<Stamp>,
    /// The few with the longest names, which decide the width of a cell.
    pub longest: Vec<Object>,
    /// Who played in each file, once it has been read.
    pub summaries: HashMap<FileName, String>,
}

impl Folder {
    pub fn fill(&mut self, objects: Vec<Object>, order: Order) {
        let before: HashMap<&FileName, &FileInfo> = self.infos().map(|info| (&info.name, info)).collect();
        let unchanged =
            objects.iter().filter_map(Object::info).filter(|info| before.get(&info.name) == Some(info));
        self.summaries = unchanged
            .filter_map(|info| Some((info.name.clone(), self.summaries.get(&info.name)?.clone())))
            .collect();
        self.objects = objects;
        self.objects
            .sort_by_key(|object| Reverse(object.info().map_or(0, |info| info.name.as_os_str().len())));
        self.longest = self.objects.iter().take(20).cloned().collect();
        self.sort(order);
    }

    /// The largest, or the latest, comes first.
    pub fn sort(&mut self, order: Order) {
        self.objects.sort_by_cached_key(|object| {
            let first = match (order, object.info()) {
                (Order::Type, _) => object.kind() as u64,
                (Order::Size, Some(info)) if !info.is_directory => u64::MAX - 1 - info.bytes,
                (Order::Date, Some(FileInfo { modified: Some(time), .. })) => u64::from(u32::MAX - time.0),
                _ => u64::MAX,
            };
            let entry = if let Object::Entry(name) = object { name } else { "" };
            (first, entry, object.info().map(|info| (info.name.counting_order(), info.name.clone())))
        });
    }

    pub fn infos(&self) -> impl Iterator<Item = &FileInfo> {
        self.objects.iter().filter_map(Object::info)
    }

    pub fn needs_summary(&self, info: &FileInfo) -> bool {
        !info.is_directory
            && info.bytes <= LARGEST_SUMMARISED
            && !info.name.has_ending("png")
            && !self.summaries.contains_key(&info.name)
    }
}
