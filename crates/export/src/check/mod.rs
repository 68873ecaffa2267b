//! Asks a compiler about a text, without building it.
//!
//! [`lint`] checks the solution against the real crates before it is pruned. [`edition`] and
//! [`too_new`] check the finished export, and [`advice`] adds what to do about an error.

pub mod advice;
mod diagnostics;
pub mod edition;
pub mod lint;
pub mod too_new;
