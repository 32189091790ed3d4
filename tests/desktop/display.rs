//! The Display program, and drawing at every scale.

use std::collections::BTreeSet;

use reversi::internals::desktop::apps::ChoicesWindow;
use reversi::internals::desktop::apps::reversi::{GameWindow, Launch};
use reversi::internals::desktop::shell::Layout;
use reversi::internals::settings::choices::{Choices, Era};
use reversi::internals::wimp::{Button, Input, Key, Palette, Point, Rect, Scale, Size, WindowStatus};

use crate::rig::{DRAW, Rig, pixels_in};

const FRACTIONS: [f64; 5] = [1.1, 1.25, 1.5, 1.75, 2.63];

fn at_scale(rig: &mut Rig, factor: f64) -> Scale {
    let scale = Scale::nearest(factor);
    rig.desktop.follow_window(WindowStatus { scale, ..WindowStatus::default() });
    scale
}

#[test]
fn the_mouse_alone_changes_the_look_backdrop_contrast_and_scale() {
    let mut rig = Rig::new();
    let greys = |rig: &mut Rig| BTreeSet::from_iter(pixels_in(&rig.frame(), Rect::new(0, 340, 60, 30))).len();
    assert_eq!(greys(&mut rig), 1);
    rig.click("Display").click("Backdrop").click("Textured");
    assert_eq!((greys(&mut rig), rig.last_said()), (3, "Backdrop: Textured."));
    rig.click("Look").click("Flat (1992)").click("Scale").click("1.25").click("High contrast");
    let Choices { look, scale, high_contrast, .. } = *rig.desktop.choices();
    assert_eq!((look, scale, high_contrast), (Era::Flat, Some(Scale::nearest(1.25)), true));
    assert_eq!(greys(&mut rig), 1, "high contrast has a plain backdrop");
    assert!(!rig.click("OK").is_open(ChoicesWindow::Display));
}

#[test]
fn a_scale_that_the_screen_cannot_hold_is_not_offered() {
    let mut rig = Rig::new();
    rig.desktop.follow_window(WindowStatus { largest_scale: Scale::nearest(1.5), ..WindowStatus::default() });
    rig.click("Display").click("Scale").click("1.75");
    assert_eq!(rig.desktop.choices().scale, None);
}

#[test]
fn the_boards_lines_are_all_one_width_at_any_scale() {
    for factor in FRACTIONS {
        let mut rig = Rig::two_players();
        let scale = at_scale(&mut rig, factor);
        let [first, last] = ["a1", "h1"].map(|name| rig.node(name).bounds.centre().scaled(scale));
        let row = pixels_in(&rig.frame(), Rect::at(first, Size::new(last.x - first.x, 1)));
        let lines = row.split(|&pixel| pixel != 0).map(<[u32]>::len).filter(|&width| width > 0);
        assert_eq!(lines.collect::<Vec<_>>(), [factor as usize; 7], "at {scale}");
    }
}

#[test]
fn nothing_is_blurred_and_a_partial_redraw_is_a_whole_one_at_any_scale() {
    for (factor, look) in
        FRACTIONS.into_iter().flat_map(|factor| [(factor, Era::Flat), (factor, Era::ThreeD)])
    {
        let mut rig = Rig::playing("Zoë", "Max", Choices { look, ..Choices::default() });
        let scale = at_scale(&mut rig, factor);
        rig.play(&DRAW[..8]).wait(100).frame();
        rig.wait(1000).input(Input::PointerMoved(Point::new(101, 203))).frame();
        let frame = rig.click_with(Button::Menu, "c2").key(Key::Down).frame();
        assert_eq!(frame.size(), Size::SMALLEST_SCREEN.scaled(scale));
        let is_sharp = frame.pixels().iter().all(|&pixel| Palette::STANDARD.find(pixel).is_some());
        assert_eq!(is_sharp, look == Era::Flat, "at {scale}: only outline text is smoothed");
    }
}

#[test]
fn outline_text_is_drawn_at_its_true_size() {
    let mut rig = Rig::two_players();
    let scale = at_scale(&mut rig, 2.0);
    let button = rig.node("Next game").bounds.scaled(scale);
    let pixels = pixels_in(&rig.frame(), button);
    assert!(pixels.as_chunks().0.iter().any(|[left, right]| left != right), "each pixel was only doubled");
}

#[test]
fn a_window_that_a_smaller_screen_crowded_goes_back() {
    let mut rig = Rig::new();
    rig.input(Input::Resized(Size::new(1024, 768))).click("Reversi");
    let roomy = rig.bounds(GameWindow::Game);
    assert_ne!(rig.input(Input::Resized(Size::new(960, 500))).bounds(GameWindow::Game), roomy);
    assert_eq!(rig.input(Input::Resized(Size::new(1024, 768))).bounds(GameWindow::Game), roomy);
}

#[test]
fn a_toggled_window_comes_back_toggled() {
    let toggle = |rig: &mut Rig| {
        let frame = rig.bounds(GameWindow::Game);
        rig.wait(2000)
            .click_at(Button::Select, Point::new(frame.right() - 9, frame.y + 9))
            .bounds(GameWindow::Game)
    };
    let mut rig = Rig::two_players();
    let normal = rig.bounds(GameWindow::Game);
    let full = toggle(&mut rig);
    assert_ne!(full, normal);
    let layout: Layout = toml::from_str(&toml::to_string(&rig.desktop.layout()).unwrap()).unwrap();
    let mut next = Rig::start(rig.session().clone(), layout, Launch::Game);
    assert_eq!([next.bounds(GameWindow::Game), toggle(&mut next)], [full, normal]);
}

#[test]
fn a_windows_outline_is_as_wide_beside_its_tools_as_beside_its_title() {
    for factor in FRACTIONS {
        let mut rig = Rig::two_players();
        let scale = at_scale(&mut rig, factor);
        let outer = rig.bounds(GameWindow::Game).scaled(scale);
        let frame = rig.frame();
        let width = |x| {
            pixels_in(&frame, Rect::new(x, outer.y, 1, 5)).iter().take_while(|&&pixel| pixel == 0).count()
        };
        assert_eq!([outer.x + 9, outer.centre().x].map(width), [factor as usize; 2], "at {factor}");
    }
}
