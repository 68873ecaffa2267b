//! Makes a problem's files: its solution, its settings and its cases.

pub mod companion;
pub mod page;
pub mod scaffold;
pub mod template;
