use crate::pty::Pty;
use crate::{DOWN, LEFT, RIGHT, STAR_GAME, UP, UP_RELEASED};

type Cell = (u16, u16);

fn start(args: &[&str]) -> Pty {
    let mut game = Pty::start(STAR_GAME, &[&["--seed", "7"], args].concat());
    game.wait_for("Score   0 of");
    game
}

fn player_at((x, y): Cell) -> String {
    format!("Player  x {x:<2}  y {y}")
}

fn star(game: &Pty) -> Cell {
    let line = game.screen().contents_between(2, 44, 2, 80);
    let numbers: Vec<u16> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
    (numbers[0], numbers[1])
}

/// The field shows these two glyphs, inside a whole border, and nothing else.
#[track_caller]
fn assert_field(game: &Pty, glyphs: [(Cell, &str); 2]) {
    for (row, column) in (0..22).flat_map(|row| (0..42).map(move |column| (row, column))) {
        let glyph = glyphs.iter().find(|((x, y), _)| (1 + y, 1 + 2 * x) == (row, column));
        let expected = match (row, column) {
            (0 | 21, 0 | 41) => "+",
            (0 | 21, _) => "-",
            (_, 0 | 41) => "|",
            _ => glyph.map_or("", |&(_, glyph)| glyph),
        };
        let found = game.screen().cell(row, column).unwrap().contents();
        assert_eq!(found.trim(), expected, "at {row}, {column}:\n{}", game.screen().contents());
    }
}

/// Plays to the win, and returns where the stars were.
fn win(args: &[&str], [player_glyph, star_glyph]: [&str; 2], target: u32) -> Vec<Cell> {
    let (mut game, mut player, mut stars) = (start(args), (10, 10), Vec::new());
    assert!(game.screen().hide_cursor());
    for score in 0..target {
        game.wait_for(&format!("Score   {score} of {target}"));
        let (x, y) = star(&game);
        assert_field(&game, [(player, player_glyph), ((x, y), star_glyph)]);
        game.press(&if x < player.0 { LEFT } else { RIGHT }.repeat(x.abs_diff(player.0).into()));
        game.press(&if y < player.1 { UP } else { DOWN }.repeat(y.abs_diff(player.1).into()));
        player = (x, y);
        stars.push(player);
    }
    assert!(game.ends_restored().success());
    game.wait_for(&format!("You win! Score {target} of {target} in "));
    let clears = String::from_utf8_lossy(&game.raw).matches("\x1b[2J").count();
    assert_eq!(clears, 1, "clearing the screen between frames flickers");
    stars
}

#[test]
fn a_seeded_game_is_won_and_repeats_in_ascii() {
    let stars = win(&[], ["＠", "★"], 10);
    assert_eq!(win(&["--ascii", "--target", "3"], ["@", "*"], 3), stars[..3]);
}

#[test]
fn each_wall_stops_the_player() {
    // The step aside comes last, so seeing it proves that every push has been handled.
    for (push, aside, cell) in
        [(UP, LEFT, (9, 0)), (DOWN, LEFT, (9, 19)), (LEFT, UP, (0, 9)), (RIGHT, UP, (19, 9))]
    {
        let mut game = start(&[]);
        game.press(&(push.repeat(30) + aside));
        game.wait_for(&player_at(cell));
        assert_field(&game, [(cell, "＠"), (star(&game), "★")]);
    }
}

#[test]
fn other_keys_and_releases_do_nothing() {
    let mut game = start(&[]);
    game.press(&format!("wasd \r\t한\x1bOP{UP_RELEASED}{LEFT}"));
    game.wait_for(&player_at((9, 10)));
}

#[test]
fn a_small_window_gets_a_message_and_a_larger_one_the_field() {
    let mut game = start(&[]);
    let star_before = star(&game);
    game.resize(40, 10);
    game.wait_for("Window too small");
    game.resize(68, 22);
    game.wait_for("Score   0 of");
    game.wait_for("Esc, q, Ctrl-C  quit");
    assert_field(&game, [((10, 10), "＠"), (star_before, "★")]);
}
