//! What is shown to the user, and what they type or paste.

pub mod clipboard;
pub mod interrupt;
pub mod keyboard;
pub mod markdown;
pub mod paste;
pub mod progress;
pub mod report;
pub mod screen;
