fn main() {
    let generated = std::path::Path::new(&std::env::var("OUT_DIR").unwrap()).join("generated.rs");
    std::fs::write(generated, "pub const GENERATED: u8 = 7;").unwrap();
    println!("cargo:rustc-check-cfg=cfg(probed)\ncargo:rustc-cfg=probed\ncargo:rustc-env=WORD=built");
}
