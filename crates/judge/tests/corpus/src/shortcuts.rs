mod private {
    #[macro_export]
    macro_rules! chmin {
        ($place:expr, $value:expr) => {
            $place = $crate::math::smaller($place, $value)
        };
    }
}

#[macro_export(local_inner_macros)]
macro_rules! chmin_all {
    ($place:expr, $($value:expr),*) => { $(chmin!($place, $value);)* };
}

#[macro_export]
macro_rules! number {
    () => {
        proconio::read_value!(u64)
    };
}
