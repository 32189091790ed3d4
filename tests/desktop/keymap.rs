//! Changing keys, and turning them off.

use reversi::internals::desktop::shell::Keymap;
use reversi::internals::messages::{Language, Token, Words};
use reversi::internals::settings::storage::{Stored, Update};
use reversi::internals::wimp::{Chord, Key, Shape};

use crate::rig::{BLACK_IS_STUCK, Rig};

/// Opens the dialogue, and selects the first job of the key with this name.
fn select<'a>(rig: &'a mut Rig, key: &str) -> &'a mut Rig {
    if rig.find("All defaults").is_none() {
        rig.wait(500)
            .click_with(reversi::internals::wimp::Button::Menu, "Task Manager")
            .click("Change keys...");
    }
    while !rig.focus().help.starts_with("This is a key") {
        rig.key(Key::Tab);
    }
    let start = format!("{key}, ");
    let found = rig.key(Key::Home).focus().label.starts_with(&start)
        || (0..100).any(|_| rig.key(Key::Down).focus().label.starts_with(&start));
    assert!(found, "{key} is not in the list");
    rig
}

fn shows(rig: &Rig, wanted: &str) -> bool {
    rig.desktop
        .scene()
        .layers
        .iter()
        .any(|layer| matches!(&layer.shape, Shape::Text { text, .. } if text == wanted))
}

#[test]
fn a_changed_key_takes_the_job_and_its_name_follows_everywhere() {
    let mut rig = Rig::two_players();
    select(&mut rig, "M").key(Key::Return).ctrl(Key::Char('p')).key(Key::Escape);
    assert!(rig.text(BLACK_IS_STUCK).said.iter().any(|said| said.ends_with("miss a turn: press Ctrl-P.")));
    assert_eq!(rig.text("m").turns(), 8);
    assert_eq!(rig.ctrl(Key::Char('p')).turns(), 9);
    assert!(shows(rig.wait(500).choose(&["Game"]), "^P") && !shows(&rig, "M"));
    assert!(rig.key(Key::Escape).text("?").find("Ctrl-P").is_some());
}

#[test]
fn a_clash_is_refused_and_the_defaults_come_back() {
    let mut rig = Rig::two_players();
    for (key, why) in
        [(Key::Char('x'), "X is already"), (Key::Char('d'), "D is needed"), (Key::Tab, "Dialogues need Tab")]
    {
        assert!(select(&mut rig, "U").key(Key::Return).key(key).last_said().starts_with(why));
    }
    select(&mut rig, "U").click("Turn off");
    assert_eq!(rig.key(Key::Escape).text("f5u").turns(), 1);
    assert!(rig.clone().text("y").said.iter().any(|sentence| sentence.contains("Undo (no key)")));
    select(&mut rig, "R").key(Key::Return).text("u");
    assert!(select(&mut rig, "no key").click("Default").last_said().starts_with("U is already"));
    assert_eq!(rig.click("All defaults").key(Key::Escape).text("u").turns(), 0);
}

#[test]
fn a_key_that_is_off_still_types_a_name() {
    let mut rig = Rig::two_players();
    select(&mut rig, "X").click("Turn off").click("Type squares with 1-8 and A-H").key(Key::Escape);
    assert_eq!(rig.text("xf5").turns(), 0);
    assert_eq!(rig.text("pMax").focus().value.as_deref(), Some("Max"));
}

#[test]
fn a_keymap_is_read_back_whole_and_a_bad_one_is_refused() {
    let mut keymap = Keymap::default();
    keymap.set(Chord::function(10), Some(Chord::shift(Key::Function(3))));
    keymap.set(Chord::plain(Key::Char('à')), Some(Chord::ctrl(Key::Char('-'))));
    let read: Keymap = toml::from_str(&toml::to_string(&keymap).unwrap()).unwrap();
    assert_eq!(read, keymap);
    for bad in ["Return = 'off'", "M = 'D'", "M = 'F13'", "M = ''", "M = ';'\nU = ';'"] {
        assert!(toml::from_str::<Keymap>(&format!("[keys]\n{bad}")).is_err(), "{bad}");
    }
}

#[test]
fn no_sentence_of_the_desktop_names_a_function_key_outright() {
    let mut keymap = Keymap::default();
    (1..=12).for_each(|number| keymap.set(Chord::function(number), None));
    let keys = keymap.names(false);
    for (language, token) in
        Language::ALL.into_iter().flat_map(|language| Token::ALL.iter().map(move |&token| (language, token)))
    {
        let mut words = Words { language, keys }.text(token).split([' ', ',', '.', '(', ')']);
        assert!(
            !words.any(|word| matches!(Chord::named(word), Some(Chord(Key::Function(_), _)))),
            "{token:?}"
        );
    }
}

/// What a change of keys makes is never freed.
#[test]
fn a_changed_key_copies_only_the_sentences_that_name_it() {
    let mut keymap = Keymap::default();
    keymap.set(Chord::symbol('m'), Some(Chord::function(4)));
    let keys = keymap.names(false);
    for language in Language::ALL {
        let texts =
            Token::ALL.iter().map(|&token| (Words { language, keys }.text(token), language.text(token)));
        let copies: Vec<_> = texts.filter(|&(now, usual)| !std::ptr::eq(now, usual)).collect();
        assert!(!copies.is_empty() && copies.iter().all(|(now, usual)| now != usual), "{copies:?}");
    }
}

#[test]
fn two_copies_that_each_change_a_key_keep_both() {
    let changed = |changes: &[(char, u8)]| {
        let mut keymap = Keymap::default();
        changes.iter().for_each(|&(job, key)| keymap.set(Chord::symbol(job), Some(Chord::function(key))));
        keymap
    };
    let first = Update::changes(Keymap::default(), changed(&[('u', 10)])).text(None).unwrap();
    let both = Update::changes(Keymap::default(), changed(&[('m', 4)])).text(Some(&first)).unwrap();
    assert_eq!(Keymap::parse(&both), Ok(changed(&[('m', 4), ('u', 10)])));
}
