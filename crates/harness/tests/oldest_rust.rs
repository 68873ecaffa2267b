//! No locked crate asks for a later Rust than the README names, on any system.

use boj_harness::language::toolchain;
use boj_harness::language::version::Version;
use serde_json::Value;

#[test]
fn every_locked_crate_accepts_it() {
    let output = toolchain::cargo().args(["metadata", "--locked", "--format-version=1"]).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let oldest = Version::in_text(env!("CARGO_PKG_RUST_VERSION"));
    for package in metadata["packages"].as_array().unwrap() {
        if let Some(version) = package["rust_version"].as_str() {
            assert!(Version::in_text(version) <= oldest, "{} needs Rust {version}", package["id"]);
        }
    }
}
