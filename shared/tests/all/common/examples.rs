/// Makes a module of each example, so that a test can call its `solve`.
macro_rules! examples {
    ($($name:ident: $path:literal,)*) => {$(
        #[allow(dead_code)]
        #[path = $path]
        mod $name;
    )*};
}
