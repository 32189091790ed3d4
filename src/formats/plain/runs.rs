//! Finding the games in a line that holds other things too: names, a score, the rest of a link.
//!
//! A run is moves with nothing but numbers, colours and signs between them. Whatever looks like a slip in a
//! run is kept with it, so that the replay refuses the game at that place instead of reading part of it.

use std::ops::Range;

use crate::formats::notation::{
    after_colour, is_all_moves, is_like_move, is_numbered, is_punctuation, moves_in, parse_move, take_move,
};
use crate::formats::replay::Replay;
use crate::formats::text::split_while;
use crate::rules::{Move, Position};

/// So many moves are not legal from the start by chance.
const SURE_LEGAL: usize = 3;
/// So many squares are not together by chance, legal or not.
const SURE_SQUARES: usize = 5;
/// More bytes than this between two runs are a remark.
const LONGEST_SLIP: usize = 80;
/// A line with more runs than this is not taken apart.
const MOST_RUNS: usize = 10_000;

/// What came before a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Nothing,
    Game,
    /// An unfinished game with a move or two on each line.
    Column,
}

#[derive(Clone)]
struct Run {
    place: Range<usize>,
    squares: usize,
}

/// Where the games, or parts of one, lie in `line`.
pub fn games_in(line: &str, above: Above) -> Vec<Range<usize>> {
    let whole = || Vec::from_iter(Some(0..line.len()));
    if is_all_moves(line) {
        return quoted_games(line).unwrap_or_else(|| vec![without_label(line, 0..line.len())]);
    }
    let runs: Vec<Run> = runs_in(line).take(MOST_RUNS).collect();
    if runs.len() == MOST_RUNS {
        return whole();
    }
    let Some(first) = first_run(line, &runs, above) else {
        return if is_slip(line, above) { whole() } else { Vec::new() };
    };
    let mut games = Vec::new();
    let mut game = without_label(line, runs[first].place.clone());
    for run in &runs[first + 1..] {
        if opens_game(&line[run.place.clone()]) {
            games.push(std::mem::replace(&mut game, run.place.clone()));
        } else if let gap = &line[game.end..run.place.start]
            && belongs(run, gap)
            && !(is_packed(&line[game.clone()]) && is_in_name(run, gap))
        {
            game.end = run.place.end;
        }
    }
    games.push(without_name(line, game));
    if games[0].start == runs[0].place.start && is_lead_in(&line[..games[0].start], &line[games[0].clone()]) {
        games[0].start = 0;
    }
    if let Some(last) =
        games.last_mut().filter(|last| ends_in_slip(&line[(*last).clone()], &line[last.end..]))
    {
        last.end = line.len();
    }
    games
}

/// The strings of a list such as `["f5d6c3","f5f6e6"]`, if it starts with a game and each has several moves.
fn quoted_games(line: &str) -> Option<Vec<Range<usize>>> {
    let quotes: Vec<usize> = line.match_indices('"').map(|(at, _)| at).collect();
    let strings: Vec<_> = quotes.as_chunks().0.iter().map(|&[open, close]| open + 1..close).collect();
    let squares = |text: &str| moves_in(text).count();
    let quoted = || strings.iter().map(|place| squares(&line[place.clone()]));
    let is_list = strings.len() > 1
        && opens_game(&line[strings[0].clone()])
        && quoted().all(|count| count > 1)
        && quoted().sum::<usize>() == squares(line);
    is_list.then_some(strings)
}

/// Whether the whole of `text` is surely a game, sound or not.
pub fn is_game(text: &str) -> bool {
    opens_game(text) || most_squares(text) >= if legal_from_start(text) > 0 { 2 } else { 4 } * SURE_SQUARES
}

/// Whether a line beside a diagram only speaks of squares, as in `Legal moves: f4 d6`.
pub fn is_remark(line: &str) -> bool {
    let is_sure = |run: Run| {
        let text = &line[run.place];
        is_packed(text) && run.squares >= SURE_LEGAL || legal_from_start(text) >= SURE_SQUARES
    };
    let leads = matches!(moves_in(line).next(), Some(Ok(_))) && most_squares(line) > 1;
    !leads && !is_all_moves(line) && !runs_in(line).any(is_sure)
}

pub fn most_squares(text: &str) -> usize {
    runs_in(text).map(|run| run.squares).max().unwrap_or(0)
}

/// Whether `text` starts with two moves in one word.
pub fn is_packed(text: &str) -> bool {
    let mut moves = moves_in(text);
    matches!(moves.next(), Some(Ok(_))) && matches!(take_move(moves.rest), Some((Move::Place(_), _)))
}

pub fn legal_from_start(text: &str) -> usize {
    Replay::new(Ok(Position::default())).play_all(text)
}

fn opens_game(text: &str) -> bool {
    legal_from_start(text) >= SURE_LEGAL
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric()
}

fn runs_in(line: &str) -> impl Iterator<Item = Run> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + line[at..].find(is_in_word)?;
            let (length, squares) = measure(&line[start..]);
            at = start + length;
            if squares > 0 {
                return Some(Run { place: start..at, squares });
            }
        }
    })
}

/// The length of the run at the start of `text` and its squares, or else a length to pass over and 0.
fn measure(text: &str) -> (usize, usize) {
    let word = split_while(text, is_in_word).0;
    if after_colour(text).is_some() {
        return (word.len(), 0);
    }
    // No game starts with a pass, but a name may look like one.
    let mut first = moves_in(text);
    if matches!(first.next(), Some(Ok(written)) if written.played == Move::Pass) && squares_in(word) == 0 {
        return (word.len().max(text.len() - first.rest.len()), 0);
    }
    let (mut moves, mut end, mut squares) = (moves_in(text), 0, 0);
    while let Some(Ok(written)) = moves.next() {
        // A pass at the end may be a dash, or the start of "Parallel".
        if written.played != Move::Pass {
            (end, squares) = (text.len() - moves.rest.len(), squares + 1);
        }
    }
    if squares > 0 {
        let glued = split_while(&text[end..], is_in_word).0;
        return (end + glued.len(), squares + squares_in(glued));
    }
    // The word is mostly squares, if it is a game that is damaged at its start.
    match squares_in(word) {
        found @ 2.. if 3 * found >= word.len() => (word.len(), found),
        _ => (word.len().max(text.len() - moves.rest.len()), 0),
    }
}

fn squares_in(word: &str) -> usize {
    word.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])).count()
}

/// Whether `before` is only the number, colour or sign of the first move of `run`.
fn is_lead_in(before: &str, run: &str) -> bool {
    let mut moves = moves_in(before);
    match moves.find(Result::is_err) {
        None => true,
        Some(_) => !is_packed(run) && after_colour(moves.rest).is_some_and(|(_, rest)| rest.is_empty()),
    }
}

/// The run with which the line's first game starts. One square among words is part of a title.
fn first_run(line: &str, runs: &[Run], above: Above) -> Option<usize> {
    let text = |run: &Run| &line[run.place.clone()];
    let is_sure = |run: &Run| run.squares >= SURE_SQUARES || opens_game(text(run));
    let is_likely = |run: &Run| {
        let (before, legal) = (&line[..run.place.start], legal_from_start(text(run)));
        let is_expected = run.squares > 1 || above == Above::Column;
        let is_labelled = before.trim_end_matches(' ').ends_with([':', '\t'])
            && line[run.place.end..].chars().all(is_punctuation);
        let is_marked = || {
            let colour = after_colour(line[run.place.end..].trim_start_matches(is_punctuation));
            is_numbered(line)
                || after_colour(line).is_some()
                || colour.is_some_and(|(_, rest)| rest.is_empty())
        };
        let leads = || run.place == runs[0].place && is_lead_in(before, text(run));
        run.squares > 2
            || legal > 1
            || is_labelled && (is_expected || legal > 0)
            || (is_expected || legal > 0 && is_marked()) && leads()
    };
    // The ids in a link are often hexadecimal, and so full of squares.
    let in_link = line.contains("://").then(|| runs.iter().position(|run| opens_game(text(run)))).flatten();
    let mut first =
        in_link.or_else(|| runs.iter().position(is_sure)).or_else(|| runs.iter().position(is_likely))?;
    if !(is_packed(text(&runs[first])) && opens_game(text(&runs[first]))) {
        while first > 0
            && belongs(&runs[first - 1], &line[runs[first - 1].place.end..runs[first].place.start])
        {
            first -= 1;
        }
    }
    Some(first)
}

/// Leaves out a lone square before a string of moves that is a better game without it, as in `A1 f5d6c3`.
fn without_label(line: &str, run: Range<usize>) -> Range<usize> {
    let text = &line[run.clone()];
    let rest = take_move(text).and_then(|(_, rest)| rest.strip_prefix(is_punctuation));
    match rest.map(|rest| rest.trim_start_matches(is_punctuation)) {
        Some(rest) if is_packed(rest) && opens_game(rest) && !opens_game(text) => {
            run.end - rest.len()..run.end
        }
        _ => run,
    }
}

/// Leaves out a lone square between a string of moves and a word, as in `f5d6c3 A1 Club`.
fn without_name(line: &str, run: Range<usize>) -> Range<usize> {
    let is_before_word =
        line[run.end..].strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    match line[run.clone()].rsplit_once(' ') {
        Some((moves, last))
            if is_before_word && last.len() == 2 && is_packed(moves) && !moves.trim().contains(' ') =>
        {
            run.start..run.start + moves.trim_end().len()
        }
        _ => run,
    }
}

/// Whether `run` is one square in a word or after one, as in `c3po` or `Rose, e3 line`.
fn is_in_name(run: &Run, gap: &str) -> bool {
    run.squares == 1 && (has_word(gap) || gap.contains(' ') && run.place.len() > 3)
}

fn has_word(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.len() > 2)
}

/// Whether `run` is more of the game on the other side of `gap`, which is then a slip.
fn belongs(run: &Run, gap: &str) -> bool {
    if run.squares >= SURE_SQUARES {
        return !gap.contains('&');
    }
    let is_far = gap.len() > LONGEST_SLIP || gap.contains(['&', '=', '(', ')']);
    let is_mark = |word: &str| {
        word.trim_end_matches(':').chars().all(char::is_numeric)
            || after_colour(word).is_some_and(|(_, rest)| rest.is_empty())
    };
    let words = || gap.split(is_punctuation).filter(|word| !is_mark(word));
    !is_far && (run.squares > 1 || words().count() < 2)
}

/// Whether what follows the last run starts with a move that was mistyped or cut.
fn ends_in_slip(run: &str, tail: &str) -> bool {
    let mut moves = moves_in(tail);
    if moves.find(Result::is_err).is_none() {
        // Only passes and marks, which are the game's.
        return true;
    }
    let marks = &tail[..tail.len() - moves.rest.len()];
    let (word, rest) = split_while(moves.rest, is_in_word);
    let is_last = rest.chars().all(is_punctuation);
    match word.as_bytes() {
        _ if run.starts_with('+') && tail.starts_with(['+', '-']) => true,
        _ if !is_packed(run) && after_colour(moves.rest).is_some_and(|(_, rest)| is_like_move(rest)) => true,
        [_, ..] if is_numbered(run) && is_numbered(marks) => true,
        [first, second] if first.is_ascii_digit() != second.is_ascii_digit() => true,
        [letter] if letter.is_ascii_alphabetic() => is_last,
        [_] | [_, _] => is_last && !is_packed(run) && !marks.ends_with(" +") && !marks.ends_with(" -"),
        _ => false,
    }
}

/// Whether a line with no run is a mistyped move, which must not pass for a title.
fn is_slip(line: &str, above: Above) -> bool {
    let mut moves = moves_in(line);
    moves.next();
    let line = after_colour(moves.rest).filter(|_| above == Above::Column).map_or(line, |(_, rest)| rest);
    let has_pair =
        line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_score = line.split(is_punctuation).filter(|word| word.parse::<u8>().is_ok()).count() == 2
        && !is_numbered(line);
    !has_word(line)
        && (has_pair || above != Above::Nothing && !is_score && line.contains(char::is_alphanumeric))
}

/// A log that gives each move a number of its own, and then remarks that may name other squares, as in
/// `7: d2 +1.95 c5 +3.45`. It is read so only if taking every square for a move does not get as far.
/// `lines` are left after it. The first remark is returned too.
pub fn take_log<'a>(
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Option<(Replay, String)> {
    let mut ahead = lines.clone();
    ahead.clone().next().filter(|(_, first)| first.starts_with('1') && !is_all_moves(first))?;
    let mut entries: Vec<Vec<&str>> = Vec::new();
    let is_number = |word: &str, number| {
        word.strip_suffix([':', '.']).and_then(|digits| digits.parse::<u8>().ok()).map(usize::from)
            == Some(number)
    };
    while let Some((_, line)) = ahead.clone().next()
        && is_number(line.split_whitespace().next()?, entries.len() + 1)
    {
        for word in line.split_whitespace() {
            if is_number(word, entries.len() + 1) {
                entries.push(Vec::new());
            } else {
                entries.last_mut()?.push(word);
            }
        }
        ahead.next();
    }
    let (mut firsts, mut all) = (Replay::new(Ok(Position::default())), Replay::new(Ok(Position::default())));
    for word in entries.iter().filter_map(|entry| entry.first()) {
        firsts.play(None, parse_move(word).ok_or(word));
    }
    let is_legal = |entry: &&Vec<&str>| {
        entry.iter().filter_map(|word| parse_move(word)).all(|played| all.play(None, Ok(played)))
    };
    if firsts.accepted() <= SURE_LEGAL.max(entries.iter().take_while(is_legal).count()) {
        return None;
    }
    *lines = ahead;
    Some((firsts, entries[0].get(1..)?.join(" ")))
}
