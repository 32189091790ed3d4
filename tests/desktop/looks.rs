//! What is drawn: that it fits, that it can be seen, and that it has not changed by accident.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

use image::{Rgb, RgbImage};
use reversi::internals::messages::{Language, Token};
use reversi::internals::settings::choices::{Choices, Era};
use reversi::internals::wimp::{
    Button, Canvas, Colour, FLAT, Input, Key, Palette, Point, Rect, Shape, Size, THREE_D,
};

use crate::rig::{BLACK_IS_STUCK, DRAW, Rig, WIPE_OUT, pixels_in};
use crate::tour::{Stop, tour};

pub fn picture(frame: &Canvas) -> RgbImage {
    let size = frame.size();
    RgbImage::from_fn(size.width as u32, size.height as u32, |x, y| {
        let [_, red, green, blue] = frame.pixels()[(y * size.width as u32 + x) as usize].to_be_bytes();
        Rgb([red, green, blue])
    })
}

/// The contrast ratio of WCAG 2.
fn contrast(one: u32, other: u32) -> f64 {
    let luminance = |rgb: u32| {
        let linear = |shift: u32| match f64::from(rgb >> shift & 0xFF) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

fn commonest(pixels: &[u32]) -> u32 {
    let mut counts = HashMap::new();
    pixels.iter().for_each(|&pixel| *counts.entry(pixel).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(pixel, count)| (count, pixel)).unwrap().0
}

/// For each piece of text in the front window or menu, its ink against the pixels behind it.
fn check_text_contrast(rig: &Rig, frame: &Canvas, front: Rect, palette: Palette) {
    let layers = rig.desktop.scene().layers;
    for (index, layer) in layers.iter().enumerate() {
        let Shape::Text { at, text, font, colour } = &layer.shape else { continue };
        let cell = Rect::at(*at, Size::new(font.width(text), font.height()));
        let covered = layers[index + 1..]
            .iter()
            .any(|later| matches!(later.shape, Shape::Fill(..)) && later.area.overlaps(cell));
        // Grey marks a menu row that cannot be chosen. Only high contrast promises that it can be read.
        let excused = *colour == Colour::Grey3 && palette == Palette::STANDARD;
        if !cell.is_empty() && front.encloses(cell) && layer.area.encloses(cell) && !covered && !excused {
            let (pixels, ink) = (pixels_in(frame, cell), palette.rgb(*colour));
            let ground = commonest(&pixels.iter().copied().filter(|&pixel| pixel != ink).collect::<Vec<_>>());
            let drawn = pixels.iter().map(|&pixel| contrast(pixel, ground)).fold(0.0, f64::max);
            let reached = if palette.is_high_contrast() { drawn } else { contrast(ink, ground) };
            assert!(reached >= 4.5, "{text:?} reaches {reached:.2}:1 on {ground:06x}");
        }
    }
}

fn check_stop(Stop { container, mut visits, is_beside_game }: Stop, choices: Choices) {
    let rig = &mut visits[0];
    let (frame, name) = (rig.frame(), &container.label);
    assert!(
        Rect::at(Point::ORIGIN, Size::SMALLEST_SCREEN).encloses(container.bounds.inset(1)),
        "{name} does not fit"
    );
    assert_eq!(rig.desktop.scene().shortened, [""; 0], "text overflows with {name} open");
    let used_with_board =
        [Token::HelpReview, Token::HelpScoresheet, Token::HelpGameList, Token::HelpHelpWindow];
    let keeps_clear = used_with_board.iter().any(|&help| choices.language().text(help) == container.help);
    assert!(
        !is_beside_game || !keeps_clear || !container.bounds.overlaps(rig.board()),
        "{name} covers the board"
    );
    let palette = match (choices.light_on_dark, choices.high_contrast) {
        (true, _) => Palette::LIGHT_ON_DARK,
        (_, true) => Palette::HIGH_CONTRAST,
        _ => Palette::STANDARD,
    };
    check_text_contrast(rig, &frame, container.bounds, palette);
    if choices.look == Era::Flat {
        let stray = frame.pixels().iter().find(|&&pixel| palette.find(pixel).is_none());
        assert_eq!(stray, None, "a colour from outside the palette with {name} open");
    }
    // REVERSI_GALLERY names a folder for a picture of every window and menu.
    if let Some(folder) = env::var_os("REVERSI_GALLERY") {
        let dress = format!(
            "{:?}-{}-{}",
            choices.look,
            if choices.light_on_dark {
                "dark"
            } else if choices.high_contrast {
                "contrast"
            } else {
                "plain"
            },
            rig.desktop.choices().language().tag()
        );
        fs::create_dir_all(&folder).unwrap();
        let number = fs::read_dir(&folder).unwrap().count();
        picture(&frame)
            .save(
                Path::new(&folder)
                    .join(format!("{dress}-{number:03}{}.png", if is_beside_game { "-beside" } else { "" })),
            )
            .unwrap();
    }
}

fn check_every_window_and_menu(look: Era, high_contrast: bool, languages: &[Language]) {
    for &language in languages {
        let keyboard = language == Language::French;
        let choices =
            Choices { look, high_contrast, language: Some(language), keyboard, ..Choices::default() };
        tour(choices, |stop| check_stop(stop, choices));
    }
}

#[test]
fn in_the_3d_look_everything_fits_and_can_be_read() {
    check_every_window_and_menu(Era::ThreeD, false, &Language::ALL);
}

#[test]
fn in_the_flat_look_everything_fits_in_sixteen_colours() {
    check_every_window_and_menu(Era::Flat, false, &Language::ALL);
}

#[test]
fn in_high_contrast_everything_fits_and_can_be_read() {
    check_every_window_and_menu(Era::ThreeD, true, &[Language::French]);
}

/// Its layout is that of high contrast, so it takes the other language.
#[test]
fn in_light_on_dark_everything_can_be_read() {
    let choices = Choices { light_on_dark: true, ..Choices::default() };
    tour(choices, |stop| check_stop(stop, choices));
}

#[test]
fn light_on_dark_is_in_display_and_keeps_the_counters_their_own_colours() {
    let mut rig = Rig::two_players();
    rig.click("Display").click("Light on dark").click("OK");
    let frame = rig.frame();
    let colour = |name| commonest(&pixels_in(&frame, rig.node(name).bounds.inset(8)));
    assert_eq!(["e4", "d4", "Undo"].map(colour), [0x000000, 0xFFFFFF, 0x000000]);
}

#[test]
fn in_every_palette_the_graph_has_the_counters_colours_and_stripes_its_estimates() {
    for (high_contrast, light_on_dark) in [(false, false), (true, false), (false, true)] {
        let mut rig =
            Rig::playing("Ann", "Bob", Choices { high_contrast, light_on_dark, ..Choices::default() });
        rig.text(WIPE_OUT).key(Key::Function(5)).text("uuuu");
        let bars: Vec<Rect> = rig.node("Who was ahead").children.iter().map(|bar| bar.bounds).collect();
        let frame = rig.frame();
        let black_above = |bar: Rect| {
            let upper = Rect { x: bar.centre().x, width: 1, height: bar.height / 2, ..bar };
            pixels_in(&frame, upper).iter().map(|&pixel| pixel == 0).collect::<Vec<_>>()
        };
        let has = |pattern: &[bool], bar| black_above(bar).windows(4).any(|run| run == pattern);
        assert!(has(&[true; 4], bars[9]), "the wipe-out is proved");
        assert!(bars[..9].iter().any(|&bar| has(&[true, false, true, false], bar)), "no estimate is striped");
    }
}

#[test]
fn in_light_on_dark_the_focus_shows_on_a_selected_line() {
    let mut rig = Rig::playing("Ann", "Bob", Choices { light_on_dark: true, ..Choices::default() });
    let line = rig.text("f5").ctrl(Key::Char('g')).key(Key::Home).focus().bounds;
    let edge = pixels_in(&rig.frame(), Rect { x: line.centre().x, width: 1, height: 4, ..line });
    assert!(contrast(edge[1], edge[2]) >= 3.0, "{edge:x?}");
}

#[test]
fn in_high_contrast_legal_moves_are_bold() {
    let strong_pixels = |high_contrast, light_on_dark| {
        let choices = Choices { high_contrast, light_on_dark, legal_move_marks: true, ..Choices::default() };
        let mut rig = Rig::playing("Ann", "Bob", choices);
        let pixels = pixels_in(&rig.frame(), rig.node("d3").bounds);
        let green = commonest(&pixels);
        pixels.iter().filter(|&&pixel| contrast(pixel, green) >= 3.0).count()
    };
    let usual = strong_pixels(false, false);
    assert!(strong_pixels(true, false) >= 4 * usual && strong_pixels(false, true) >= 4 * usual);
}

#[test]
fn in_high_contrast_only_the_focus_has_a_ring() {
    let choices = Choices { high_contrast: true, ..Choices::default() };
    let mut rig = Rig::playing("Ann", "Bob", choices);
    rig.choose(&["Choices..."]);
    for _ in 0..3 {
        let has_focus = rig.key(Key::Tab).focus().label == "OK";
        let round_ok = pixels_in(&rig.frame(), rig.node("OK").bounds.inset(-3));
        assert_eq!(round_ok.contains(&Palette::HIGH_CONTRAST.rgb(Colour::Yellow)), has_focus);
    }
}

#[test]
fn every_status_sentence_and_every_help_text_fits() {
    for (language, look) in
        Language::ALL.into_iter().flat_map(|language| [(language, Era::ThreeD), (language, Era::Flat)])
    {
        let mut rig = Rig::playing(
            "Marguerite",
            "Christopher",
            Choices { language: Some(language), look, ..Choices::default() },
        );
        rig.thinks = false;
        let keys = [BLACK_IS_STUCK, "a2lmmuurryd4a1kwvqt"].concat();
        let moves =
            DRAW.as_bytes().chunks(2).map(|square| format!("m{}ozl", str::from_utf8(square).unwrap()));
        for symbol in keys.chars().chain(moves.collect::<String>().chars()).chain("a1ypAnn\nBob\nux".chars())
        {
            rig.said.clear();
            rig.text(&symbol.to_string());
            let scene = rig.desktop.scene();
            let words = scene.layers.iter().filter_map(|layer| {
                if let Shape::Text { text, .. } = &layer.shape { Some(text.as_str()) } else { None }
            });
            let shown = words.collect::<Vec<_>>().join(" ");
            assert!(rig.said.iter().all(|sentence| shown.contains(sentence)), "{:?} does not fit", rig.said);
        }
        let font = if look == Era::Flat { FLAT.font } else { THREE_D.font };
        for token in crate::rig::help_tokens() {
            assert!(
                font.wrap(language.text(token), 600).len() <= 4,
                "{token:?} does not fit the help window"
            );
        }
    }
}

#[test]
fn counters_marks_and_the_focus_outline_reach_three_to_one() {
    let plain = [(Era::ThreeD, false, false), (Era::Flat, false, false)];
    for (look, high_contrast, light_on_dark) in
        plain.into_iter().chain([(Era::ThreeD, true, false), (Era::ThreeD, false, true)])
    {
        let choices = Choices { animation: false, legal_move_marks: true, ..Choices::default() };
        let mut rig = Rig::playing("Ann", "Bob", Choices { look, high_contrast, light_on_dark, ..choices });
        let square = |rig: &mut Rig, name: &str, margin: i32| {
            let area = rig.node(name).bounds.inset(margin);
            pixels_in(&rig.frame(), area)
        };
        let green = commonest(&square(&mut rig, "a1", 0));
        let mut shapes = Vec::new();
        // A mark is whatever differs from the ground that it lies on.
        let mut check_mark = |pixels: Vec<u32>, what: &str| {
            let ground = if what.starts_with("last") { commonest(&pixels) } else { green };
            let marked: Vec<bool> = pixels.iter().map(|&pixel| contrast(pixel, ground) >= 3.0).collect();
            assert!(marked.iter().filter(|&&strong| strong).count() >= 30, "{what} is faint");
            shapes.push(marked);
        };
        for name in ["d4", "e4"] {
            assert!(contrast(commonest(&square(&mut rig, name, 8)), green) >= 3.0, "the counter on {name}");
        }
        check_mark(square(&mut rig, "d3", 9), "legal move");
        check_mark(square(rig.text("f5"), "f5", 9), "last move on black");
        check_mark(square(rig.text("d6"), "d6", 9), "last move on white");
        let hint = rig.text("i").session().hint().unwrap().to_string();
        check_mark(square(&mut rig, &hint, 9), "hint");
        assert!(
            shapes[0] != shapes[1] && shapes[1] != shapes[3] && shapes[0] != shapes[3],
            "marks differ in shape"
        );

        for key in [Key::Home, Key::Tab, Key::Function(6), Key::Function(6)] {
            let area = rig.key(key).focus().bounds.inset(-3);
            let outlined = pixels_in(&rig.frame(), area);
            // A click on the backdrop puts the outline away.
            let plain = pixels_in(&rig.clone().click_at(Button::Select, Point::new(2, 300)).frame(), area);
            let column = (0..8).map(|y| (y * area.width + area.width / 3) as usize);
            let strong = column.filter(|&index| contrast(outlined[index], plain[index]) >= 3.0).count();
            assert!(strong >= 2, "the outline round {:?} is {strong} pixels", rig.focus().label);
        }
    }
}

#[test]
fn the_board_is_colour_thirteen() {
    let mut rig = Rig::two_players();
    let board = rig.node("Board").bounds;
    assert_eq!(commonest(&pixels_in(&rig.frame(), board)), 0x558800);
}

/// With REVERSI_BLESS set, stores the frame as the one to expect.
fn assert_snapshot(name: &str, rig: &mut Rig) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/desktop/snapshots/{name}.png"));
    let mut drawn = picture(&rig.frame());
    if env::var_os("REVERSI_BLESS").is_some() {
        drawn.save(&path).unwrap();
    }
    let expected = image::open(&path).unwrap().into_rgb8();
    // The font's rasteriser may round differently on another processor.
    let differs =
        |one: &Rgb<u8>, other: &Rgb<u8>| (0..3).any(|channel| one[channel].abs_diff(other[channel]) > 4);
    let changed = drawn.pixels_mut().zip(expected.pixels()).filter(|(one, other)| differs(one, other));
    let count = changed.map(|(pixel, _)| *pixel = Rgb([255, 0, 255])).count();
    let diff = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-diff.png"));
    if count > 0 {
        drawn.save(&diff).unwrap();
    }
    assert_eq!(count, 0, "the changed pixels are magenta in {}", diff.display());
}

#[test]
fn snapshots() {
    let mut rig = Rig::new();
    assert_snapshot("start", rig.input(Input::PointerMoved(Point::new(400, 200))));
    for (name, look) in [("game-3d", Era::ThreeD), ("game-flat", Era::Flat)] {
        let mut rig =
            Rig::playing("Zoë", "Max", Choices { look, legal_move_marks: true, ..Choices::default() });
        rig.play(&DRAW[..40]).wait(1000).click_with(Button::Adjust, "h1").click("Game");
        assert_snapshot(name, &mut rig);
    }
}
