//! The languages that the judge knows, as one table.

use crate::text::short_path;
use crate::toolchain::{self, Toolchain};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    /// Empty for a language that has to be asked for by name.
    extensions: &'static [&'static str],
    pub family: &'static Family,
    /// The compiler's arguments that choose this version of the language.
    pub version: &'static [&'static str],
}

/// What the versions of a language share.
pub struct Family {
    /// What the copy that is built is called.
    pub file_name: &'static str,
    pub locate: fn() -> Result<Toolchain>,
    /// The compiler's arguments, split at spaces.
    pub build: &'static str,
    /// What the build leaves behind to be run.
    pub product: &'static str,
    /// The interpreter's arguments, split at spaces; empty if the product runs by itself.
    /// `{product}` and `{folder}` stand for the product and its folder.
    pub run: &'static str,
    pub empty_program: &'static str,
    pub checks: Option<Checks>,
}

/// What makes a program stop at an overflow or a bad memory access.
pub struct Checks {
    /// More arguments for the compiler.
    pub build: &'static str,
    /// How many times more time and memory a program may need with them.
    pub cost: u32,
}

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

const RUST: Family = Family {
    file_name: "Main.rs",
    locate: toolchain::rustc,
    build: "-O Main.rs --emit=link,dep-info=Main.d",
    product: EXECUTABLE,
    run: "",
    empty_program: "fn main() {}",
    checks: Some(Checks { build: "-C overflow-checks=on -C debuginfo=1", cost: 1 }),
};

const C: Family = Family {
    file_name: "Main.c",
    locate: toolchain::c,
    build: "Main.c -o Main -O2 -lm -DONLINE_JUDGE -MD -MF Main.d",
    product: EXECUTABLE,
    run: "",
    empty_program: "int main(void) {}",
    checks: Some(Checks {
        build: "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
        cost: 4,
    }),
};

const CPP: Family = Family {
    file_name: "Main.cpp",
    locate: toolchain::cpp,
    build: "Main.cpp -o Main -O2 -lm -DONLINE_JUDGE -MD -MF Main.d",
    ..C
};

const PYTHON: Family = Family {
    file_name: "Main.py",
    locate: toolchain::python,
    build: "-I -X utf8 -m py_compile Main.py",
    product: "Main.py",
    run: "-B -X utf8 {product}",
    empty_program: "",
    checks: None,
};

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language { name: "rust", extensions: &["rs"], family: &RUST, version: &["--edition", "2021"] },
    Language { name: "c", extensions: &["c"], family: &C, version: &["-std=gnu11"] },
    Language { name: "c++17", extensions: &["cpp", "cc", "cxx"], family: &CPP, version: &["-std=gnu++17"] },
    Language { name: "python3", extensions: &["py"], family: &PYTHON, version: &[] },
];

impl Language {
    pub const RUST: &'static Self = &LANGUAGES[0];

    pub fn by_extension(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn of(path: &Path) -> Result<&'static Self> {
        Self::by_extension(path).with_context(|| {
            let known = LANGUAGES.iter().filter_map(|language| language.extensions.first());
            format!("{} is in no known language (.{})", short_path(path), known.format(", ."))
        })
    }

    pub fn is_rust(&self) -> bool {
        self.family.file_name == RUST.file_name
    }

    pub fn is_python(&self) -> bool {
        self.family.file_name == PYTHON.file_name
    }
}
