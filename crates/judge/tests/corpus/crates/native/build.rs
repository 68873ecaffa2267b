fn main() {
    if cfg!(unix) {
        println!("cargo:rustc-link-lib=m");
    } else {
        println!("cargo:rustc-link-lib=kernel32");
    }
}
