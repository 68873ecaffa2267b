//! The arguments that a site gives to compilers and interpreters.

use super::Site;
use crate::language::Language;

pub struct Java {
    /// With none, the local JDK's own.
    pub(super) release: Option<&'static str>,
    /// The sizes of the heap and the stack. With none, they follow the problem's limit.
    pub(super) sizes: Option<&'static [&'static str]>,
    pub(super) properties: &'static [&'static str],
    /// Whether the class may be called anything but `Main`.
    pub takes_any_class: bool,
}

impl Site {
    pub fn compiler_options(&self, language: &Language) -> Vec<String> {
        if language.is_rust() {
            Vec::from_iter(self.rust.cfg.map(|name| format!("--cfg={name}")))
        } else if language.is_java() {
            Vec::from_iter(self.java.release.map(|release| format!("--release={release}")))
        } else if language.is_python() {
            Vec::new()
        } else {
            self.c_macros.iter().map(|name| format!("-D{name}")).collect()
        }
    }

    /// `memory` is the limit, in bytes.
    pub fn interpreter_options(&self, language: &Language, memory: u64) -> Vec<String> {
        let owned = |options: &[&str]| Vec::from_iter(options.iter().map(|one| one.to_string()));
        if !language.is_java() {
            return owned(self.python_options);
        }
        // The JVM starts with no less, and takes no larger stack.
        let heap = (memory >> 20).max(8);
        let stack = (self.stack.unwrap_or(memory) >> 20).min(1024);
        let by_the_limit = vec![format!("-Xmx{heap}m"), format!("-Xss{stack}m")];
        [self.java.sizes.map_or(by_the_limit, owned), owned(self.java.properties)].concat()
    }
}
