//! What a typed line asks for. Both languages are always understood, with or without accents.

use crate::desktop::board::Board;
use crate::game::play::{
    Command, KeyAction, LetterKey, Query, SURVEY_KEYS, SquareEntry, Survey, SurveyKey, Typed,
};
use crate::messages::{Language, Token};
use crate::rules::{Column, Row, Side, Square};

pub(super) enum Request<'a> {
    Apply(Command),
    Key(KeyAction),
    /// A word, and the rest of its line.
    Word(Word, &'a str),
    /// A row or a column alone on its line.
    Half(char),
    /// Perhaps about a square that is named after it.
    Survey(Survey, Option<Square>),
    /// An empty line.
    Return,
}

impl Request<'_> {
    /// What it asks about a board, if that is all it does.
    pub fn queries(&self) -> Vec<Query> {
        match *self {
            Request::Apply(Command::Ask(query)) | Request::Key(KeyAction::Apply(Command::Ask(query))) => {
                vec![query]
            }
            Request::Key(KeyAction::SayRow) => Row::all().map(Query::Row).collect(),
            Request::Key(KeyAction::SayColumn) => Column::all().map(Query::Column).collect(),
            Request::Survey(survey, at) => vec![Query::Survey(survey, at.unwrap_or(Board::default().cursor))],
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Word {
    Board,
    Mode,
    Set,
    Review,
    Moves,
    Go,
    Key,
    Show,
    Deeper,
    SideLines,
    Back,
    Continue,
    Close,
    Load,
    Save,
    Paste,
    Copy,
    Edit,
    Lesson,
    Puzzles,
}

pub(super) struct WordEntry {
    word: Word,
    pub name: Token,
    pub help: Token,
}

const fn entry(word: Word, name: Token, help: Token) -> WordEntry {
    WordEntry { word, name, help }
}

pub(super) const WORDS: [WordEntry; 20] = [
    entry(Word::Board, Token::TermWordBoard, Token::TermHelpBoard),
    entry(Word::Mode, Token::TermWordMode, Token::TermHelpMode),
    entry(Word::Set, Token::TermWordSet, Token::TermHelpSet),
    entry(Word::Review, Token::TermWordReview, Token::TermHelpReview),
    entry(Word::Moves, Token::TermWordMoves, Token::TermHelpList),
    entry(Word::Go, Token::TermWordGo, Token::TermHelpGo),
    entry(Word::Key, Token::TermWordKey, Token::TermHelpKey),
    entry(Word::Show, Token::TermWordShow, Token::TermHelpShow),
    entry(Word::Deeper, Token::TermWordDeeper, Token::TermHelpDeeper),
    entry(Word::SideLines, Token::TermWordSideLines, Token::TermHelpSideLines),
    entry(Word::Back, Token::TermWordBack, Token::TermHelpBack),
    entry(Word::Continue, Token::TermWordContinue, Token::TermHelpContinue),
    entry(Word::Close, Token::TermWordClose, Token::TermHelpClose),
    entry(Word::Load, Token::TermWordLoad, Token::TermHelpLoad),
    entry(Word::Save, Token::TermWordSave, Token::TermHelpSave),
    entry(Word::Paste, Token::TermWordPaste, Token::TermHelpPaste),
    entry(Word::Copy, Token::TermWordCopy, Token::TermHelpCopy),
    entry(Word::Edit, Token::TermWordEdit, Token::TermHelpEdit),
    entry(Word::Lesson, Token::TermWordLesson, Token::TermHelpLesson),
    entry(Word::Puzzles, Token::TermWordPuzzles, Token::TermHelpPuzzles),
];

/// The words that people try before they have learnt the letters.
const SPELT_OUT: [(Token, char); 18] = [
    (Token::TermWordHelp, '?'),
    (Token::TermWordPass, 'M'),
    (Token::TermWordMiss, 'M'),
    (Token::LetterMiss, 'M'),
    (Token::TermWordNextGame, 'Y'),
    (Token::TermWordNewGame, 'Y'),
    (Token::TermWordNewMatch, 'P'),
    (Token::LetterQuit, 'X'),
    (Token::TermWordExit, 'X'),
    (Token::LetterUndo, 'U'),
    (Token::LetterRedo, 'R'),
    (Token::TermWordHint, 'I'),
    (Token::TermWordScore, 'K'),
    (Token::TermWordTime, '/'),
    (Token::TermWordOpening, '*'),
    (Token::TermWordStrength, '+'),
    (Token::TermWordRow, 'O'),
    (Token::TermWordColumn, 'Z'),
];

const SURVEY_WORDS: [(Token, Survey); 6] = [
    (Token::TermWordTurned, Survey::Turned),
    (Token::TermWordLines, Survey::Lines),
    (Token::ValueBlack, Survey::Counters(Side::Black)),
    (Token::ValueWhite, Survey::Counters(Side::White)),
    (Token::TermWordCorners, Survey::CornersAndEdges),
    (Token::TermWordEdges, Survey::CornersAndEdges),
];

/// `None` unless all of the line is understood, so that the letters of a stray word do nothing.
pub(super) fn parse(line: &str) -> Option<Vec<Request<'_>>> {
    let (first, rest) = split_first_word(line);
    if let Some(entry) = WORDS.iter().find(|entry| means(first, entry.name)) {
        return Some(vec![Request::Word(entry.word, rest)]);
    }
    if means(first, Token::ChoiceLevel) {
        return Some(vec![Request::Word(Word::Set, line)]);
    }
    if let Some(survey) = parse_survey(line) {
        return Some(vec![survey]);
    }
    let spelt = |typed, rest| {
        SPELT_OUT.iter().find(|(word, _)| means(typed, *word)).map(|&(_, letter)| (Some(letter), rest))
    };
    let (letter, rest) = spelt(line, "").or_else(|| spelt(first, rest)).unwrap_or((None, line));
    let symbols = letter.into_iter().chain(rest.chars());
    let symbols: Vec<char> = symbols.filter(|&symbol| !symbol.is_whitespace() && symbol != ',').collect();
    // A row or a column may be named before the key that says it, as in the window, or after.
    let key = |(at, &letter)| Some((LetterKey::find(letter)?.action.clone(), at));
    let action = symbols.iter().enumerate().take(2).find_map(key);
    let ask = |query| Request::Apply(Command::Ask(query));
    Some(vec![match (action, symbols.as_slice()) {
        (_, []) => Request::Return,
        (Some((action, _)), [_]) => Request::Key(action),
        (Some((KeyAction::SayRow, at)), pair @ [_, _]) => ask(Query::Row(Row::from_digit(pair[1 - at])?)),
        (Some((KeyAction::SayColumn, at)), pair @ [_, _]) => {
            ask(Query::Column(Column::from_letter(pair[1 - at])?))
        }
        (_, &[symbol]) if SquareEntry::default().push(symbol) == Typed::Half => Request::Half(symbol),
        _ => return symbols.chunks(2).map(read_move).collect(),
    }])
}

/// A key or a word for it, and perhaps a square: `;`, `;d3` or `lines d3`.
fn parse_survey(line: &str) -> Option<Request<'static>> {
    let (first, after_first) = split_first_word(line);
    let by_word = SURVEY_WORDS.iter().find(|(word, _)| means(first, *word)).map(|word| (word.1, after_first));
    let by_key =
        |key: &SurveyKey| Some((key.survey, line.strip_prefix(|symbol| key.symbols.contains(symbol))?));
    match by_word.or_else(|| SURVEY_KEYS.iter().find_map(by_key))? {
        (survey, "") => Some(Request::Survey(survey, None)),
        (Survey::Lines, square) => Some(Request::Survey(Survey::Lines, Some(square.trim().parse().ok()?))),
        _ => None,
    }
}

fn read_move(pair: &[char]) -> Option<Request<'static>> {
    Some(Request::Apply(Command::Play(String::from_iter(pair).parse().ok()?)))
}

pub(super) fn split_first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim_start()))
}

/// Whether `typed` is the message `word`, in any language.
pub(super) fn means(typed: &str, word: Token) -> bool {
    let typed = fold(typed);
    Language::ALL.iter().any(|language| fold(language.text(word)) == typed)
}

/// In lower case and without French accents.
pub(super) fn fold(text: &str) -> String {
    let plain = |letter| match letter {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'è' | 'é' | 'ê' => 'e',
        'î' => 'i',
        _ => letter,
    };
    text.to_lowercase().chars().map(plain).collect()
}
