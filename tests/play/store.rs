//! The stored files: each version of their format, and as people edit them.

use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use reversi::internals::engine::Level;
use reversi::internals::game::play::{Command, History, Mode, Query};
use reversi::internals::host::native::store::{Notice, Store};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices, GameStart};
use reversi::internals::settings::storage::{Fault, Saved, Update};
use tempfile::tempdir;

use crate::table::{Table, WIPE_OUT, new_match};

const MATCH_1: &str = include_str!("samples/match-1.toml");
const MATCH_2: &str = include_str!("samples/match-2.toml");
const CHOICES_1: &str = include_str!("samples/choices-1.toml");

fn reopen(folder: &Path) -> (Table, Vec<Notice>) {
    let mut store = Store::open(Some(folder));
    let mut saved = Saved::open(&mut store, Language::English);
    let table = Table::start(&mut saved);
    saved.close();
    (table, store.notices())
}

fn open_choices(text: &str) -> (Choices, Vec<Notice>) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("choices.toml"), text).unwrap();
    let (table, notices) = reopen(folder.path());
    (*table.session.choices(), notices)
}

fn keep(store: &mut Store, table: &mut Table) {
    table.session.take_updates().into_iter().for_each(|update| store.save(update));
}

fn open_text(file: &str, text: impl AsRef<[u8]>) -> (Table, Vec<Notice>) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    reopen(folder.path())
}

#[test]
fn a_restart_has_the_match_the_choices_and_the_abandoned_match() {
    let folder = tempdir().unwrap();
    let mut table = Table::after(WIPE_OUT);
    for choice in Choices::default().list() {
        table.choose(choice.alternatives().into_iter().rfind(|other| *other != choice).unwrap());
    }
    table.session.apply(new_match("Zoë", "Max"));
    keep(&mut Store::open(Some(folder.path())), &mut table);

    let (mut resumed, notices) = reopen(folder.path());
    assert_eq!(notices, []);
    assert_eq!(resumed.session.history(), table.session.history());
    assert_eq!(resumed.session.choices(), table.session.choices());
    resumed.session.apply(Command::Undo);
    assert_eq!((resumed.names().join("/"), resumed.games_scored()), ("Ann/Bob".into(), 1));
}

#[test]
fn version_1_of_the_match_still_opens() {
    let (mut table, notices) = open_text("match.toml", MATCH_1);
    assert_eq!(notices, []);
    assert_eq!((table.names().join("/"), table.session.mode()), ("Computer/Zoë".into(), Mode::ComputerBlack));
    assert_eq!((table.ply(), table.session.game().start().empty_squares().len()), (3, 64));
    assert!(
        table.say(Command::Ask(Query::Scoresheet)).starts_with("Game 1: Zoë (Black) 13, Player 2 (White) 0")
    );
    assert_eq!(table.say(Command::Redo), "Replayed 2 moves. White to play (Zoë).");
    (0..3).for_each(|_| drop(table.session.apply(Command::Undo)));
    assert_eq!(table.say(Command::Ask(Query::Score)), "Score: Black 13, White 0.");
}

#[test]
fn version_2_of_the_match_still_opens() {
    let (mut table, notices) = open_text("match.toml", MATCH_2);
    assert_eq!((notices, table.ply()), (vec![], 8));
    let time = table.say(Command::Ask(Query::Time));
    assert_eq!(time, "Time left: Black 4 minutes 31 seconds, White 5 minutes.");
}

#[test]
fn version_1_of_the_choices_still_opens() {
    let (choices, notices) = open_choices(CHOICES_1);
    assert_eq!(notices, []);
    assert_eq!((choices.language, choices.level), (Some(Language::French), Level::Expert.into()));
    assert_eq!((choices.opening, choices.scale.map(|scale| scale.factor())), (GameStart::Free, Some(2.0)));
}

#[test]
fn files_edited_by_hand_open() {
    let clean = open_text("match.toml", MATCH_1).0;
    for edited in [
        format!("\u{feff}{MATCH_1}"),
        MATCH_1.replace('\n', "\r\n"),
        MATCH_1.replace('\n', "\r"),
        MATCH_1.replace('\n', "  \n\n"),
        MATCH_1.trim_end().into(),
        MATCH_1.replace("version = 1\n", "").replace("scored = true\n", "").replace("d4", "D4"),
    ] {
        let (table, notices) = open_text("match.toml", &edited);
        assert_eq!((table.session.history(), notices), (clean.session.history(), vec![]), "{edited}");
    }
    let (table, _) = open_text("match.toml", "[current]\nwhite = 'COMPUTER'\nmoves = 'f5 d6'");
    assert_eq!((table.session.mode(), table.ply()), (Mode::ComputerWhite, 2));
    let (choices, _) = open_choices("sound = False\nLevel = 'Club'");
    assert_eq!((choices.level, choices.sound), (Level::Club.into(), false));
}

#[test]
fn a_bad_choice_is_named_and_the_others_are_kept() {
    for bad in ["high_contrast = true", "scale = 9", "sound = \"off\""] {
        let (choices, notices) = open_choices(&format!("level = 'club'\n{bad}\nspeech = true"));
        assert_eq!((choices.level, choices.speech), (Level::Club.into(), true));
        assert!(
            matches!(&notices[..], [only] if only.sentence(Language::English).contains(bad)),
            "{notices:?}"
        );
    }
}

#[test]
fn two_copies_that_each_change_a_choice_keep_both() {
    let (folder, usual) = (tempdir().unwrap(), Choices::default());
    let copies = [(); 2].map(|()| Store::open(Some(folder.path())));
    let changes = [Choices { high_contrast: true, ..usual }, Choices { sound: false, ..usual }];
    for (mut store, changed) in copies.into_iter().zip(changes) {
        store.save(Update::choices(&usual, &changed).unwrap());
    }
    assert_eq!(
        *reopen(folder.path()).0.session.choices(),
        Choices { high_contrast: true, sound: false, ..usual }
    );
}

#[test]
fn a_file_that_cannot_be_read_is_set_aside_with_its_cause() {
    let bad_line = |line, cause: &str| Fault::BadLine(line, cause.into());
    let cases: [(&str, &[u8], Fault); 7] = [
        ("match.toml", b"version = 99\nanything = 'new'", Fault::Newer),
        ("match.toml", b"", Fault::CutShort),
        ("match.toml", b"\xff\xfe\x00", bad_line(1, "key with no value")),
        ("match.toml", b"[current]\nmoves = 'd3 d4'", Fault::Invalid("d4: that square is taken".into())),
        ("match.toml", b"[current]\nmoves = 'f5\n", bad_line(2, "invalid literal string")),
        ("choices.toml", b"sound = true\n\n[[[", bad_line(3, "unquoted keys cannot be empty")),
        ("match.toml", b"version = 3\n[board]\nblak = 'Ann'", bad_line(3, "unknown field `blak`")),
    ];
    let folder = tempdir().unwrap();
    let mut kept = Vec::new();
    for (file, bytes, expected) in cases {
        fs::write(folder.path().join(file), bytes).unwrap();
        let (_, notices) = reopen(folder.path());
        let [Notice::Unreadable { fault, moved_to: Some(aside), .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!(*fault, expected);
        kept.push((aside.clone(), bytes));
    }
    for (aside, bytes) in kept {
        assert_eq!(fs::read(aside).unwrap(), bytes);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_never_taken_for_a_shorter_match() {
    let folder = tempdir().unwrap();
    for length in 0..MATCH_1.trim_end().len() {
        fs::write(folder.path().join("match.toml"), &MATCH_1.as_bytes()[..length]).unwrap();
        let mut store = Store::open(Some(folder.path()));
        assert_eq!(Saved::open(&mut store, Language::English).load::<History>(), None, "{length}");
        let [Notice::Unreadable { moved_to: Some(aside), .. }] = &store.notices()[..] else {
            panic!("{length}")
        };
        fs::remove_file(aside).unwrap();
    }
}

#[test]
fn a_failed_save_wakes_the_front_end_once_and_is_made_when_the_disc_recovers() {
    let folder = tempdir().unwrap();
    let (file, obstacle) = (folder.path().join("match.toml"), folder.path().join("match.1.tmp"));
    fs::write(&file, MATCH_1).unwrap();
    fs::create_dir(&obstacle).unwrap();
    let mut store = Store::open(Some(folder.path()));
    let (wake, woken) = mpsc::channel();
    store.on_notice(move || wake.send(()).unwrap());
    let mut table = Table::after("f5");
    keep(&mut store, &mut table);
    woken.recv_timeout(Duration::from_secs(30)).unwrap();
    assert!(matches!(store.notices()[..], [Notice::CannotSave { .. }]));

    table.play("d6");
    keep(&mut store, &mut table);
    assert!(matches!(store.last_warning(), Some(Notice::Unsaved { .. })));
    assert!(store.notices().is_empty() && woken.try_recv().is_err());
    assert_eq!(fs::read_to_string(file).unwrap(), MATCH_1);
    fs::remove_dir(obstacle).unwrap();
    drop(store);
    assert_eq!(reopen(folder.path()).0.ply(), 2);
}

#[test]
fn a_match_opens_in_any_encoding_that_notepad_offers() {
    let text = "[current]\r\nblack = 'Zoë'\r\nmoves = 'f5 d6'\r\n";
    let wide = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    let latin: Vec<u8> = text.chars().map(|symbol| symbol as u8).collect();
    let (clean, _) = open_text("match.toml", text);
    for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), latin] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("match.toml"), bytes).unwrap();
        let (table, notices) = reopen(folder.path());
        assert_eq!((table.session.history(), notices), (clean.session.history(), vec![]));
    }
}

#[test]
fn a_disc_that_fills_again_is_told_again() {
    let folder = tempdir().unwrap();
    let (mut store, mut table) = (Store::open(Some(folder.path())), Table::new("Ann", "Bob"));
    let obstacle = folder.path().join("match.1.tmp");
    for (square, is_full) in [("f5", true), ("d6", false), ("c3", true)] {
        if is_full { fs::create_dir(&obstacle) } else { fs::remove_dir(&obstacle) }.unwrap();
        table.play(square);
        keep(&mut store, &mut table);
        assert_eq!(
            (store.last_warning().is_some(), store.notices().len()),
            (is_full, is_full.into()),
            "{square}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_a_mode_outlast_a_save() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [link, real, secret] =
        ["choices.toml", "real.toml", "match.toml"].map(|name| folder.path().join(name));
    fs::write(&real, CHOICES_1).unwrap();
    symlink("real.toml", &link).unwrap();
    fs::write(&secret, MATCH_1).unwrap();
    fs::set_permissions(&secret, PermissionsExt::from_mode(0o600)).unwrap();
    let mut table = Table::after("f5");
    table.choose(Choice::AutoMiss(true));
    keep(&mut Store::open(Some(folder.path())), &mut table);
    assert!(link.is_symlink() && fs::read_to_string(real).unwrap().contains("auto-miss = true"));
    assert_eq!(
        (fs::metadata(secret).unwrap().permissions().mode() & 0o777, reopen(folder.path()).0.ply()),
        (0o600, 1)
    );
}

#[test]
fn a_later_copys_folder_opens_with_the_players_choices() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("choices.toml"), "high-contrast = true").unwrap();
    let mut copies = [(); 3].map(|()| Store::open(Some(folder.path())));
    keep(&mut copies[2], &mut Table::after("f5d6"));
    drop(copies);
    let (table, notices) = reopen(&folder.path().join("copy-3"));
    assert_eq!((table.ply(), table.session.choices().high_contrast, notices), (2, true, vec![]));
}

#[test]
fn a_file_past_the_limit_is_set_aside_unread() {
    let folder = tempdir().unwrap();
    fs::File::create(folder.path().join("match.toml")).unwrap().set_len(21_000_000).unwrap();
    assert!(matches!(reopen(folder.path()).1[..], [Notice::Unreadable { fault: Fault::TooLarge, .. }]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_size_of_files_is_told_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let script = r#"ulimit -f 0; echo f5 | "$0" text --lang en --black Ann --data-dir "$1""#;
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_reversi")]).arg(folder.path()).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && said.contains("cannot save") && said.contains("are not saved"),
        "{said}"
    );
    let count = |folder: &Path| fs::read_dir(folder).unwrap().count();
    assert_eq!(
        [count(folder.path()), count(&folder.path().join("played"))],
        [3, 0],
        "only the locks are left"
    );
}
