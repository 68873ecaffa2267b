include!("gcd.in.rs");

pub fn lcm(a: u64, b: u64) -> u64 {
    a / gcd(a, b) * b
}

pub fn smaller<T: Ord>(a: T, b: T) -> T {
    a.min(b)
}

pub trait Bits {
    const WIDTH: usize = 64;
}
impl Bits for u64 {}

pub fn width() -> usize {
    u64::WIDTH
}

pub trait Digits {
    fn digits(self) -> usize;
}

macro_rules! with_digits {
    ($($number:ty),*) => {$(
        impl Digits for $number {
            fn digits(self) -> usize {
                self.to_string().len()
            }
        }
    )*};
}
with_digits!(u64, i32);
