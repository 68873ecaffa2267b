pub mod square;

fn twice(n: u64) -> [u64; 2] {
    [n, n]
}
