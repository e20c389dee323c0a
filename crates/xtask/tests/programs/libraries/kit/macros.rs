/// unused doc comment
#[macro_export]
macro_rules! twice {
    ($x:expr) => {
        $crate::twice($crate::once!($x))
    };
}

#[macro_export]
macro_rules! once {
    ($x:expr) => {
        $x + $crate::nested::depth() - 2
    };
}

#[macro_export(local_inner_macros)]
macro_rules! four_times {
    ($x:expr) => {
        twice!(twice!($x))
    };
}

#[macro_export]
macro_rules! call {
    ($value:expr, $method:ident, $function:ident) => {
        $value.$method() + $crate::moved::$function()
    };
}

#[macro_export]
macro_rules! square_type {
    ($name:ident) => {
        struct $name;
        impl $crate::shapes::Area for $name {
            fn area(&self) -> i32 {
                49
            }
            fn required_but_never_called(&self) {}
        }
    };
}

#[macro_export]
macro_rules! unused_macro {
    () => {};
}

macro_rules! items {
    ($($item:item)*) => { $($item)* };
}

macro_rules! newtypes {
    ($($(#[$meta:meta])* $name:ident: $inner:ty = $value:expr),+ $(,)?) => {$(
        $(#[$meta])*
        #[derive(Debug)]
        pub struct $name(pub $inner);
        impl $name {
            pub fn make() -> Self {
                Self($value)
            }
        }
    )+};
}
