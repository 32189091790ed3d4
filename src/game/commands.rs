//! The table of commands. Keys, menus, the terminal's words and every list of them are made from it.

use super::play::{Command, Query, ReviewCommand, Session, Survey};
use crate::formats::Turning;
use crate::messages::Token;
use crate::rules::Side;
use crate::settings::choices::Choice;
use crate::settings::keys::{Chord, Key};

/// What a command asks for. The desktop and the terminal each do it in their own way.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a static table holds these, and cannot box them")]
pub enum Intent {
    /// Needs nothing of the front end but to pass it to the session.
    Apply(Command),
    /// Likewise, though the terminal opens the review first.
    InReview(ReviewCommand),
    Choose(Choice),
    Survey(Survey),
    Submenu(CommandMenu),
    Info,
    NewMatch,
    ShowScoresheet,
    HideScoresheet,
    ShowStrength,
    Quit,
    NextLegalMove,
    SayRow,
    SayColumn,
    ListKeys,
    RubOut,
    TypeComputer,
    DrawBoard,
    SetMode,
    SetLevel,
    SetLanguage,
    Choices,
    AccessChoices,
    Review,
    ListMoves,
    GoToMove,
    SideLines,
    YourGames,
    Results,
    DeleteGame,
    Note,
    BackUp,
    Restore,
    Load,
    Save,
    Paste,
    Copy,
    CopyLink,
    Download,
    PickFiles,
    EditPosition,
    Explain,
    Transcribe,
    Practise,
    Lesson,
    Puzzles,
    ReadMe,
    Openings,
    Drill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CommandMenu {
    Main,
    Turn,
    Game,
    Show,
    File,
    Options,
    YourGames,
}

/// When a command can be used on the desktop.
#[derive(Clone, Copy, Debug)]
pub enum Available {
    /// Even after Reversi has left the icon bar.
    Always,
    WhileRunning,
    /// While the game's window is open.
    InGame,
    /// Likewise, and its row is grey unless this holds. Its key still answers, to say why not.
    When(fn(&Session) -> bool),
    InPage,
}

#[derive(Clone, Copy, Debug)]
pub struct MenuRow {
    pub menu: CommandMenu,
    /// The section, which a dotted line parts from the next, and the place in that.
    pub place: (u8, u8),
    pub label: Token,
    pub help: Token,
}

#[derive(Debug)]
pub struct CommandEntry {
    pub intent: Intent,
    /// The same in every language. A menu shows the first.
    pub keys: &'static [Chord],
    /// Beside its keys, in the list of them.
    pub key_help: Option<Token>,
    /// For the terminal, in either language. The first is the one that its help gives.
    pub words: &'static [Token],
    pub word_help: Option<Token>,
    pub row: Option<MenuRow>,
    pub available: Available,
}

impl CommandEntry {
    /// The command of a letter, in either case, or of a mark.
    pub fn for_symbol(symbol: char) -> Option<&'static CommandEntry> {
        COMMANDS.iter().find(|entry| entry.keys.contains(&Chord::symbol(symbol)))
    }

    pub fn for_intent(intent: &Intent) -> Option<&'static CommandEntry> {
        COMMANDS.iter().find(|entry| entry.intent == *intent)
    }

    /// Its key in a terminal, which has no function keys.
    pub fn symbol(&self) -> Option<char> {
        self.keys.iter().find_map(|key| key.typed())
    }

    const fn keys(mut self, keys: &'static [Chord], help: Token) -> CommandEntry {
        (self.keys, self.key_help) = (keys, Some(help));
        self
    }

    /// Words that people try before they have learnt the keys. Help does not list them.
    const fn spelt(mut self, words: &'static [Token]) -> CommandEntry {
        self.words = words;
        self
    }

    const fn word(mut self, words: &'static [Token], help: Token) -> CommandEntry {
        (self.words, self.word_help) = (words, Some(help));
        self
    }

    const fn row(mut self, menu: CommandMenu, place: (u8, u8), label: Token, help: Token) -> CommandEntry {
        self.row = Some(MenuRow { menu, place, label, help });
        self
    }

    const fn available(mut self, available: Available) -> CommandEntry {
        self.available = available;
        self
    }
}

const fn command(intent: Intent) -> CommandEntry {
    let available = Available::InGame;
    CommandEntry { intent, keys: &[], key_help: None, words: &[], word_help: None, row: None, available }
}

const fn apply(session_command: Command) -> CommandEntry {
    command(Intent::Apply(session_command))
}

const fn key(symbol: char) -> Chord {
    Chord::symbol(symbol)
}

const fn ctrl(letter: char) -> Chord {
    Chord::ctrl(Key::Char(letter))
}

/// In the order of the lists of keys and of words.
pub static COMMANDS: &[CommandEntry] = {
    use Available::{Always, InPage, When, WhileRunning};
    use CommandMenu::{File, Game, Main, Options, Show, YourGames};
    use Token as T;
    &[
        apply(Command::MissTurn)
            .keys(&[key('M')], T::LetterMiss)
            .spelt(&[T::TermWordPass, T::TermWordMiss, T::LetterMiss])
            .row(Game, (1, 1), T::MissButton, T::HelpMissButton),
        apply(Command::NextGame)
            .keys(&[key('Y')], T::LetterNextGame)
            .spelt(&[T::TermWordNextGame, T::TermWordNewGame])
            .row(Game, (1, 2), T::NextButton, T::HelpNextButton),
        command(Intent::NewMatch).keys(&[key('P')], T::LetterNewMatch).spelt(&[T::TermWordNewMatch]).row(
            Game,
            (1, 3),
            T::NewMatchItem,
            T::LetterNewMatch,
        ),
        command(Intent::ShowScoresheet)
            .keys(&[key('S')], T::LetterShowScoresheet)
            .row(Show, (1, 2), T::ScoresheetTitle, T::HelpScoresheet)
            .available(WhileRunning),
        command(Intent::HideScoresheet)
            .keys(&[key('N')], T::LetterHideScoresheet)
            .row(Show, (1, 2), T::ScoresheetTitle, T::HelpScoresheet)
            .available(WhileRunning),
        command(Intent::Choose(Choice::Sound(false)))
            .keys(&[key('Q')], T::LetterSoundOff)
            .row(Options, (1, 1), T::ChoiceSound, T::HelpSound)
            .available(WhileRunning),
        command(Intent::Choose(Choice::Sound(true)))
            .keys(&[key('T')], T::LetterSoundOn)
            .row(Options, (1, 1), T::ChoiceSound, T::HelpSound)
            .available(WhileRunning),
        command(Intent::Quit)
            .keys(&[key('X')], T::LetterQuit)
            .spelt(&[T::LetterQuit, T::TermWordExit])
            .row(Main, (1, 9), T::Quit, T::HelpQuit)
            .available(Always),
        apply(Command::Undo)
            .keys(&[key('U'), Chord::function(8)], T::LetterUndo)
            .spelt(&[T::LetterUndo])
            .row(Game, (2, 1), T::UndoItem, T::HelpUndo)
            .available(When(Session::can_undo)),
        apply(Command::Redo)
            .keys(&[key('R'), Chord::function(9)], T::LetterRedo)
            .spelt(&[T::LetterRedo])
            .row(Game, (2, 2), T::RedoItem, T::HelpRedo)
            .available(When(Session::can_redo)),
        apply(Command::Hint).keys(&[key('I')], T::LetterHint).spelt(&[T::TermWordHint]).row(
            Game,
            (2, 3),
            T::HintItem,
            T::LetterHint,
        ),
        command(Intent::NextLegalMove).keys(&[key('J')], T::LetterNextLegal),
        apply(Command::Ask(Query::LegalMoves)).keys(&[key('L')], T::LetterLegalMoves),
        apply(Command::Ask(Query::Score)).keys(&[key('K')], T::LetterScore).spelt(&[T::TermWordScore]),
        apply(Command::Ask(Query::Turn)).keys(&[key('W')], T::LetterTurn),
        apply(Command::Ask(Query::LastMove)).keys(&[key('V')], T::LetterLastMove),
        command(Intent::SayRow).keys(&[key('O')], T::LetterRow).spelt(&[T::TermWordRow]),
        command(Intent::SayColumn).keys(&[key('Z')], T::LetterColumn).spelt(&[T::TermWordColumn]),
        apply(Command::Ask(Query::Time)).keys(&[key('/')], T::LetterTime).spelt(&[T::TermWordTime]),
        apply(Command::Ask(Query::Opening)).keys(&[key('*')], T::LetterOpening).spelt(&[T::TermWordOpening]),
        command(Intent::ShowStrength).keys(&[key('+')], T::KeyStrength).spelt(&[T::TermWordStrength]).row(
            Show,
            (1, 3),
            T::StrengthTitle,
            T::HelpStrengthRow,
        ),
        command(Intent::ListKeys)
            .keys(&[key('?'), Chord::function(2)], T::LetterKeys)
            .spelt(&[T::TermWordHelp])
            .row(Options, (2, 2), T::KeysTitle, T::HelpKeysItem)
            .available(Always),
        // Every letter is taken, so these have marks: those that need no Shift on a UK or a French keyboard.
        command(Intent::Survey(Survey::Turned)).keys(&[key(',')], T::KeyTurned).spelt(&[T::TermWordTurned]),
        command(Intent::Survey(Survey::Lines)).keys(&[key(';')], T::KeyLines).spelt(&[T::TermWordLines]),
        command(Intent::Survey(Survey::Counters(Side::Black)))
            .keys(&[key('['), key(')')], T::KeyBlackCounters)
            .spelt(&[T::ValueBlack]),
        command(Intent::Survey(Survey::Counters(Side::White)))
            .keys(&[key(']'), key('$')], T::KeyWhiteCounters)
            .spelt(&[T::ValueWhite]),
        command(Intent::Survey(Survey::CornersAndEdges))
            .keys(&[key('=')], T::KeyEdges)
            .spelt(&[T::TermWordCorners, T::TermWordEdges]),
        command(Intent::RubOut).keys(&[Chord::plain(Key::Backspace)], T::KeyRubOut),
        command(Intent::TypeComputer).keys(&[Chord::function(1)], T::KeyComputer),
        command(Intent::Info).row(Main, (1, 1), T::InfoItem, T::HelpInfoBox),
        command(Intent::Submenu(Show)).row(Main, (1, 3), T::ShowMenu, T::HelpShowMenu),
        command(Intent::Submenu(File)).row(Main, (1, 6), T::FileMenu, T::HelpFileMenu),
        command(Intent::Submenu(Options)).row(Main, (1, 7), T::OptionsMenu, T::HelpOptionsMenu),
        command(Intent::Submenu(Game)).row(Main, (1, 2), T::GameMenu, T::HelpGameMenu),
        command(Intent::DrawBoard).word(&[T::TermWordBoard], T::TermHelpBoard),
        command(Intent::SetMode).word(&[T::TermWordMode], T::TermHelpMode).row(
            Game,
            (4, 1),
            T::ModeMenu,
            T::HelpModeButton,
        ),
        command(Intent::SetLevel).spelt(&[T::ChoiceLevel]).row(
            Game,
            (4, 2),
            T::ChoiceLevel,
            T::HelpLevelButton,
        ),
        command(Intent::SetLanguage).row(Options, (1, 2), T::ChoiceLanguage, T::HelpLanguage),
        command(Intent::Choices).word(&[T::TermWordSet], T::TermHelpSet).row(
            Main,
            (1, 8),
            T::ChoicesItem,
            T::HelpChoices,
        ),
        command(Intent::AccessChoices).row(Options, (2, 1), T::AccessItem, T::HelpAccess),
        command(Intent::Review)
            .keys(&[Chord::function(5)], T::KeyReview)
            .word(&[T::TermWordReview], T::TermHelpReview)
            .row(Show, (1, 1), T::ReviewTitle, T::KeyReview),
        command(Intent::ListMoves).word(&[T::TermWordMoves], T::TermHelpList),
        command(Intent::GoToMove).word(&[T::TermWordGo], T::TermHelpGo),
        command(Intent::InReview(ReviewCommand::KeyMove(None)))
            .keys(&[ctrl('k')], T::KeyKeyMove)
            .word(&[T::TermWordKey], T::TermHelpKey),
        command(Intent::InReview(ReviewCommand::ShowMe))
            .keys(&[Chord::shift(Key::Function(5))], T::KeyShowMe)
            .word(&[T::TermWordShow], T::TermHelpShow),
        command(Intent::InReview(ReviewCommand::LookDeeper))
            .keys(&[ctrl('d')], T::KeyLookDeeper)
            .word(&[T::TermWordDeeper], T::TermHelpDeeper),
        command(Intent::SideLines).word(&[T::TermWordSideLines], T::TermHelpSideLines),
        apply(Command::Review(ReviewCommand::Return)).word(&[T::TermWordBack], T::TermHelpBack),
        apply(Command::Review(ReviewCommand::PlayOn)).word(&[T::TermWordContinue], T::TermHelpContinue),
        apply(Command::Review(ReviewCommand::Close)).word(&[T::TermWordClose], T::TermHelpClose),
        apply(Command::Resign)
            .word(&[T::TermWordResign], T::TermHelpResign)
            .row(Game, (2, 5), T::ResignItem, T::HelpResign)
            .available(When(|session| session.can_end_early())),
        apply(Command::Draw)
            .word(&[T::TermWordDraw], T::TermHelpDraw)
            .row(Game, (2, 6), T::DrawItem, T::HelpDraw)
            .available(When(|session| session.can_end_early())),
        command(Intent::Note).word(&[T::TermWordNote], T::TermHelpNote).row(
            Game,
            (2, 7),
            T::NoteItem,
            T::HelpNote,
        ),
        command(Intent::Submenu(YourGames)).row(Main, (1, 4), T::GamesTitle, T::HelpGamesMenu),
        command(Intent::YourGames)
            .keys(&[ctrl('g')], T::KeyGames)
            .word(&[T::TermWordGames], T::TermHelpGames)
            .row(YourGames, (1, 1), T::GamesListItem, T::KeyGames)
            .available(WhileRunning),
        command(Intent::Results).word(&[T::TermWordResults], T::TermHelpResults).row(
            YourGames,
            (1, 2),
            T::ResultsTitle,
            T::HelpResults,
        ),
        command(Intent::DeleteGame)
            .word(&[T::TermWordDelete], T::TermHelpDelete)
            .row(YourGames, (1, 3), T::DeleteGameItem, T::HelpDeleteGame)
            .available(When(|session| session.kept_game().id().is_some())),
        command(Intent::BackUp).word(&[T::TermWordBackUp], T::TermHelpBackUp).row(
            YourGames,
            (2, 1),
            T::BackUpItem,
            T::HelpBackUp,
        ),
        command(Intent::Restore).word(&[T::TermWordRestore], T::TermHelpRestore).row(
            YourGames,
            (2, 2),
            T::RestoreItem,
            T::HelpRestoreBackup,
        ),
        command(Intent::Load)
            .keys(&[Chord::function(7)], T::KeyLoad)
            .word(&[T::TermWordLoad], T::TermHelpLoad)
            .row(File, (1, 2), T::LoadItem, T::KeyLoad)
            .available(Always),
        command(Intent::Save)
            .keys(&[Chord::function(3)], T::KeySave)
            .word(&[T::TermWordSave], T::TermHelpSave)
            .row(File, (1, 1), T::SaveMenu, T::HelpSaveMenu),
        command(Intent::Paste)
            .keys(&[ctrl('v')], T::KeyPaste)
            .word(&[T::TermWordPaste], T::TermHelpPaste)
            .row(File, (1, 4), T::PasteItem, T::KeyPaste)
            .available(WhileRunning),
        command(Intent::Copy).keys(&[ctrl('c')], T::KeyCopy).word(&[T::TermWordCopy], T::TermHelpCopy).row(
            File,
            (1, 3),
            T::CopyMenu,
            T::HelpCopy,
        ),
        apply(Command::PlayByLink).row(Game, (1, 9), T::LinkStartItem, T::HelpLinkStart).available(InPage),
        command(Intent::CopyLink).row(File, (2, 5), T::CopyLinkItem, T::HelpCopyLink).available(InPage),
        command(Intent::Download).row(File, (2, 6), T::DownloadMenu, T::HelpDownload).available(InPage),
        command(Intent::PickFiles).row(File, (2, 7), T::PickFileItem, T::HelpPickFile).available(InPage),
        command(Intent::EditPosition).word(&[T::TermWordEdit], T::TermHelpEdit).row(
            Game,
            (3, 1),
            T::EditorItem,
            T::HelpEditorItem,
        ),
        command(Intent::Explain)
            .keys(&[ctrl('e')], T::KeyExplain)
            .word(&[T::TermWordWhy], T::TermHelpWhy)
            .row(Game, (2, 4), T::ExplainItem, T::KeyExplain)
            .available(When(|session| !session.ideas().is_empty())),
        apply(Command::Ask(Query::Book)).word(&[T::TermWordBook], T::TermHelpBook).row(
            Game,
            (3, 2),
            T::BookItem,
            T::HelpBook,
        ),
        command(Intent::Openings).word(&[T::TermWordOpenings], T::TermHelpOpenings).row(
            Game,
            (3, 3),
            T::OpeningsItem,
            T::HelpOpenings,
        ),
        command(Intent::Drill).word(&[T::TermWordDrill], T::TermHelpDrill),
        command(Intent::Transcribe).word(&[T::TermWordTranscribe], T::TermHelpTranscribe).row(
            File,
            (1, 8),
            T::TranscriptItem,
            T::HelpTranscriptItem,
        ),
        command(Intent::Submenu(CommandMenu::Turn)).row(Show, (1, 8), T::TurnMenu, T::HelpTurnGame),
        apply(Command::Turn(Turning::ToF5)).word(&[T::TermWordStandard], T::TermHelpStandard).row(
            CommandMenu::Turn,
            (1, 1),
            T::TurnToF5,
            T::HelpTurnGame,
        ),
        apply(Command::Turn(Turning::HalfTurn)).word(&[T::TermWordRotate], T::TermHelpRotate).row(
            CommandMenu::Turn,
            (1, 2),
            T::TurnHalf,
            T::HelpTurnGame,
        ),
        apply(Command::Turn(Turning::Mirror)).word(&[T::TermWordMirrorGame], T::TermHelpMirrorGame).row(
            CommandMenu::Turn,
            (1, 3),
            T::TurnMirror,
            T::HelpTurnGame,
        ),
        apply(Command::Turn(Turning::OtherMirror)).row(
            CommandMenu::Turn,
            (1, 4),
            T::TurnOtherMirror,
            T::HelpTurnGame,
        ),
        command(Intent::Practise).word(&[T::TermWordPractise], T::TermHelpPractise).row(
            Show,
            (1, 1),
            T::PractiseItem,
            T::HelpPractise,
        ),
        command(Intent::Lesson).word(&[T::TermWordLesson], T::TermHelpLesson),
        command(Intent::Puzzles).word(&[T::TermWordPuzzles], T::TermHelpPuzzles).row(
            Main,
            (1, 5),
            T::PuzzlesItem,
            T::HelpPuzzlesItem,
        ),
        command(Intent::ReadMe).row(Show, (2, 1), T::ReadMeName, T::HelpReadMeItem),
    ]
};

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::COMMANDS;
    use crate::messages::Language;

    #[test]
    fn no_key_or_word_has_two_commands() {
        let mut keys = HashSet::new();
        for key in COMMANDS.iter().flat_map(|entry| entry.keys) {
            assert!(keys.insert(key.name(Language::English)), "{key:?}");
        }
        let mut words = HashSet::new();
        for entry in COMMANDS {
            let spellings =
                entry.words.iter().flat_map(|&word| Language::ALL.map(|language| language.text(word)));
            for word in spellings.map(str::to_lowercase).collect::<HashSet<_>>() {
                assert!(words.insert(word.clone()), "{word}");
            }
        }
    }
}
