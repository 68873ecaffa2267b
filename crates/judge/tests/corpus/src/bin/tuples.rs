// stdin: 7 3 1 4 1 1 5 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().tuple_windows::<(_, _)>().collect_vec());
    println!("{:?}", v.iter().circular_tuple_windows::<(_, _, _)>().collect_vec());
    println!("{:?}", v.iter().tuples::<(_, _)>().collect_vec());
    println!("{:?}", v.iter().take(2).collect_tuple::<(_, _)>());
    println!("{:?}", v.iter().next_tuple::<(_, _, _)>());
}
