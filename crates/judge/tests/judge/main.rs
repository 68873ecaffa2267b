//! Runs the real `boj-judge` in copies of the checkout. Needs gcc, g++ and python3.

mod bench;
mod cargo_test;
mod corpus;
mod export;
mod mistakes;
mod new_and_add;
mod stress;
mod support;
mod template;
mod unruly;
mod usage;
