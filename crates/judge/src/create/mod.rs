//! Makes a problem's files: its solution, its settings and its cases.

pub mod companion;
pub mod destination;
pub mod page;
pub mod scaffold;
pub mod template;
