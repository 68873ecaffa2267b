//! What Rust calls without the solution naming it.

use std::io::{stdout, BufWriter, Stdout, Write};
use std::ops::{Add, AddAssign, Deref, DerefMut, Index, IndexMut, Mul, Neg, Not};

pub struct Flushing(BufWriter<Stdout>);

pub fn flushing() -> Flushing {
    Flushing(BufWriter::new(stdout()))
}

impl Flushing {
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.0.write_fmt(text).unwrap();
        self.0.flush().unwrap();
    }
}

impl Deref for Flushing {
    type Target = BufWriter<Stdout>;
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Flushing {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// By value, it comes before the `&mut self` method of std's trait.
pub trait Loud: Sized {
    fn write_fmt(self, text: std::fmt::Arguments) -> std::fmt::Result {
        println!("{}", text.to_string().to_uppercase());
        Ok(())
    }
}

impl Loud for String {}

#[derive(Clone, Copy)]
pub struct Odd(i32);

pub fn odd(value: i32) -> Odd {
    Odd(value)
}

macro_rules! operator {
    ($operator:ident, $method:ident, $extra:expr) => {
        impl $operator for Odd {
            type Output = Odd;
            fn $method(self, other: Odd) -> Odd {
                Odd(self.0.$method(other.0) + $extra)
            }
        }
    };
}

operator!(Add, add, 100);
operator!(Mul, mul, 200);

impl AddAssign<Odd> for i32 {
    fn add_assign(&mut self, other: Odd) {
        *self -= other.0;
    }
}

impl Neg for Odd {
    type Output = i32;
    fn neg(self) -> i32 {
        7
    }
}

impl Not for Odd {
    type Output = bool;
    fn not(self) -> bool {
        false
    }
}

impl PartialEq for Odd {
    fn eq(&self, other: &Odd) -> bool {
        self.0 % 2 == other.0 % 2
    }
}

impl PartialOrd for Odd {
    fn partial_cmp(&self, _: &Odd) -> Option<std::cmp::Ordering> {
        None
    }

    fn lt(&self, _: &Odd) -> bool {
        true
    }
}

impl std::fmt::Display for Odd {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "<{}>", self.0)
    }
}

/// Without its own impls, its deref would serve in their place.
pub struct Row(Vec<i32>);

pub fn row() -> Row {
    Row(vec![1, 2, 3])
}

impl Deref for Row {
    type Target = Vec<i32>;
    fn deref(&self) -> &Vec<i32> {
        &self.0
    }
}

impl Index<usize> for Row {
    type Output = i32;
    fn index(&self, index: usize) -> &i32 {
        &self.0[index - 1]
    }
}

impl IndexMut<usize> for Row {
    fn index_mut(&mut self, index: usize) -> &mut i32 {
        &mut self.0[index - 1]
    }
}

impl IntoIterator for &Row {
    type Item = i32;
    type IntoIter = std::vec::IntoIter<i32>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().map(|value| value * 10).collect::<Vec<_>>().into_iter()
    }
}

impl Drop for Row {
    fn drop(&mut self) {
        println!("dropped");
    }
}

pub struct Fault(&'static str);

pub type Outcome = Result<i32, Fault>;

impl From<std::num::ParseIntError> for Fault {
    fn from(_: std::num::ParseIntError) -> Self {
        Fault("converted")
    }
}

impl std::fmt::Debug for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.0)
    }
}
