//! Carries out what the player, the programs and the machine ask for.

use super::Desktop;
use crate::apps::action::Action;
use crate::apps::effects::Effect;
use crate::apps::filer::{FilerAction, Folder, REVERSI_APP};
use crate::apps::notice::Notice;
use crate::apps::reversi::{BOARD, GameAction, Subject};
use crate::apps::system::REVERSI_ICON;
use crate::apps::{Content, Job, Reply, Request, WindowId};
use crate::messages::Token;
use crate::record::FileName;
use crate::wimp::Point;

impl Desktop {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Do(action) => self.perform(action),
            Effect::Front(window) => self.wimp.open(&self.apps, window),
            Effect::Offer(window) if self.wimp.focus_is_shown(&self.apps) => {
                self.wimp.open(&self.apps, window)
            }
            Effect::Offer(window) => self.wimp.show(&self.apps, window),
            Effect::Focus(window, control) => self.wimp.focus_control(window, control),
            Effect::ShowFocus(window) => {
                self.wimp.give_focus(window);
                self.wimp.show_focus(&self.apps);
            }
            Effect::MakeRoomFor(window) => self.make_room_for(window),
            Effect::RaiseHelp if self.wimp.is_open(WindowId::Help) => {
                self.wimp.show(&self.apps, WindowId::Help)
            }
            Effect::RaiseHelp => {}
            Effect::CloseMenus => self.wimp.close_menus(),
            Effect::Notice(notice) => self.post(notice),
            Effect::Photograph(subject, name) => self.photograph(subject, name),
            Effect::Request(request) => {
                self.jobs += usize::from(matches!(request, Request::Do(_)));
                self.requests.push(request);
            }
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Game(GameAction::Save(kind)) => self.awaiting = Some(WindowId::Save(kind)),
            Action::Filer(FilerAction::Rename) => self.awaiting = Some(WindowId::Rename),
            _ => {}
        }
        match action {
            Action::Open(window) => {
                self.open(window);
                self.effects.push(Effect::RaiseHelp);
            }
            Action::Close(window) if self.wimp.is_open(window) => {
                self.wimp.close(window);
                self.closed(window);
            }
            Action::Close(_) => {}
            Action::RunReversi => self.run_reversi(),
            Action::Quit if self.apps.reversi.is_running() && !self.quit_leaves => self.quit_reversi(),
            Action::Quit | Action::Shutdown => self.effects.request(Request::Exit),
            Action::Answer(job) => {
                self.apps.notices.pop_front();
                self.wimp.close(WindowId::Message);
                match (job, self.awaiting) {
                    (Some(job), _) => self.effects.start(job),
                    (None, Some(window)) if self.apps.notices.is_empty() => {
                        self.wimp.open(&self.apps, window)
                    }
                    (None, _) => {}
                }
                self.show_notice();
            }
            Action::Filer(action) => {
                let language = self.session().language();
                self.apps.filer.perform(action, language, &mut self.effects);
            }
            Action::Game(action) => self.apps.reversi.perform(action, &mut self.effects),
        }
    }

    fn open(&mut self, window: WindowId) {
        match window {
            WindowId::Game | WindowId::Review | WindowId::Scoresheet => {
                self.apps.prompt = None;
                return self.apps.reversi.open(window, &mut self.effects);
            }
            WindowId::Help => return self.wimp.show(&self.apps, window),
            WindowId::Filer(_) => self.apps.filer.refresh(&mut self.effects),
            _ => {}
        }
        self.wimp.open(&self.apps, window);
    }

    pub(super) fn closed(&mut self, window: WindowId) {
        // The game goes back to its place, unless the player has since given it another.
        if let Some((before, after)) = self.displaced.take_if(|_| window == WindowId::Review)
            && self.wimp.bounds(WindowId::Game) == Some(after)
        {
            self.wimp.move_by(&self.apps, WindowId::Game, before.origin() - after.origin());
        }
        match window {
            WindowId::Filer(folder) => self.apps.filer.closed(folder),
            _ => self.apps.reversi.closed(window, &mut self.effects),
        }
        if window == WindowId::Game && self.apps.reversi.is_running() {
            self.run_reversi();
        }
    }

    /// Puts Reversi's icon on the icon bar, where Return will open it.
    fn run_reversi(&mut self) {
        self.apps.reversi.set_running(true);
        if self.wimp.is_open(WindowId::Game) {
            return self.wimp.open(&self.apps, WindowId::Game);
        }
        self.apps.prompt = Some(Token::PromptStart);
        self.wimp.give_focus(WindowId::IconBar);
        self.wimp.focus_control(WindowId::IconBar, REVERSI_ICON);
        if self.wimp.focus_is_shown(&self.apps) {
            self.wimp.show_focus(&self.apps);
        }
    }

    fn quit_reversi(&mut self) {
        self.wimp.close_menus();
        self.apps.reversi.set_running(false);
        let mut windows: Vec<_> =
            self.wimp.open_windows().filter(|window| window.belongs_to_reversi()).collect();
        // The game goes first, so that the others close without remark.
        windows.sort_by_key(|&window| window != WindowId::Game);
        windows.into_iter().for_each(|window| self.perform(Action::Close(window)));
        self.apps.prompt = Some(Token::PromptLeave);
        self.wimp.give_focus(WindowId::Filer(Folder::Disc));
        self.wimp.focus_control(WindowId::Filer(Folder::Disc), REVERSI_APP);
        self.effects.request(Request::Silence);
        self.effects.request(Request::Say(self.session().language().text(Token::PromptLeave).into()));
    }

    fn post(&mut self, notice: Notice) {
        if !self.apps.notices.contains(&notice) {
            self.apps.notices.push_back(notice);
        }
        if !self.wimp.is_open(WindowId::Message) {
            self.show_notice();
        }
    }

    fn show_notice(&mut self) {
        if let Some(notice) = self.apps.notices.front() {
            self.effects.request(Request::Say(notice.text.clone()));
            self.wimp.open(&self.apps, WindowId::Message);
            self.ring();
        }
    }

    fn make_room_for(&mut self, window: WindowId) {
        self.wimp.describe(&self.apps);
        if let Some((game, other)) = self.wimp.bounds(WindowId::Game).zip(self.wimp.bounds(window))
            && game.overlaps(other)
            && game.x < other.x
        {
            self.wimp.move_by(&self.apps, WindowId::Game, Point::new(other.x - 4 - game.right(), 0));
            self.displaced = self.wimp.bounds(WindowId::Game).map(|moved| (game, moved));
        }
    }

    fn photograph(&mut self, subject: Subject, name: FileName) {
        self.wimp.describe(&self.apps);
        let (only, area) = match subject {
            Subject::Board => (Some(WindowId::Game), self.wimp.control_bounds(WindowId::Game, BOARD)),
            Subject::Screen => (None, Some(self.wimp.screen_rect())),
        };
        if let Some(area) = area {
            let (size, pixels) = self.wimp.photograph(&self.apps, only, area).into_parts();
            self.effects.start(Job::Write { name, content: Content::Picture(size, pixels), replace: false });
        }
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        let language = self.session().language();
        self.jobs = self.jobs.saturating_sub(usize::from(!matches!(reply, Reply::Thought(..))));
        match reply {
            Reply::Thought(question, answer) => {
                self.apps.reversi.thought(question, answer, &mut self.effects)
            }
            Reply::Listed(Ok(names)) => {
                self.apps.filer.listed(names, self.now);
                self.apps.reversi.note_saved_games(self.apps.filer.file_names());
            }
            // Only someone who is looking at the folder needs to hear that it cannot be read.
            Reply::Listed(Err(_)) if !self.wimp.is_open(WindowId::Filer(Folder::Games)) => {}
            Reply::Listed(Err(why)) => self.effects.tell(why),
            Reply::Games { source, games } => self.apps.reversi.offer_games(source, games, &mut self.effects),
            Reply::Done(sentence) => {
                self.awaiting = None;
                self.apps.reversi.say(vec![sentence], &mut self.effects);
                self.apps.filer.refresh(&mut self.effects);
            }
            Reply::Exists { name, retry } => {
                let text = language.fill(Token::AskReplace, &[&name]);
                self.post(Notice { text, question: Some((Token::Replace, retry)) });
            }
            Reply::Failed(why) => self.effects.tell(why),
        }
    }
}
