//! The numbered grid, as people type it and as we print it.

use reversi::internals::formats::{Format, GameResult, Record, numbered_moves, write};
use reversi::rules::{BySide, Side, Square};

use crate::support::{DRAW, collection, game, record, refusal, summary};

const UNFINISHED: &str = "f5f6d3g5e6c5g4f7f8d2d6g7b5g3h7d7c6c4";

/// Each row drawn from its number and its cells. `marks` are for Black, White and an empty square.
fn grid(moves: &str, marks: [&str; 3], row: impl Fn(usize, Vec<String>) -> String) -> String {
    let game = game(moves);
    let cell = |square| match (
        numbered_moves(&game).find(|played| played.square == square),
        game.start().at(square),
    ) {
        (Some(played), _) => played.number.to_string(),
        (None, side) => marks[side.map_or(2, |side| usize::from(side == Side::White))].into(),
    };
    let cells: Vec<String> = Square::all().map(cell).collect();
    cells.chunks(8).zip(1..).map(|(cells, number)| row(number, cells.to_vec()) + "\r\n").collect()
}

fn spaced(moves: &str) -> String {
    grid(moves, ["x", "o", "."], |_, cells| format!(" {} ", cells.join(" ")))
}

#[test]
fn a_grid_is_read_however_it_is_typed_finished_or_not() {
    let padded = |cells: Vec<String>| cells.iter().map(|cell| format!("{cell:>3}")).collect::<String>();
    for moves in [DRAW, UNFINISHED, "f5d6"] {
        let labelled = grid(moves, ["●", "○", "・"], |number, cells| {
            format!("{number} {} {number}", cells.join(" "))
        });
        for text in [
            spaced(moves),
            labelled.lines().rev().collect::<Vec<_>>().join("\n"),
            grid(moves, ["o", "x", "--"], |_, cells| cells.join(" ")),
            grid(moves, ["?", "?", "0"], |_, cells| padded(cells)),
            grid(moves, ["", "", ".."], |_, cells| padded(cells)),
            grid(moves, ["", "", ""], |_, cells| cells.join("\t")),
            grid(moves, ["", "", ""], |_, cells| cells.join(";")).replace('\n', ""),
            grid(moves, ["x", "o", "0"], |_, cells| format!(",{},", cells.join(","))),
            ",a,b,c,d,e,f,g,h\n".to_owned()
                + &grid(moves, ["X", "O", ""], |number, cells| format!("{number},{}", cells.join(","))),
            "   a  b  c  d  e  f  g  h\n".to_owned()
                + &grid(moves, ["", "", ""], |number, cells| format!("{number}{}", padded(cells))),
            grid(moves, ["##", "()", " "], |_, cells| format!("+---+---+---+\n| {} |", cells.join(" | "))),
            format!("{moves}\n{}", spaced(moves)).replacen("f5d6\n", "", 1),
        ] {
            assert_eq!(summary(&collection(&text)), [moves], "{text}");
        }
    }
}

#[test]
fn a_slip_in_a_grid_is_named_with_its_square() {
    for (from, to, expected) in [
        (" 13 ", " 12 ", "the grid has number 12 on both b5 and g7"),
        (" 6 ", " . ", "the grid has no number 6, which would suit c5"),
        (" 6 ", " 61 ", "the grid has no number 6, which would suit c5"),
        (" 13 6 ", " . . ", "the grid has no number 6, before number 7 on g4"),
        (" 13 6 ", " 6 13 ", "move 6, b5: that move traps nothing"),
        (" 10 ", " 1O ", "line 2: the grid has \"1O\" on d2, which is not a move's number"),
        (" 10 . ", " 10 ", "line 2: this row of the board is not eight squares"),
        (" 10 ", " 10 . . . . 19 ", "line 2: this row of the board is not eight squares"),
    ] {
        let text = spaced(UNFINISHED).replace(from, to).replace("19 . . . .", "19");
        assert_eq!(refusal(&text), expected, "{text}");
    }
}

#[test]
fn a_word_in_place_of_a_number_is_named_with_its_square_however_the_grid_is_typed() {
    let rows: [fn(usize, Vec<String>) -> String; 5] = [
        |_, cells| cells.join("\t"),
        |_, cells| cells.join(";"),
        |number, cells| format!("{number},{}", cells.join(",")),
        |_, cells| format!("| {} |", cells.join(" | ")),
        |_, cells| {
            cells.iter().map(|cell| if cell.is_empty() { " ." } else { cell }).collect::<Vec<_>>().join(" ")
        },
    ];
    for (moves, row) in [DRAW, UNFINISHED].into_iter().flat_map(|moves| rows.map(|row| (moves, row))) {
        for (played, word) in
            numbered_moves(&game(moves)).zip(["123", "#VALUE!", "1-Feb", "smudge"].iter().cycle())
        {
            let spoil =
                |cell: String| if cell == played.number.to_string() { word.to_string() } else { cell };
            let text = grid(moves, ["x", "o", ""], |number, cells| {
                row(number, cells.into_iter().map(spoil).collect())
            });
            let expected =
                format!("the grid has \"{word}\" on {}, which is not a move's number", played.square);
            assert!(refusal(&text).ends_with(&expected), "{text}{}", refusal(&text));
        }
    }
}

#[test]
fn a_sheets_titles_are_not_taken_for_rows() {
    let sheet = grid(UNFINISHED, ["x", "o", ""], |_, cells| cells.join(","));
    let text = format!(",,,,,,,\r\nRound,3,,,,,,\r\n{sheet}Checked,,,,,,,\r\n,,,,,,,\r\n");
    assert_eq!(summary(&collection(text)), [UNFINISHED]);
}

#[test]
fn a_grid_that_has_slipped_a_row_is_not_another_game() {
    let text = format!(". . . . . . . .\n{}", spaced("f5d6c3"));
    assert_eq!(refusal(text), "line 1: \"d5 e5 d6 e6\" does not describe a starting position");
}

#[test]
fn a_grid_is_written_under_its_names_date_and_result() {
    let original = Record {
        game: game("f5d6c3"),
        names: BySide { black: Some("Ann".into()), white: Some("<Bob> & Co".into()) },
        date: Some("2024-05-01".into()),
        result: Some(GameResult::resignation(Side::White)),
        ..Record::default()
    };
    let expected = "\
Black: Ann
White: <Bob> & Co
Date: 2024-05-01
Result: Black wins, by resignation
    a  b  c  d  e  f  g  h
1 |  |  |  |  |  |  |  |  |
2 |  |  |  |  |  |  |  |  |
3 |  |  | 3|  |  |  |  |  |
4 |  |  |  |()|##|  |  |  |
5 |  |  |  |##|()| 1|  |  |
6 |  |  |  | 2|  |  |  |  |
7 |  |  |  |  |  |  |  |  |
8 |  |  |  |  |  |  |  |  |

";
    assert_eq!(write(&original, Format::Grid), expected);
    assert_eq!(record(expected), original);

    let picture = write(&original, Format::Svg);
    for part in [">Ann<", ">&lt;Bob&gt; &amp; Co<", ">2024-05-01<", ">Black wins, by resignation<"] {
        assert!(picture.contains(part), "{part}");
    }
    // The two beside the names, the four at the start and the three moves, of which the second is White's.
    assert_eq!(picture.matches("<circle").count(), 9);
    assert!(picture.contains(r#"<circle cx="250" cy="480" r="25" fill="white""#));
}
