//! Asks a compiler about a text, without building it.

pub mod advice;
pub mod diagnostics;
pub mod edition;
pub mod lint;
pub mod too_new;
