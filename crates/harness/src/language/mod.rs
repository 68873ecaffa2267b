//! The languages that the judge knows. [`toolchain`] finds their compilers, and [`package`] tells a
//! Rust file's package. What differs from site to site is in [`crate::site`].

pub mod java;
pub mod limits;
pub mod own_names;
pub mod package;
pub mod path_roots;
pub mod print_calls;
pub mod toolchain;
pub mod version;

use crate::files::text::{extension, short_path};
use crate::store::project::Project;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;
use toolchain::Toolchain;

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
    /// Takes a folder like those that the compiler will run in.
    pub locate: fn(&Path) -> Result<Toolchain>,
    /// The compiler's arguments, split at spaces.
    pub build: &'static str,
    /// Those that make it only list the headers, and the folders that it searches.
    pub list_headers: Option<&'static str>,
    /// What the build leaves behind to be run.
    pub product: &'static str,
    /// The interpreter's arguments, split at spaces; empty if the product runs by itself.
    /// `{product}` and `{folder}` stand for the product and its folder.
    pub run: &'static str,
    pub empty_program: &'static str,
    pub checks: Option<CheckOptions>,
    /// Part of the name of the runtime's own threads, whose CPU time is not the solution's.
    pub background_threads: Option<&'static str>,
}

/// What makes a program stop at an overflow or a bad memory access.
pub struct CheckOptions {
    /// More arguments for the compiler. `None` if the sanitizers are all that there is.
    pub build: Option<&'static str>,
    /// Yet more, for a compiler that can link them. MinGW's and a Mac's GCC cannot.
    pub sanitizers: Option<&'static str>,
    /// How many times more time and memory a program may need with them.
    pub cost: u32,
}

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

const RUST: Family = Family {
    file_name: "Main.rs",
    locate: toolchain::rustc,
    // With the debug information of std, each cached build would take 4 MB.
    // The product is named as on BOJ, whatever `crate_type` or `crate_name` the source asks for.
    build: if cfg!(windows) {
        "-O -C strip=debuginfo Main.rs -o Main.exe --emit=link,dep-info=Main.d"
    } else {
        "-O -C strip=debuginfo Main.rs -o Main --emit=link,dep-info=Main.d"
    },
    list_headers: None,
    product: EXECUTABLE,
    run: "",
    empty_program: "fn main() {}",
    checks: Some(CheckOptions {
        build: Some("-C overflow-checks=on -C debuginfo=1 -C strip=none"),
        sanitizers: None,
        cost: 1,
    }),
    background_threads: None,
};

const C_CHECKS: CheckOptions = CheckOptions {
    build: None,
    sanitizers: Some("-g -fsanitize=address,undefined -fno-sanitize-recover=all"),
    cost: 4,
};

const C: Family = Family {
    file_name: "Main.c",
    locate: toolchain::c,
    build: "Main.c -o Main -O2 -lm -MD -MF Main.d",
    list_headers: Some("Main.c -O2 -M -MG -v -MF Main.d"),
    product: EXECUTABLE,
    run: "",
    empty_program: "int main(void) {}",
    checks: Some(C_CHECKS),
    background_threads: None,
};

const CPP: Family = Family {
    file_name: "Main.cpp",
    locate: toolchain::cpp,
    build: "Main.cpp -o Main -O2 -lm -MD -MF Main.d",
    list_headers: Some("Main.cpp -O2 -M -MG -v -MF Main.d"),
    checks: Some(CheckOptions { build: Some("-D_GLIBCXX_ASSERTIONS"), ..C_CHECKS }),
    ..C
};

const PYTHON: Family = Family {
    file_name: "Main.py",
    locate: toolchain::python,
    build: "-I -X utf8 -m py_compile Main.py",
    list_headers: None,
    product: "Main.py",
    run: "-B -X utf8 -W ignore {product}",
    empty_program: "",
    checks: None,
    background_threads: None,
};

const PYPY: Family = Family { locate: toolchain::pypy, ..PYTHON };

const JAVA: Family = Family {
    file_name: "Main.java",
    locate: toolchain::java,
    build: "-encoding UTF-8 -cp . Main.java",
    list_headers: None,
    product: "Main.class",
    run: "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
          -Dstdout.encoding=UTF-8 -cp {folder} Main",
    empty_program: "class Main { public static void main(String[] args) {} }",
    checks: None,
    // The just-in-time compilers. Linux cuts a thread's name at 15 bytes.
    background_threads: Some(" CompilerThre"),
};

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language { name: "rust2021", extensions: &["rs"], family: &RUST, version: &["--edition", "2021"] },
    Language { name: "rust2024", extensions: &[], family: &RUST, version: &["--edition", "2024"] },
    Language { name: "rust2018", extensions: &[], family: &RUST, version: &["--edition", "2018"] },
    Language { name: "c", extensions: &["c"], family: &C, version: &["-std=gnu11"] },
    Language { name: "c++14", extensions: &[], family: &CPP, version: &["-std=gnu++14"] },
    Language { name: "c++17", extensions: &["cpp", "cc", "cxx"], family: &CPP, version: &["-std=gnu++17"] },
    Language { name: "c++20", extensions: &[], family: &CPP, version: &["-std=gnu++20"] },
    Language { name: "c++23", extensions: &[], family: &CPP, version: &["-std=gnu++23"] },
    Language { name: "python3", extensions: &["py"], family: &PYTHON, version: &[] },
    Language { name: "pypy3", extensions: &[], family: &PYPY, version: &[] },
    Language { name: "java", extensions: &["java"], family: &JAVA, version: &[] },
];

/// The extensions of sources that the judge cannot run.
const OTHER_LANGUAGES: &str = "adb asm awk bash bat cjs clj cmd cr cs d dart erl ex exs f90 fs go \
                               gs hs jl js kt kts lisp lua mjs ml nim pas php pl ps1 r rb rkt \
                               scala scm sh swift ts vb zig";

pub fn is_in_another_language(path: &Path) -> bool {
    let extension = extension(path);
    OTHER_LANGUAGES.split(' ').any(|other| other == extension)
}

impl Language {
    pub const RUST: &'static Self = &LANGUAGES[0];

    pub fn by_extension(path: &Path) -> Option<&'static Self> {
        let extension = extension(path);
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn of(path: &Path) -> Result<&'static Self> {
        Self::by_extension(path).with_context(|| {
            let known = LANGUAGES.iter().filter_map(|language| language.extensions.first());
            format!("{} is in no known language (.{})", short_path(path), known.format(", ."))
        })
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.name == name)
    }

    pub fn toolchain(&self, project: &Project) -> Result<Toolchain> {
        // Asking a tool for its version can take longer than the rest of a cached build.
        // It is asked where the builds are, since rustup and its like go by the folder.
        project.once.try_get("toolchain", self.name, || (self.family.locate)(&project.cache("")?))
    }

    pub fn is_rust(&self) -> bool {
        self.family.file_name == RUST.file_name
    }

    /// Of a version of Rust.
    pub fn edition(&self) -> &'static str {
        self.name.trim_start_matches("rust")
    }

    /// As a site's menu has it, such as `Rust 2024` or `C++20`.
    pub fn title(&self) -> String {
        match self.name {
            _ if self.is_rust() => format!("Rust {}", self.edition()),
            "pypy3" => "PyPy3".into(),
            name => name[..1].to_uppercase() + &name[1..],
        }
    }

    pub fn is_java(&self) -> bool {
        self.family.file_name == JAVA.file_name
    }

    pub fn is_python(&self) -> bool {
        self.family.file_name == PYTHON.file_name
    }
}
