//! Your games: what is kept, how a game can end, and what copies share.

use std::fs;

use reversi::internals::engine::Level;
use reversi::internals::formats::{self, Format, Record};
use reversi::internals::game::play::{Backup, Command, Event, Query, ReviewCommand};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, GameStart, Handicap};
use reversi::rules::{BySide, Game, Side};
use tempfile::tempdir;

use crate::memory::Memory;
use crate::table::{DRAW, Table, WIPE_OUT, link, new_match, record, words};
use crate::terminal::{ANN_AND_BOB, Running, assert_says, run};

fn review(table: &mut Table, commands: &[ReviewCommand]) {
    commands.iter().for_each(|&command| drop(table.session.apply(Command::Review(command))));
}

fn start(memory: &Memory, black: &str, white: &str) -> Table {
    let mut table = Table::open(memory);
    table.choose(Choice::Level(Level::Minimum.into()));
    table.session.apply(new_match(black, white));
    table
}

/// The person makes a move, the computer replies, `meddle` has its way, and the person resigns.
fn lose(table: &mut Table, meddle: impl Fn(&mut Table)) -> String {
    table.play("f5");
    table.settle();
    meddle(table);
    table.say(Command::Resign)
}

#[test]
fn playing_on_from_an_old_game_changes_no_result() {
    let mut table = Table::new("Ann", "Bob");
    for _ in 0..3 {
        table.session.apply(Command::NextGame);
        table.play(WIPE_OUT);
    }
    let sheet = table.session.scoresheet().clone();
    (0..22).for_each(|_| drop(table.session.apply(Command::Undo)));
    assert!(
        words(&table.play("f3"), Language::English).starts_with("Playing on from here, off the scoresheet.")
    );
    assert_eq!(table.session.side_lines().map(|line| line.number).collect::<Vec<_>>(), [8]);
    table.session.apply(Command::NextGame);
    assert_eq!((table.session.scoresheet(), table.games_kept()), (&sheet, 4));
}

#[test]
fn a_start_and_a_move_read_the_same_few_files_however_many_games_there_are() {
    let reads = [1, 1_100].map(|games| {
        let memory = Memory::default();
        let mut table = start(&memory, "Ann", "Bob");
        for _ in 0..games {
            table.session.apply(Command::Resign);
            table.session.apply(Command::NextGame);
        }
        table.save(&memory);
        memory.reads.set(0);
        let mut table = Table::open(&memory);
        table.play("f5d6");
        let reads = memory.reads.get();
        assert_eq!(table.session.wins(), [0, games as u32]);
        assert_eq!((table.games_scored(), table.games_kept()), (games, games + 1));
        assert!(memory.files.borrow()["match.toml"].len() < 10_000);
        reads
    });
    assert_eq!(reads[0], reads[1]);
}

#[test]
fn side_lines_and_notes_survive_undo_and_a_restart_and_go_to_sgf_and_pgn() {
    let memory = Memory::default();
    let mut table = start(&memory, "Ann", "Bob");
    table.play("f5d6c3d3");
    review(&mut table, &[ReviewCommand::Open, ReviewCommand::GoTo(1)]);
    table.play("f6");
    assert_eq!(table.say(Command::Note("Zoë's [idea] too".into())), "Note: Zoë's [idea] too");
    review(&mut table, &[ReviewCommand::Close]);
    table.session.apply(Command::Undo);
    table.play("g5");
    table.save(&memory);

    let mut table = Table::open(&memory);
    assert_eq!(table.session.side_lines().map(|line| line.number).collect::<Vec<_>>(), [2, 4]);
    for format in [Format::Sgf, Format::Pgn] {
        let file = formats::read(table.session.export().text(format).as_bytes()).unwrap();
        let read = file.get(0).unwrap().record().unwrap();
        assert_eq!(
            (read.side_lines.len(), &read.comments),
            (2, &table.session.record().comments),
            "{format:?}"
        );
    }
    review(&mut table, &[ReviewCommand::Open]);
    assert!(table.say(Command::Review(ReviewCommand::SideLine(0))).ends_with("Note: Zoë's [idea] too"));
    assert_eq!(table.say(Command::Note(String::new())), "This move has no note.");
}

#[test]
fn a_resignation_a_draw_and_a_handicap_reach_the_scoresheet_and_the_file() {
    let mut table = Table::after("f5");
    assert_eq!(table.say(Command::Resign), "Game over: Ann (Black) wins by resignation.");
    assert!(table.session.export().text(Format::Sgf).contains("RE[B+R"));
    assert!(table.choose(Choice::Handicap(Handicap(2))).ends_with("It applies from the next game."));
    assert!(table.say(Command::NextGame).contains("Handicap: 2 corners for Black."));
    assert_eq!(table.session.position().counts(), BySide { black: 4, white: 2 });
    assert!(table.say(Command::Draw).starts_with("Black offers a draw."));
    table.play("f5d6");
    assert!(table.say(Command::Draw).starts_with("Black offers"), "White declined by playing on");
    table.play("c3");
    assert_eq!(table.say(Command::Draw), "Game over: a draw, by agreement.");
    let said = table.say(Command::Ask(Query::Scoresheet));
    assert_says(
        &said,
        &["won by Ann on a resignation.", "drawn by agreement. Handicap: 2", "Ann: 1 won, 1 drawn"],
    );
}

#[test]
fn the_computer_takes_a_draw_only_late_and_when_it_is_not_ahead() {
    let mut table = Table::new("Ann", "computer");
    assert_eq!(table.say(Command::Draw), "The computer declines the draw.");
    // In the first, Black has only to fill the last square to win; in the second it is lost.
    let answers = ["-OXXXXXX", "-OXOOOOO"].map(|top| {
        let rest = top[7..].repeat(56);
        let board = formats::read(format!("{top}{rest} X").as_bytes()).unwrap();
        table.session.apply(Command::Load(board.get(0).unwrap().record().unwrap().clone()));
        table.session.apply(Command::Draw);
        words(&table.settle(), Language::English)
    });
    assert_eq!(answers, ["Game over: a draw, by agreement.", "The computer declines the draw."]);
}

#[test]
fn a_game_with_help_does_not_count_and_that_is_said() {
    let helps: [fn(&mut Table); 4] = [
        |table| drop((table.session.apply(Command::Hint), table.settle())),
        |table| drop((table.choose(Choice::MoveValues(true)), table.settle())),
        |table| drop([Command::Undo, Command::Redo].map(|command| table.session.apply(command))),
        |table| review(table, &[ReviewCommand::Open, ReviewCommand::Close]),
    ];
    for help in helps {
        let mut table = start(&Memory::default(), "Ann", "computer");
        assert!(lose(&mut table, help).contains("does not count towards your strength"));
        assert_eq!((table.session.rated_games(), table.games_scored()), (&[][..], 1));
    }
    let mut table = start(&Memory::default(), "Ann", "computer");
    assert_eq!(lose(&mut table, |_| ()), "Game over: Computer (White) wins by resignation.");
    assert_eq!(table.session.rated_games().len(), 1);
}

#[test]
fn study_stays_off_the_scoresheet_and_its_values_out_of_play() {
    let mut table = Table::new("Ann", "Bob");
    let position = *record(&WIPE_OUT[..16]).game.position();
    table.session.apply(Command::Load(Record { game: Game::new(position), ..Record::default() }));
    table.play("c5");
    assert_eq!((table.session.is_over(), table.games_scored(), table.games_kept()), (true, 0, 1));
    review(&mut table, &[ReviewCommand::Open, ReviewCommand::ShowValues(true), ReviewCommand::Close]);
    assert!(!table.session.choices().move_values);
}

#[test]
fn only_moves_that_were_dealt_are_excused() {
    let mut table = Table::new("Ann", "Bob");
    table.choose(Choice::Opening(GameStart::Balanced));
    for _ in 0..6 {
        table.session.apply(Command::Play(table.session.position().legal_squares().iter().next().unwrap()));
    }
    let names = BySide { black: Some("Yves".into()), white: Some("Zoë".into()) };
    let strangers = Record { names, ..table.session.record() };
    review(&mut table, &[ReviewCommand::Open, ReviewCommand::GoTo(9), ReviewCommand::PlayOn]);
    assert_eq!((table.ply(), table.session.dealt_plies()), (9, 8));
    table.session.apply(Command::Load(strangers));
    assert_eq!(table.session.dealt_plies(), 0);
}

#[test]
fn a_game_by_link_is_one_game_and_leaves_the_match_one_step_away() {
    let mut table = Table::after(WIPE_OUT);
    for moves in (2..=60).step_by(2) {
        table.session.apply(link(7, Side::Black, record(&DRAW[..2 * moves])));
    }
    assert_eq!((table.games_kept(), table.session.scoresheet().lines()[0].winner()), (2, None));
    table.session.apply(Command::Undo);
    assert_eq!((table.names().join("/"), table.games_scored(), table.ply()), ("Ann/Bob".into(), 1, 9));
}

#[test]
fn two_copies_share_their_games_and_strengths() {
    let first = Memory::default();
    let memories = [first.second_copy(), first];
    let mut copies = memories.each_ref().map(|memory| start(memory, "Ann", "computer"));
    copies.iter_mut().for_each(|table| drop(lose(table, |_| ())));
    copies.iter_mut().zip(&memories).for_each(|(table, memory)| table.save(memory));
    for table in &mut copies {
        assert!(table.say(Command::Ask(Query::Strength)).contains("after 2 games"));
        let results = table.session.your_games().results();
        assert_eq!(
            results[0].sentence(Language::English),
            "Results of Ann against Computer (level 2): 0 won, 0 drawn, 2 lost."
        );
    }
}

#[test]
fn two_copies_that_play_one_game_differently_keep_both() {
    let memory = Memory::default();
    let mut first = start(&memory, "Ann", "Bob");
    first.play("f5");
    first.save(&memory);
    let mut second = Table::open(&memory.second_copy());
    for (table, reply) in [(&mut second, "d6"), (&mut first, "f6")] {
        table.play(reply);
        table.save(&memory);
    }
    let games: Vec<_> = first.session.your_games().games().iter().map(|game| game.game().clone()).collect();
    assert_eq!(games, ["f5f6", "f5d6"].map(|moves| record(moves).game));
}

#[test]
fn a_damaged_game_costs_only_itself_and_stays_in_its_file() {
    let memory = Memory::default();
    let mut table = start(&memory, "Ann", "Bob");
    table.play("f5");
    table.save(&memory);
    let name = memory.files.borrow().keys().find(|name| name.starts_with("played/")).unwrap().clone();
    let text = format!("{{\"id\":1,\"moves\":\"a1\"}}\n\0\0{{\n{}", memory.files.borrow()[&name]);
    memory.put(&name, &text);
    let mut table = Table::open(&memory);
    table.play("d6");
    table.save(&memory);
    let games = Table::open(&memory).session.your_games();
    assert_eq!(games.games()[0].game(), &record("f5d6").game);
    assert_eq!(games.damage(Language::English).unwrap(), "2 stored games are damaged, and left out.");
}

#[test]
fn a_backup_merges_with_what_is_there_and_doubles_nothing() {
    let (here, there) = (Memory::default(), Memory::default());
    let mut table = start(&here, "Ann", "computer");
    lose(&mut table, |_| ());
    table.save(&here);
    let text = table.session.backup().text();
    let restore =
        |text: &str| Command::Restore(Backup::read(text.as_bytes(), Language::English).unwrap().into());

    // Its clock has moved on, as another machine's would have.
    (0..99).for_each(|_| drop(Table::open(&there)));
    let mut other = start(&there, "Ann", "computer");
    lose(&mut other, |_| ());
    for added in [1, 0] {
        assert_eq!(other.session.apply(restore(&text)), [Event::Restored { added, lost: 0 }]);
        other.save(&there);
        other = Table::open(&there);
        assert_eq!((other.games_kept(), other.session.rated_games().len()), (2, 2));
    }
    assert_eq!(
        other.session.apply(restore(&text[..text.len() - 9])),
        [Event::Restored { added: 0, lost: 1 }]
    );
}

#[test]
fn the_terminal_lists_opens_deletes_backs_up_and_restores() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(folder.path().join("keys.toml"), "[keys]\nU = 'off'").unwrap();
    let played = format!(
        "{WIPE_OUT}\np\nZoë\nMax\nf5\nnote Sharp\nresign\nset pace fast\ngames\nparties zoe\nresults\nbackup"
    );
    assert_says(
        &run(folder.path(), ANN_AND_BOB, played),
        &[
            "1. 2",
            "Zoë against Max, 4-1, White resigned.",
            "2. 2",
            "Ann against Bob, 13-0.",
            "1 of 2",
            "Ann against Bob: 1 won",
        ],
    );
    let backup = folder.path().join("Games/Reversi.backup");
    let said = run(
        other.path(),
        ANN_AND_BOB,
        format!("restore {}\ngames 1\nnote\ndelete 2\nno\ndelete 2\nyes", backup.display()),
    );
    assert_says(&said, &["with 2 new games", "Game opened: Zoë against Max.", "Note: Sharp", "deleted"]);
    let said = run(other.path(), &[], "games\nset");
    assert!(
        said.contains("Zoë against Max, 4-1") && !said.contains("13-0") && said.contains("Fast"),
        "{said}"
    );
    assert!(fs::read_to_string(other.path().join("keys.toml")).unwrap().contains("U = \"off\""));
}

#[test]
fn the_terminal_sets_aside_keys_that_it_cannot_read_before_it_restores_others() {
    let (folder, keys) = (tempdir().unwrap(), "version = 9\n[keys]\nM = 'Ctrl-Z'");
    fs::write(folder.path().join("keys.toml"), "[keys]\nU = 'off'").unwrap();
    run(folder.path(), ANN_AND_BOB, "backup");
    fs::write(folder.path().join("keys.toml"), keys).unwrap();
    assert_says(&run(folder.path(), &[], "restore"), &["keys.newer-1.toml", "Backup brought back"]);
    assert_eq!(fs::read_to_string(folder.path().join("keys.newer-1.toml")).unwrap(), keys);
}

#[test]
fn the_terminal_lists_games_by_their_numbers_whatever_their_dates() {
    let said = run(tempdir().unwrap().path(), ANN_AND_BOB, "f5\ny\npaste f5d6\nnote x\ngames");
    assert_says(&said, &["1. No date", "2. 2"]);
}

#[test]
fn a_handicap_of_more_than_four_corners_is_named_and_ignored() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("choices.toml"), "handicap = 9").unwrap();
    assert_says(&run(folder.path(), ANN_AND_BOB, "k"), &["handicap = 9", "Black 2"]);
}

#[test]
fn a_handicap_is_set_by_its_number() {
    let folder = tempdir().unwrap();
    let said = run(folder.path(), ANN_AND_BOB, "set handicap 4\nk\nset handicap 0\nk");
    assert_says(&said, &["Score: Black 6, White 2.", "Score: Black 2, White 2."]);
}

#[test]
fn the_terminal_warns_of_the_time_without_waiting_for_a_line() {
    let folder = tempdir().unwrap();
    let clocks = "[current.clocks]\nblack-milliseconds = 60000\nwhite-milliseconds = 20900\nincrement = 0";
    fs::write(folder.path().join("match.toml"), format!("[current]\nmoves = 'f5'\n{clocks}")).unwrap();
    Running::start(folder.path(), &[]).wait_for("seconds left for White");
}

#[test]
fn the_draft_of_a_save_that_was_killed_is_cleared() {
    let folder = tempdir().unwrap();
    let inner = folder.path().join("Games/Club");
    fs::create_dir_all(&inner).unwrap();
    [".tmpAb3xYz", ".tmp notes"].iter().for_each(|name| fs::write(inner.join(name), "f5").unwrap());
    run(folder.path(), ANN_AND_BOB, "");
    assert_eq!([".tmpAb3xYz", ".tmp notes"].map(|name| inner.join(name).exists()), [false, true]);
}

#[test]
fn a_lesson_step_that_another_copy_finishes_is_done_in_both() {
    let folder = tempdir().unwrap();
    let mut first = Running::start(folder.path(), ANN_AND_BOB);
    first.send("lesson");
    first.wait_for("(0 done)");
    run(folder.path(), ANN_AND_BOB, "lesson\nf5");
    first.send("n");
    assert_says(&first.wait_for("2 of"), &["(1 done)"]);
}

#[test]
fn a_game_that_one_copy_deletes_stays_deleted_until_it_is_played_on_or_restored() {
    let first = Memory::default();
    let second = first.second_copy();
    let mut playing = start(&first, "Ann", "Bob");
    playing.play("f5d6");
    playing.save(&first);
    let (id, backup) = (playing.session.kept_game().id().unwrap(), playing.session.backup());
    let delete = || {
        let mut other = Table::open(&second);
        other.session.apply(Command::Delete(id));
        other.save(&second);
    };
    delete();
    Table::open(&first).save(&first);
    assert_eq!((playing.games_kept(), Table::open(&first).games_kept()), (0, 0));
    assert!(
        !first.files.borrow().iter().any(|(name, text)| name.starts_with("played") && text.contains("Ann"))
    );

    assert_says(&playing.say(Command::Restore(backup.into())), &["1"]);
    playing.save(&first);
    assert_eq!(Table::open(&second).games_kept(), 1);

    delete();
    playing.play("c3");
    playing.save(&first);
    assert_eq!(Table::open(&second).session.your_games().games()[0].game(), &record("f5d6c3").game);
}

#[test]
fn the_offer_of_a_draw_outlasts_a_restart_but_not_a_reply() {
    let memory = Memory::default();
    let mut table = start(&memory, "Ann", "Bob");
    let offer = table.say(Command::Draw);
    table.play("f5");
    table.save(&memory);
    let mut accepts = Table::open(&memory);
    assert_says(&accepts.say(Command::Ask(Query::Turn)), &[&offer]);
    assert_says(&accepts.say(Command::Draw), &["Game over"]);
    let mut declines = Table::open(&memory);
    declines.play("d6");
    assert_eq!(declines.say(Command::Draw), offer);
}

#[test]
fn a_recorded_result_is_said_and_a_move_after_it_leaves_the_kept_game_as_it_was() {
    let resigned = formats::read(b"(;GM[2]RE[B+R];B[fe])").unwrap().only_game().unwrap().clone();
    let mut table = Table::new("Ann", "Bob");
    assert_says(
        &table.say(Command::Transcribe(resigned.clone())),
        &["The record ends here: White resigned."],
    );
    table.play("d6");
    let games = table.session.your_games();
    let [played, kept] = games.games() else { panic!("{games:?}") };
    assert_eq!((kept.record(), played.game()), (&resigned, &record("f5d6").game));
}
