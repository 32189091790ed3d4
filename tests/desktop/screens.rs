//! Every window on a phone, on a tablet and at 400% zoom.

use std::path::Path;
use std::{env, fs};

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::desktop::apps::{ChoicesWindow, Message};
use reversi::internals::desktop::shell::WebPage;
use reversi::internals::formats::link;
use reversi::internals::game::analysis::Idea;
use reversi::internals::game::play::OpeningName;
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::{Input, Key, Node, Point, Rect, Role, Size};
use reversi::rules::{Position, Side};

use crate::files::THREE_GAMES;
use crate::looks::picture;
use crate::review::reviewing;
use crate::rig::{Rig, WIPE_OUT, flatten};

type Opener = fn(&mut Rig);

const WINDOWS: &[(&str, Opener)] = &[
    ("game", |rig| _ = rig.text("f5d6c3")),
    ("names", |rig| _ = rig.text("p")),
    ("result", |rig| _ = rig.text(WIPE_OUT)),
    ("review", review),
    ("scoresheet", |rig| _ = rig.text(WIPE_OUT).text("s")),
    ("strength", |rig| _ = rig.text("+")),
    ("save", |rig| _ = rig.key(Key::Function(3))),
    ("filer", |rig| _ = rig.key(Key::Function(7))),
    ("list", |rig| {
        rig.clipboard = THREE_GAMES.into();
        rig.ctrl(Key::Char('v'));
    }),
    ("next-moves", |rig| {
        rig.clipboard = THREE_GAMES.into();
        rig.ctrl(Key::Char('v')).text("a").key(Key::Backspace).key(Key::Tab).key(Key::Return);
    }),
    ("who-moves", |rig| {
        rig.clipboard = format!("{0}OX------XO{0}", "-".repeat(27));
        rig.ctrl(Key::Char('v'));
    }),
    ("choices", |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Game))),
    ("display", |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Display))),
    ("switches", |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Switches))),
    ("speech", |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Speech))),
    ("change-keys", |rig| rig.desktop.send(Message::ChooseKeys)),
    ("keys", |rig| rig.desktop.send(Message::ListKeys)),
    ("readme", |rig| rig.desktop.send(Message::Run("ReadMe"))),
    ("help", |rig| rig.desktop.send(Message::Run("!Help"))),
    ("disc-menu", |rig| rig.desktop.send(Message::Run("!Menu"))),
    ("puzzles", |rig| rig.desktop.send(Message::Run("!Puzzles"))),
    ("editor", |rig| rig.desktop.send(Message::EditPosition(Position::default()))),
    ("tasks", |rig| {
        rig.key(Key::Function(12)).key(Key::End).key(Key::Return);
    }),
    ("message", |rig| rig.desktop.tell("The disc is full, so the game has not been saved")),
    ("your-games", |rig| _ = rig.text(WIPE_OUT).ctrl(Key::Char('g'))),
    ("openings", |rig| rig.desktop.send(Message::ShowOpenings(None))),
    ("drill", |rig| rig.desktop.send(Message::Drill(OpeningName::tree()[0].opening, Side::Black))),
    ("chapter", |rig| rig.desktop.send(Message::Teach(Idea::XSquares))),
    ("transcript", |rig| rig.desktop.send(Message::Transcribe)),
    ("by-link", |rig| take_links(rig, &["f5"])),
    ("old-link", |rig| take_links(rig, &["f5d6c3", "f5"])),
];

fn take_links(rig: &mut Rig, games: &[&str]) {
    rig.desktop.enter_page(WebPage { address: "index.html".into(), can_share: false, is_hidden: false });
    for moves in games {
        let link = link::read(&format!("{moves}&game=1&to=white&name=Christopher")).unwrap();
        rig.desktop.send(Message::TakeLink(link));
    }
}

fn review(rig: &mut Rig) {
    rig.thinks = true;
    reviewing(rig);
    rig.ctrl(Key::Char('k')).thinks = false;
}

fn start(language: Language, by_finger: bool) -> Rig {
    let mut rig =
        Rig::playing("Marguerite", "Bob", Choices { language: Some(language), ..Choices::default() });
    rig.thinks = false;
    if by_finger {
        rig.input(Input::Touched(Point::ORIGIN)).input(Input::PointerLeft);
    }
    rig
}

fn front(rig: &Rig) -> Node {
    let bounds = rig.desktop.bounds(*rig.desktop.windows().last().unwrap()).unwrap();
    rig.desktop.access_tree().root.children.into_iter().rfind(|window| window.bounds == bounds).unwrap()
}

/// What is wrong with the window in front.
fn faults(rig: &Rig, screen: Size, by_finger: bool) -> Vec<String> {
    let window = front(rig);
    let mut faults: Vec<String> =
        rig.desktop.scene().shortened.iter().map(|text| format!("{text:?} is cut")).collect();
    if !Rect::at(Point::ORIGIN, screen).encloses(window.bounds) {
        faults.push("it is off the screen".into());
    }
    for node in flatten(&window).into_iter().filter(|node| node.interactive) {
        let Rect { x, width, height, .. } = node.bounds;
        if by_finger && !matches!(node.role, Role::Cell | Role::Label) && width.min(height) < 44 {
            faults.push(format!("{:?} is {width} by {height}", node.label));
        }
        if by_finger && node.role == Role::Cell && width == height && width < 40 {
            faults.push(format!("{:?} is {width} across", node.label));
        }
        if x < window.bounds.x || x + width > window.bounds.right() {
            faults.push(format!("{:?} needs scrolling sideways", node.label));
        }
    }
    faults
}

/// REVERSI_GALLERY names a folder for a picture of each.
fn check_every_window(language: Language, by_finger: bool, screens: &[Size]) {
    let (start, mut found) = (start(language, by_finger), Vec::new());
    for (number, (name, open)) in WINDOWS.iter().enumerate() {
        let mut rig = start.clone();
        open(rig.input(Input::Resized(screens[0])));
        for &screen in screens {
            let place = format!("{}x{}-{}-{number:02}-{name}", screen.width, screen.height, language.tag());
            rig.input(Input::Resized(screen));
            found
                .extend(faults(&rig, screen, by_finger).into_iter().map(|fault| format!("{place}: {fault}")));
            if let Some(folder) = env::var_os("REVERSI_GALLERY") {
                fs::create_dir_all(&folder).unwrap();
                rig.desktop.draw();
                picture(rig.desktop.canvas()).save(Path::new(&folder).join(place + ".png")).unwrap();
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

const PHONES: [Size; 5] =
    [Size::new(390, 664), Size::new(844, 390), Size::new(360, 600), Size::new(600, 360), Size::new(430, 932)];

#[test]
fn on_a_phone_every_window_fits_at_a_fingers_size_in_english() {
    check_every_window(Language::English, true, &PHONES[..2]);
}

#[test]
fn on_a_phone_every_window_fits_at_a_fingers_size_in_french() {
    check_every_window(Language::French, true, &PHONES);
}

#[test]
fn on_a_tablet_every_window_fits_at_a_fingers_size() {
    check_every_window(Language::French, true, &[Size::new(768, 1024)]);
}

#[test]
fn at_400_per_cent_nothing_scrolls_sideways() {
    check_every_window(Language::French, false, &[Size::new(320, 256)]);
}

#[test]
fn on_a_phone_a_square_is_forty_pixels_and_the_board_stays_still() {
    for (language, screen) in
        Language::ALL.into_iter().flat_map(|language| PHONES.map(|screen| (language, screen)))
    {
        let mut rig = start(language, true);
        let board = rig.input(Input::Resized(screen)).board();
        assert!(rig.node("a1").bounds.width >= 40, "{board:?} on {screen:?}");
        assert_eq!([rig.text(WIPE_OUT).board(), rig.text("p").board()], [board; 2], "on {screen:?}");
    }
}

#[test]
fn on_a_phone_the_review_shows_the_board_the_move_and_its_reason() {
    let mut rig = start(Language::French, true);
    review(&mut rig);
    for screen in PHONES {
        let window = rig.input(Input::Resized(screen)).bounds(GameWindow::Review);
        let review = front(&rig);
        let nodes = flatten(&review);
        let at = nodes.iter().position(|node| node.role == Role::ListItem && node.on == Some(true)).unwrap();
        let both = nodes[at].bounds.union(nodes[at + 1].bounds);
        assert!(nodes[at + 1].role == Role::Label && window.encloses(both), "{both:?} in {window:?}");
        assert!(!window.overlaps(rig.board()), "on {screen:?}");
    }
}

#[test]
fn at_400_per_cent_the_review_shares_the_screen_with_the_whole_board() {
    let mut rig = start(Language::French, false);
    review(&mut rig);
    for screen in [Size::new(320, 256), Size::new(426, 256), Size::new(500, 300), Size::new(320, 470)] {
        let window = rig.input(Input::Resized(screen)).bounds(GameWindow::Review);
        assert!(Rect::at(Point::ORIGIN, screen).encloses(rig.board()), "on {screen:?}");
        assert!(!window.overlaps(rig.board()) && faults(&rig, screen, false).is_empty(), "on {screen:?}");
    }
}
