//! The things that a file may say of a game, and the keys that name them.

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Side),
    /// The side's counters at the end.
    Count(Side),
    Event,
    Date,
    /// The date of the event or of the file, which serves if the game has none.
    NearDate,
    Result,
    /// Black's lead and perhaps a cause, as in GGF's `-64.00:t`.
    Lead,
    Winner,
    Margin,
    /// Why the game ended.
    Termination,
    Comment,
    Rules,
    /// The rules, which eOthello gives as a number.
    Type,
    Size,
    /// Yes or no.
    Anti,
    FirstMover,
    /// The round or the site, which we do not keep.
    Occasion,
}

impl Field {
    /// The field that `key` names, whatever its case and punctuation.
    pub fn named(key: &str) -> Option<Field> {
        let key = letters(key).replace("player", "").replace("joueur", "");
        Some(match key.trim_start_matches("name").trim_end_matches("name") {
            "black" | "noir" | "noirs" | "黒" => Field::Name(Side::Black),
            "white" | "blanc" | "blancs" | "白" => Field::Name(Side::White),
            "blackdisks" | "blackdiscs" | "blackscore" => Field::Count(Side::Black),
            "whitedisks" | "whitediscs" | "whitescore" => Field::Count(Side::White),
            "event" | "tournament" | "tournoi" => Field::Event,
            "date" | "gamedate" | "dateplayed" | "playedat" => Field::Date,
            "year" | "année" | "created" | "eventdate" | "utcdate" => Field::NearDate,
            "result" | "résultat" | "outcome" | "score" => Field::Result,
            "winner" | "vainqueur" => Field::Winner,
            "margin" => Field::Margin,
            "termination" | "status" | "reason" => Field::Termination,
            "note" | "notes" | "comment" | "comments" | "commentaire" | "remarks" => Field::Comment,
            "variant" | "rules" | "gametype" | "gtype" | "mode" => Field::Rules,
            "type" => Field::Type,
            "size" | "boardsize" => Field::Size,
            "anti" => Field::Anti,
            "firstmove" | "premiercoup" => Field::FirstMover,
            "round" | "ronde" | "site" => Field::Occasion,
            _ => return None,
        })
    }

    /// Whether it speaks of how the game ended.
    pub fn is_about_end(self) -> bool {
        matches!(self, Field::Lead | Field::Result | Field::Winner | Field::Margin | Field::Termination)
    }

    /// Whether it is known only at the end, and so may stand below a game whose names are above.
    pub fn is_afterword(self) -> bool {
        self.is_about_end() || matches!(self, Field::Count(_) | Field::Comment)
    }
}

/// Whether `key` is an id, a rating, a clock or a server's bookkeeping, which no note need mention.
pub fn is_never_kept(key: &str) -> bool {
    let key = letters(key);
    let endings = ["id", "elo", "rating", "time", "timecontrol"];
    ["no", "t", "komi", "tcb", "attrs", "finished"].contains(&&*key)
        || endings.iter().any(|ending| key.trim_end_matches('s').ends_with(ending))
}

fn letters(key: &str) -> String {
    key[..key.floor_char_boundary(40)].to_lowercase().replace(|symbol: char| !symbol.is_alphabetic(), "")
}
