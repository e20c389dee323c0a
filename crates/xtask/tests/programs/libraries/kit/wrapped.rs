pub fn seven() -> i32 {
    base::seven()
}
