//! Display: the look, backdrop, scale, contrast and full screen. A change takes effect at once.

mod menus;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Icons, Manifest, Program, Shell};
use crate::messages::Token;
use crate::settings::preferences::Chosen;
use crate::settings::preferences::{Preference, Preferences};
use crate::wimp::View;
use crate::wimp::layout::{Arrange, Plan, at_right, control, default_button, form, option};
use crate::wimp::{Chord, Key, Keystroke, Kind, Menu, ProgramAction, Spot, sprite};

const FULL_SCREEN_KEY: Chord = Chord::plain(Key::Function(11));

#[derive(Clone, Debug)]
pub struct DisplayManager;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DisplayWindow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DisplayMenu {
    Icon,
    Values(Popup),
}

/// The preferences that have a menu of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Popup {
    Look,
    Backdrop,
    Scale,
}

#[derive(Clone, Copy, Debug)]
pub enum DisplayAction {
    Open,
    Close,
    Prefer(Preference),
    ToggleFullScreen,
}

impl ProgramAction for DisplayAction {}

impl Popup {
    const ALL: [Popup; 3] = [Popup::Look, Popup::Backdrop, Popup::Scale];

    /// The value in force.
    fn present(self, Context { preferences, window, .. }: &Context) -> Preference {
        match self {
            Popup::Look => Preference::Look(preferences.look),
            Popup::Backdrop => Preference::Backdrop(preferences.backdrop),
            Popup::Scale => Preference::Scale(preferences.scale.map(|scale| scale.min(window.largest_scale))),
        }
    }

    fn help(self) -> Token {
        match self {
            Popup::Look => Token::HelpLook,
            Popup::Backdrop => Token::HelpBackdropChoice,
            Popup::Scale => Token::HelpScale,
        }
    }
}

/// Something that is on or off, as an option button or a row of the menu.
struct Toggle {
    name: &'static str,
    label: Token,
    help: Token,
    on: bool,
    action: DisplayAction,
}

fn toggles(context: &Context) -> [Toggle; 3] {
    let Preferences { high_contrast, light_on_dark, .. } = context.preferences;
    [
        Toggle {
            name: "high_contrast",
            label: Token::ChoiceHighContrast,
            help: Token::HelpHighContrast,
            on: high_contrast,
            action: DisplayAction::Prefer(Preference::HighContrast(!high_contrast)),
        },
        Toggle {
            name: "light_on_dark",
            label: Token::ChoiceLightOnDark,
            help: Token::HelpLightOnDark,
            on: light_on_dark,
            action: DisplayAction::Prefer(Preference::LightOnDark(!light_on_dark)),
        },
        Toggle {
            name: "full_screen",
            label: Token::FullScreen,
            help: Token::HelpFullScreen,
            on: context.window.is_full_screen(),
            action: DisplayAction::ToggleFullScreen,
        },
    ]
}

impl Program for DisplayManager {
    type Window = DisplayWindow;
    type Menu = DisplayMenu;
    type Action = DisplayAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            name: Some(Token::DisplayTitle.into()),
            is_module: true,
            kept: vec![("display", DisplayWindow)],
            keys_heading: Token::KeysDisplay.into(),
            keys: vec![(FULL_SCREEN_KEY, DisplayAction::ToggleFullScreen, Token::KeyFullScreen.into())],
            ..Manifest::default()
        }
    }

    fn icons(&self, context: &Context) -> Icons {
        let name = context.style.text(Token::DisplayTitle);
        let icon = control(Kind::BareIcon(sprite!("display")), name).named("display");
        let icon = icon.help(Token::HelpDisplayIcon).action(DisplayAction::Open).menu(DisplayMenu::Icon);
        Icons { applications: vec![icon], ..Icons::default() }
    }

    fn plan<'a>(&'a self, _: &DisplayWindow, context: &'a Context) -> Plan<'a> {
        let style = context.style;
        let fields = Popup::ALL.into_iter().fold(form(), |fields, popup| {
            let (present, help) = (popup.present(context), popup.help());
            let field = control(Kind::Popup(present.value(style.language)), style.text(present.label()))
                .named(present.key());
            fields.field(
                style.text(present.label()),
                help,
                field.help(help).menu(DisplayMenu::Values(popup)).at_least(184, 0),
            )
        });
        let fields =
            toggles(context).into_iter().fold(fields, |fields, Toggle { name, label, help, on, action }| {
                fields.field("", help, option(style.text(label), on).named(name).help(help).action(action))
            });
        let ok = default_button(style.text(Token::Ok))
            .named("ok")
            .help(Token::HelpDisplayOk)
            .action(DisplayAction::Close);
        let view = View {
            menu: Some(DisplayMenu::Icon.into()),
            ..View::titled(style.text(Token::DisplayTitle), Token::HelpDisplay)
        };
        // Above its icon.
        Plan::dialogue(view, fields.with(at_right().with(ok.wide(90)))).at(Spot(98, 98))
    }

    fn menu(&self, menu: &DisplayMenu, context: &Context) -> Menu {
        match *menu {
            DisplayMenu::Icon => menus::icon(context),
            DisplayMenu::Values(popup) => menus::values(popup, context),
        }
    }

    /// Its key works wherever the focus is.
    fn claim_key(&self, _: Keystroke, bound: Option<DisplayAction>, _: &Shell) -> Option<DisplayAction> {
        bound
    }

    fn act(&mut self, action: DisplayAction, shell: &mut Shell) {
        match action {
            DisplayAction::Open => shell.open(DisplayWindow),
            DisplayAction::Close => shell.close(DisplayWindow),
            DisplayAction::Prefer(preference) => shell.prefer(preference),
            DisplayAction::ToggleFullScreen => {
                shell.set_full_screen(!shell.context().window.is_full_screen())
            }
        }
    }
}
