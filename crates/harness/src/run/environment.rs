//! The environment of a program that is judged. Anything more, such as PYTHONUNBUFFERED or
//! JAVA_TOOL_OPTIONS, would make the verdict depend on the caller's shell.

use std::ffi::OsString;

/// What it takes to find programs and shared libraries, and what Windows cannot do without.
const KEPT: &str = "PATH HOME TMPDIR JAVA_HOME LD_LIBRARY_PATH DYLD_LIBRARY_PATH \
                    DYLD_FALLBACK_LIBRARY_PATH SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT \
                    TEMP TMP USERPROFILE APPDATA LOCALAPPDATA";
const VERSION_MANAGERS: [&str; 5] = ["PYENV_", "ASDF_", "MISE_", "JENV_", "SDKMAN_"];

pub fn minimal() -> impl Iterator<Item = (OsString, OsString)> {
    let kept = std::env::vars_os().filter(|(name, _)| {
        let name = name.to_string_lossy().to_uppercase();
        KEPT.split(' ').any(|kept| kept == name)
            || VERSION_MANAGERS.iter().any(|prefix| name.starts_with(prefix))
    });
    // Without it, Java cannot open a path that is not ASCII.
    kept.chain([("LANG".into(), "C.UTF-8".into())])
}
