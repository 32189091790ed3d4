//! How the Filer shows its windows, kept from one run to the next.

use serde::{Deserialize, Serialize};

use crate::settings::storage::{Stored, StoredFile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    #[default]
    LargeIcons,
    SmallIcons,
    FullInfo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Name,
    Type,
    Size,
    Date,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub display: Arrangement,
    pub sort: Order,
}

impl Stored for Options {
    const FILE: StoredFile = StoredFile { name: "filer.toml", version: 1, per_copy: false };
}
