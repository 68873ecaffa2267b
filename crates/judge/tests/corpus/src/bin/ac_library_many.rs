// stdin: 3|5 1 4
use ac_library::{convolution, FenwickTree, Max, MfGraph, ModInt, ModInt998244353 as Mint, Segtree};
use proconio::input;

fn main() {
    input! { all: [u32] }
    let tree = Segtree::<Max<u32>>::from(all.clone());
    let mut sums = FenwickTree::new(3, 0u32);
    sums.add(1, all[0]);
    let mut flow = MfGraph::new(2);
    flow.add_edge(0, 1, 9);
    println!("{} {} {}", tree.prod(1..), sums.sum(..), flow.flow(0, 1));
    let terms: Vec<Mint> = all.iter().map(|&n| Mint::new(n) / 3).collect();
    ModInt::set_modulus(7);
    println!("{:?} {}", convolution(&terms, &terms), ModInt::new(3).pow(5));
}
