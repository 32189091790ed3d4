//! The Task display, with a row and a bar for each running program, and the box that ends a shutdown.

use crate::desktop::shell::{TaskId, TaskUsage, Usage};
use crate::messages::Token;
use crate::wimp::layout::{
    Arrange, Column, Element, Plan, button, buttons, column, default_button, line, row, sized_as, space, text,
};
use crate::wimp::{Align, Colour, ControlId, ProgramAction, Rect, Shape, Size, Spot, Style, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskWindow {
    Tasks,
    Info,
    Shutdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TaskMenu;

#[derive(Clone, Debug)]
pub enum TaskAction {
    Open(TaskWindow),
    Quit(TaskId),
    Shutdown,
    Restart,
    Exit,
}

impl ProgramAction for TaskAction {}

pub fn shutdown(style: Style) -> Plan<'static> {
    let off =
        button(style.text(Token::SwitchOff)).named("off").help(Token::HelpExit).action(TaskAction::Exit);
    let restart = default_button(style.text(Token::Restart)).named("restart").help(Token::HelpRestart);
    let content = column()
        .gap(12)
        .with(text(Align::Centre, style.text(Token::MaySwitchOff)).readable().at_least(0, 62))
        .with(buttons([off, restart.action(TaskAction::Restart)]).gap(8));
    let view = View {
        escape: Some(TaskAction::Restart.into()),
        stays_put: true,
        ..View::titled(style.text(Token::Shutdown), Token::HelpShutdown)
    };
    Plan::bare(view, content.padded(12, 14).wide(251)).modal()
}

pub fn tasks(usage: &Usage, style: Style) -> Plan<'static> {
    let tasks = |is_module| {
        let tasks = usage.tasks.iter().filter(move |task| task.is_module == is_module);
        tasks.map(|task| usage_row(style.text(task.name), task.bytes, Some(task), style))
    };
    let counted = usage.screen + usage.tasks.iter().map(|task| task.bytes).sum::<usize>();
    let system = [
        (Token::ScreenMemory, Some(usage.screen)),
        (Token::OtherMemory, usage.total.map(|total| total.saturating_sub(counted))),
        (Token::TotalMemory, usage.total),
    ];
    // The acorn's own menu needs the middle or right button.
    let info = button(style.text(Token::InfoItem)).named("info").help(Token::HelpInfoBox);
    let shutdown = button(style.text(Token::Shutdown)).named("shutdown").help(Token::HelpShutdown);
    let foot = row()
        .with(info.action(TaskAction::Open(TaskWindow::Info)).wide(84))
        .with(space().grows())
        .with(shutdown.action(TaskAction::Shutdown));
    let content = column()
        .gap(2)
        .with(heading(style.text(Token::ApplicationTasks)))
        .with_all(tasks(false))
        .with(heading(style.text(Token::ModuleTasks)))
        .with_all(tasks(true))
        .with(heading(style.text(Token::SystemMemory)))
        .with_all(
            system
                .into_iter()
                .filter_map(|(name, bytes)| Some(usage_row(style.text(name), bytes?, None, style))),
        )
        .with(foot.padded(5, 4));
    let view =
        View { menu: Some(TaskMenu.into()), ..View::titled(style.text(Token::TasksTitle), Token::HelpTasks) };
    Plan::list(view, 19, content.wide(520)).at(Spot(8, 90))
}

/// Its ground is a shade darker than on RISC OS, for the white to be read.
fn heading(words: &str) -> Element<'static> {
    text(Align::Left, words)
        .colour(Colour::White)
        .padded(8, 2)
        .painted(|rect| vec![Shape::Fill(rect, Colour::Grey5)])
}

fn usage_row(name: &str, bytes: usize, task: Option<&TaskUsage>, style: Style) -> Element<'static> {
    let kilobytes = bytes.div_ceil(1024);
    let [figure, widest] = [kilobytes, 999_999].map(|count| style.language.fill(Token::Kilobytes, &[&count]));
    // Each doubling lengthens the bar alike, so that a few K can be seen beside many thousands.
    let share = ((kilobytes as f32 + 1.0).log2() / 18.0).min(1.0);
    let bar = move |cell: Rect| {
        let bar =
            Rect { width: (share * cell.width as f32) as i32 + 2, ..cell.centred(Size::new(cell.width, 10)) };
        vec![Shape::Fill(bar, Colour::Black), Shape::Fill(bar.inset(1), Colour::DarkGreen)]
    };
    let line = line(format!("{name}, {figure}"))
        .text(Column::new(176, Align::Left).shrinks_to(60).abridges(), name)
        .text(Column::fitting(style, Align::Right, &[&widest]), figure)
        .art(Column::new(16, Align::Left).grows(), bar)
        .control(|line| line.id(ControlId::new("row").keyed(name)).readable());
    let quit = button(style.text(Token::Quit)).spoken(format!("{} {name}", style.text(Token::Quit)));
    let quit = match task.filter(|task| !task.is_module) {
        Some(task) => quit
            .id(ControlId::new("quit").keyed(name))
            .help(Token::HelpQuitTask)
            .action(TaskAction::Quit(task.task))
            .into(),
        None => sized_as(quit, space()),
    };
    row().gap(0).with(line.grows()).with(quit.padded(5, 0)).into()
}
