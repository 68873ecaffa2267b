//! BOJ 11729, 하노이 탑 이동 순서 (Tower of Hanoi): the three-step recursion.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { discs: u32 }
    let mut moves = Vec::new();
    move_tower(discs, 1, 3, &mut moves);
    println!("{}", moves.len());
    println!("{}", moves.iter().map(|(from, to)| format!("{from} {to}")).join("\n"));
}

fn move_tower(discs: u32, from: u8, to: u8, moves: &mut Vec<(u8, u8)>) {
    if discs > 0 {
        let spare = 6 - from - to;
        move_tower(discs - 1, from, spare, moves);
        moves.push((from, to));
        move_tower(discs - 1, spare, to, moves);
    }
}
