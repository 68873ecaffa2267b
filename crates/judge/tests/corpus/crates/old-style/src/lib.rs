#![no_std]
#[macro_use]
extern crate alloc;
#[macro_use]
extern crate itertools as tools;

include!(concat!(env!("OUT_DIR"), "/generated.rs"));

pub mod report {
    use alloc::string::String;
    use tools::Itertools;
    use GENERATED;

    pub fn settings() -> String {
        let set = [cfg!(feature = "loud"), cfg!(feature = "quiet"), cfg!(all(probed, not(test)))];
        let pairs = izip!(0..2, ::tools::repeat_n(::GENERATED, 2)).map(|(a, b)| a + b).join(",");
        format!("{:?} {} {} {}", set, env!("WORD"), GENERATED, pairs)
    }
}
