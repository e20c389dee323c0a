use kit::conditions::*;

#[cfg(not(test))]
fn main() {
    println!("{} {MODE} {:?} {:?}", feature(), Derived::default(), flags());
    println!("{BUILD} {BY_MACRO} {} {} {}", system::NAME, cfg!(feature = "own"), base::seven());
    #[cfg(debug_assertions)]
    println!("debug");
}

#[cfg(test)]
mod tests {
    use kit::shapes::UnusedType;
}
