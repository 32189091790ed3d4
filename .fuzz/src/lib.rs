//! What must hold for any input. The layers are included by path, so that no window or sound is built.

#[path = "../../src/formats/mod.rs"]
pub mod formats;
#[path = "../../src/messages/mod.rs"]
pub mod messages;
#[path = "../../src/host/cli/protocol/lines/mod.rs"]
pub mod protocol;
#[path = "../../src/rules/mod.rs"]
pub mod rules;

use formats::{
    Format, Loss, Note, Record, WthorNames, numbered_moves, printable, read, read_with_names, write,
};
use messages::Language;
use rules::Game;

/// Reading gives games that survive every writer, or sentences that are safe on a terminal.
pub fn check_file(bytes: &[u8], names: &WthorNames) {
    let games = match read_with_names(bytes, names) {
        Ok(games) => games,
        Err(error) => return check_line(&error.sentence(Language::French)),
    };
    games.notes().iter().for_each(|note| check_line(&note.sentence(Language::English)));
    for entry in games.iter().take(3) {
        let labels =
            [entry.names().black.as_deref(), entry.names().white.as_deref(), entry.event(), entry.date()];
        labels.into_iter().flatten().for_each(check_line);
        match entry.record() {
            Ok(record) => Format::ALL.into_iter().for_each(|format| check_round_trip(record, format)),
            Err(fault) => check_line(&fault.sentence(Language::English)),
        }
    }
}

pub fn check_line(text: &str) {
    assert_eq!(printable(text), text);
}

fn check_round_trip(original: &Record, format: Format) {
    let text = write(original, format);
    if format == Format::Svg {
        return text.lines().for_each(check_line);
    }
    let games = read(text.as_bytes()).expect(&text);
    let is_expected = |note: &Note| matches!(note, Note::LostCharacters | Note::OtherResult { .. });
    assert!(games.len() == 1 && games.notes().iter().all(is_expected), "{text}");
    let copy = games.get(0).and_then(|entry| entry.record().ok()).expect(&text);
    match format {
        Format::Board => assert_eq!(copy.game.position(), original.game.position()),
        Format::Grid => assert!(numbered_moves(&copy.game).eq(numbered_moves(&original.game)), "{text}"),
        _ => assert_eq!(copy.game, original.game),
    }
    if Loss::of(original, format).is_empty() {
        let has = |line: &Game| copy.side_lines.iter().any(|other| other.moves().starts_with(line.moves()));
        assert!(original.side_lines.iter().all(has), "{text}");
        assert_eq!(
            (&copy.names, &copy.event, &copy.date),
            (&original.names, &original.event, &original.date)
        );
        assert_eq!((copy.outcome(), &copy.comments), (original.outcome(), &original.comments), "{text}");
    }
}
