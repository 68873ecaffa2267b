// stdin: 3 2 1 3
macro_rules! show {
    ($values:expr) => {
        println!("{}", itertools::join($values, " "))
    };
}

mod outer {
    pub mod inner {
        #![allow(clippy::all)]
        use proconio::input; // 입력

        pub fn read() -> Vec<u8> {
            use itertools::Itertools;
            input! { v: [u8] }
            v.into_iter().sorted().collect()
        }
    }
}

mod printing {
    pub fn print(values: &[u8]) {
        show!(values);
    }
}

fn main() {
    printing::print(&outer::inner::read());
}
