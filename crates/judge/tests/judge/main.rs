//! Runs the real `boj-judge` in copies of the checkout. Needs gcc, g++, python3, pypy3 and a JDK.

mod bench;
mod cargo_test;
mod collection;
mod corpus;
mod daily;
mod export;
mod freshness;
mod helpers;
mod languages;
mod list;
mod listen;
mod mistakes;
mod new_and_add;
mod old_rust;
mod own_problems;
mod platforms;
mod remembered;
mod stress;
mod support;
mod template;
mod unruly;
mod usage;
mod verdicts;
mod watch;
