use crate::rules::{BySide, Game};

/// A game with what its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub names: BySide<Option<String>>,
    pub event: Option<String>,
    pub date: Option<String>,
}
