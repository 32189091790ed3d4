//! The Task display: a row and a bar for each running program, and for the rest of the memory.

use super::{TaskAction, TaskMenu, TaskWindow};
use crate::desktop::shell::{TaskUsage, Usage};
use crate::messages::Token;
use crate::wimp::{
    Align, Class, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Rect, Scrolling, Shape, Size, Spot, Style,
    Template, TextColumn, View, button_width,
};

const ROW: i32 = 28;
/// Where the figures end, if there is room. The bars follow.
const FIGURES: i32 = 254;

pub fn template(room: Size) -> Template {
    let (size, smallest) = (Size::new(520, room.height.min(15 * ROW)), Size::new(270, 4 * ROW));
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(8, 90),
        size,
        smallest,
        largest: Size::new(619, 20 * ROW),
    }
}

struct Rows {
    style: Style,
    width: i32,
    controls: Vec<Control>,
    bottom: i32,
}

impl Rows {
    fn next(&mut self, height: i32) -> Rect {
        self.bottom += height;
        Rect::new(0, self.bottom - height, self.width, height)
    }

    fn heading(&mut self, label: Token) {
        let rect = self.next(FIELD_HEIGHT);
        // A shade darker than on RISC OS, for the white to be read.
        self.controls.push(Control::picture(rect, vec![Shape::Fill(Rect { y: 0, ..rect }, Colour::Grey5)]));
        self.controls.push(
            Control::text(Rect { x: 8, width: rect.width - 8, ..rect }, Align::Left, self.style.text(label))
                .colour(Colour::White),
        );
    }

    /// Each doubling lengthens the bar alike, so that a few K can be seen beside many thousands.
    fn row(&mut self, name: &str, bytes: usize) -> Rect {
        let (rect, kilobytes) = (self.next(ROW), bytes.div_ceil(1024));
        let (font, figure) =
            (self.style.look.font, self.style.language.fill(Token::Kilobytes, &[&kilobytes]));
        let (width, end) = (font.width(&figure), self.width - button_width(self.style, [Token::Quit]) - 10);
        let figures = FIGURES.min(end - 36);
        let room = end - figures - 12;
        let bar = Rect::new(
            figures + 8,
            9,
            ((kilobytes as f32 + 1.0).log2() / 18.0 * room as f32).min(room as f32) as i32 + 2,
            10,
        );
        let spoken = format!("{name}, {figure}");
        let columns = vec![
            TextColumn {
                left: 8,
                width: figures - width - 12,
                align: Align::Left,
                text: font.abridged(name, figures - width - 12),
            },
            TextColumn { left: figures - width, width, align: Align::Right, text: figure },
        ];
        let art = vec![Shape::Fill(bar, Colour::Black), Shape::Fill(bar.inset(1), Colour::DarkGreen)];
        let line = Control::new(Kind::Line(columns), Rect { width: end, ..rect }, spoken);
        self.controls.push(line.id(ControlId::new("row").keyed(name)).art(art).readable());
        rect
    }

    fn task(&mut self, task: &TaskUsage) {
        let (style, name) = (self.style, self.style.text(task.name));
        let row = self.row(name, task.bytes);
        if !task.is_module {
            let width = button_width(style, [Token::Quit]);
            let quit = Control::new(
                Kind::Button,
                Rect::new(row.right() - width - 5, row.y + 2, width, ROW - 4),
                style.text(Token::Quit),
            );
            let quit = quit
                .spoken(format!("{} {name}", style.text(Token::Quit)))
                .id(ControlId::new("quit").keyed(name));
            self.controls.push(quit.help(Token::HelpQuitTask).action(TaskAction::Quit(task.task)));
        }
    }
}

pub fn view(usage: &Usage, style: Style, size: Size) -> View {
    let mut rows = Rows { style, width: size.width, controls: Vec::new(), bottom: 0 };
    for (heading, is_module) in [(Token::ApplicationTasks, false), (Token::ModuleTasks, true)] {
        rows.heading(heading);
        usage.tasks.iter().filter(|task| task.is_module == is_module).for_each(|task| rows.task(task));
    }
    rows.heading(Token::SystemMemory);
    rows.row(style.text(Token::ScreenMemory), usage.screen);
    if let Some(total) = usage.total {
        let counted = usage.screen + usage.tasks.iter().map(|task| task.bytes).sum::<usize>();
        rows.row(style.text(Token::OtherMemory), total.saturating_sub(counted));
        rows.row(style.text(Token::TotalMemory), total);
    }
    // The acorn's own menu needs the middle or right button.
    let (foot, width) =
        (rows.next(FIELD_HEIGHT + 10).inset(5), button_width(style, [Token::Shutdown, Token::InfoItem]));
    let button = |x, label| Control::new(Kind::Button, Rect { x, width, ..foot }, style.text(label));
    rows.controls.extend([
        button(foot.x, Token::InfoItem)
            .named("info")
            .help(Token::HelpInfoBox)
            .action(TaskAction::Open(TaskWindow::Info)),
        button(foot.right() - width, Token::Shutdown)
            .named("shutdown")
            .help(Token::HelpShutdown)
            .action(TaskAction::Shutdown),
    ]);
    View {
        extent: Size::new(0, rows.bottom),
        menu: Some(TaskMenu.into()),
        ..View::new(style.text(Token::TasksTitle), Token::HelpTasks, rows.controls)
    }
}
